import { isShort, type Line } from './lines';
import { GLUED_LABEL, hasTitle } from './names';

/** A label that may name who speaks on a line. */
export interface Mark {
  line: Line;
  label: string;
  style: 'circle' | 'prefix' | 'cell' | 'comma' | 'suffix';
  /** Where the speech begins or, before a suffix, ends. */
  edge: number;
  /** Whether the form alone shows that it is a speaker. */
  certain: boolean;
}

/** Every label that has the form of a speaker's, in any of the usual conventions. */
export function findMarks(text: string, lines: Line[]): Mark[] {
  const marks: Mark[] = [];
  lines.forEach((line, at) => {
    if (line.omitted || line.kind === 'heading') return;
    if (line.head.includes('-->') && CUE_TIMES.test(line.head)) return void (line.omitted = true);
    const mark =
      circleMark(line) ??
      transcriptMark(line) ??
      prefixMark(line) ??
      titleMark(line) ??
      (isShort(line) ? lineMark(line, lines[at - 1], lines[at + 1]) : undefined) ??
      cellMark(line) ??
      commaMark(line) ??
      suffixMark(text, line);
    if (mark) marks.push(mark);
  });
  return marks;
}

const CUE_TIMES = /^[\d:.,]+ --> [\d:.,]+$/;

/** A name on a line of its own: one with a title, or under a cue's times as Teams exports it. */
function lineMark(line: Line, above?: Line, below?: Line): Mark | undefined {
  if (line.head.length > 40 || line.kind !== 'text' || !below || below.omitted) return undefined;
  const head = unpadded(line.head);
  const certain =
    above !== undefined &&
    CUE_TIMES.test(above.head) &&
    !below.afterBlank &&
    !/^[\d:., >-]+$/.test(below.head);
  const titled =
    head.length <= 12 &&
    /^[^\s、。をのにがは]+$/.test(head) &&
    isTitled(head) &&
    /[。？]/.test(below.head);
  return certain || titled
    ? { line, label: head, style: 'prefix', edge: line.end, certain }
    : undefined;
}

/** Zoom's saved captions and chat, the capitals of English verbatim records, and IRC logs. */
const TRANSCRIPT_FORMS = [
  /\[([^\]\d]{1,40})\] \d\d:\d\d:\d\d$/,
  /\d\d:\d\d:\d\d\s+From\s+(.{1,40}?)(?:\s+[Tt]o\s.{1,60}?)? ?:/,
  /((?:MR|MR?S|DR|(?:VICE )?CHAIR(?:MAN)?)\.? [A-Z'-]{2,20})\.(?= )/,
  /\[?\d\d:\d\d(?::\d\d)?\]? <[@+ ]?([\w|^-]{2,20})>/,
];
const TRANSCRIPT = new RegExp(`^(?:${TRANSCRIPT_FORMS.map(({ source }) => source).join('|')})`);

function transcriptMark(line: Line): Mark | undefined {
  const match = TRANSCRIPT.exec(line.head);
  if (!match) return undefined;
  const label = match.slice(1).find(Boolean)!;
  return { line, label, style: 'prefix', edge: line.lead + match[0].length, certain: true };
}

/** Short titles are padded to line up with the long ones: `会　長`, `事 務 局`. */
const PADDED = '[一-鿿](?:[ 　]{1,2}[一-鿿]){1,7}';
const STARTS_PADDED = new RegExp(`^${PADDED}(?=\\s|$)`);
const TITLE_AND_SENTENCE = new RegExp(
  `^(${PADDED}|[^\\s、。（(をのにがは]{2,12})[　）)](?=.*[。、？])`,
);

function isTitled(label: string): boolean {
  return hasTitle(label) || label === '事務局';
}

function unpadded(label: string): string {
  return STARTS_PADDED.exec(label)?.[0] === label ? label.replace(/\s/g, '') : label;
}

/** `甲野委員　…` and `甲野部長）…`: with so little to set it off, it takes a title and a sentence. */
function titleMark(line: Line): Mark | undefined {
  const match = TITLE_AND_SENTENCE.exec(line.head);
  const label = match && unpadded(match[1]);
  if (!label || !isTitled(label)) return undefined;
  return {
    line,
    label,
    style: 'prefix',
    edge: line.lead + match[0].length,
    certain: false,
  };
}

/** The first cell of a row of a table, or the second after a time, as LINE saves a talk. */
function cellMark(line: Line): Mark | undefined {
  const match =
    /^(?:\| *([^|]{1,20}?) *\||(?:\d\d?:\d\d\t)?([^\s]{1,12}(?: [^\s]{1,12})?)\t)(?=.{6})/.exec(
      line.head,
    );
  if (!match) return undefined;
  return {
    line,
    label: match[1] ?? match[2],
    style: 'cell',
    edge: line.lead + match[0].length,
    certain: false,
  };
}

/** `* Ann, we should wait`, in notes that are a list. */
function commaMark(line: Line): Mark | undefined {
  const match = line.kind === 'item' && /^(\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}*)?), /u.exec(line.head);
  if (!match) return undefined;
  const edge = line.lead + match[0].length;
  return { line, label: match[1], style: 'comma', edge, certain: false };
}

/** Some systems number each turn. */
const CIRCLE = /^(?:\d{1,4}[:\s]\s*)?([○◯〇◎◆])\s*/;
const TITLE_AND_NAME = /^[^\s（(、。]{0,40} ?[（(][^（()）、。]{2,20}[）)](?=\s|$|(?<=君.))/;
const SPACED_NAME =
  /^(?:[\d０-９]+番\s)?[^\s、。]{1,4}[ 　](?:[^\s、。]{1,5}[ 　]?)?(?:君|議員|委員長?)(?=\s|$)/;

/** `○議長（甲野太郎君）　…`, `○甲野委員　…`, `○甲野委員長これより…`. */
function circleMark(line: Line): Mark | undefined {
  const circle = CIRCLE.exec(line.head);
  if (!circle) return undefined;
  const rest = line.head.slice(circle[0].length);
  const mark = (label: string, certain: boolean, colon = 0): Mark => {
    const edge = line.lead + line.head.length - rest.length + label.length + colon;
    return { line, label, style: colon ? 'prefix' : 'circle', edge, certain };
  };
  const full = TITLE_AND_NAME.exec(rest)?.[0];
  if (full && (/君|^[\d０-９]+番/.test(full) || full.split(/ ?[（()）]/).some(hasTitle))) {
    return mark(full, true);
  }
  const padded = STARTS_PADDED.exec(rest)?.[0];
  if (padded && !SPACED_NAME.test(rest)) {
    return { ...mark(padded, false), label: unpadded(padded) };
  }
  const [, word, after] = /^([^\s、。：:「]{1,90})(\s|[：:]|$)/.exec(rest) ?? [];
  if (word && after.trim()) return mark(word, false, 1);
  if (word && hasTitle(word)) return mark(word, false);
  const spacedName = SPACED_NAME.exec(rest)?.[0];
  if (spacedName) return mark(spacedName, false);
  // ◎ and ◆ are common bullets, so they need a title to count.
  const plain =
    word && after && !'◎◆'.includes(circle[1]) && !/.[をのにがは][一-鿿ァ-ヶ]{2}/.test(word);
  if (plain) return mark(word, false);
  const glued =
    rest.includes('。') || rest.includes('、') || rest.length > 100
      ? GLUED_LABEL.exec(rest)?.[0]
      : undefined;
  return glued && !/[一-鿿][をのにがは][一-鿿]/.test(glued) ? mark(glued, false) : undefined;
}

const CLOCK = '[[(]?\\d\\d?:\\d\\d(?::\\d\\d)?(?: ?[AP]M)?[\\])]?';
const PREFIX = new RegExp(
  `^(?:${CLOCK}\\s+)?(?:` +
    [
      // 甲野：…, **Kono:** …, Kono (Acme): …
      "[*_]{0,2}(@?\\p{L}[\\p{L}\\p{M}\\d.'’_ 　-]{0,30}?(?: ?[（(][^（()）]{1,20}[）)])?)[*_]{0,2} ?(?:：|:(?![/:\\d]))[*_]{0,2}",
      // 【甲野】…, （甲野）…, <kono> …
      '[【（(<＜[［](\\p{L}[\\p{L}\\p{M}\\d_ 　-]{0,20})[】）)>＞\\]］](?![([])[:：]?',
      // Kono Taro   0:03, as Teams and Otter write above each turn.
      `(\\p{L}[\\p{L}\\p{M}.,'’ 　-]{1,40}?(?: ?[（(][^（()）]{1,20}[）)])?)\\s+${CLOCK}$`,
    ].join('|') +
    ')',
  'u',
);

function prefixMark(line: Line): Mark | undefined {
  if (!/[:：】）)>＞\]］]/.test(line.head.slice(0, 50))) return undefined;
  const match = PREFIX.exec(line.head);
  if (!match) return undefined;
  const label = unpadded((match[1] ?? match[2] ?? match[3]).trim());
  if (/[一-鿿ァ-ヶ][をのにがはと][一-鿿ァ-ヶ]/.test(label)) return undefined;
  const certain = match[3] !== undefined && /\s\s\d/.test(match[0]);
  return { line, label, style: 'prefix', edge: line.lead + match[0].length, certain };
}

/** `…を確認した(kono)`. People often leave the bracket open. */
function suffixMark(text: string, line: Line): Mark | undefined {
  const last = text[line.end - 1];
  if (last === '。' || last === '.') return undefined;
  const tail = text.slice(Math.max(line.lead, line.end - 24), line.end);
  const match = /(?<=[^\]\w]) ?[（(](@?\p{L}[\p{L}\d_-]{0,19})[）)]?$/u.exec(tail);
  if (!match) return undefined;
  return {
    line,
    label: match[1],
    style: 'suffix',
    edge: line.end - match[0].length,
    certain: false,
  };
}
