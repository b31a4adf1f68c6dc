import type { Line } from './lines';

/** The columns at which editors, mailers and printed pages wrap. */
const NARROWEST = 30;
const WIDEST = 160;

const JAPANESE = /[、-ヿ㐀-鿿（），]/;
const SENTENCE_END = /(?:\S[。．.!?！？][」』）)"”]*|[：:])$/;
/** How a line begins when it begins something new. */
export const NEW_ITEM =
  /^(?:[○◯〇◎◆◇△▲▼●■□※・→【〔]|[(（]?[\d０-９]{1,2}[)）.．、 　]|[①-⑳]|第[\d０-９一二三四五六七八九十]+[ 　]|[^\s、。：:]{1,12}[：:])/;

/** Marks the lines that carry on a wrapped line. */
export function markWrapping(text: string, lines: Line[]): void {
  const prose = lines.filter((line) => !line.omitted && line.kind !== 'heading');
  // Text that is already split into words starts every line in lower case.
  const hasSentences = prose.some(({ head }) => /[A-Z.]/.test(head));
  for (let at = 1; hasSentences && at < prose.length; at++) {
    if (goesOnInLowerCase(text, prose[at - 1], prose[at])) prose[at].continues = 'word';
  }
  markAtMargin(text, prose);
}

/** People who wrap by hand keep to no margin. */
function goesOnInLowerCase(text: string, line: Line, next: Line): boolean {
  const isLong = line.end - line.from >= 2 * NARROWEST && line.kind !== 'row';
  const follows = next.kind === 'text' && next.speaker === undefined && !next.afterBlank;
  if (!isLong || !follows) return false;
  const isCut = /[a-z,]/i.test(text[line.end - 1]) && /^[a-z]+[ .,]/.test(next.head);
  return isCut && next.from - line.end <= 3;
}

/**
 * The evidence is that lines stop at one margin in the middle of a sentence, and that the sentence
 * does end further on. Lists of words never do.
 */
function markAtMargin(text: string, prose: Line[]): void {
  const tooLong = prose.filter((line) => line.end - line.from > WIDEST).length;
  if (tooLong > prose.length / 10) return;
  const widths = prose.map((line) => width(text, line));
  const sorted = Uint32Array.from(widths).sort();
  const margin = sorted[Math.floor(sorted.length * 0.93)];
  if (!(margin >= NARROWEST && margin <= WIDEST)) return;

  const joins = prose.map((line, at) => joinAt(text, line, prose[at + 1], widths[at] / margin));
  const atMargin = widths.filter((columns) => columns >= margin * 0.9).length;
  const broken = joins.filter(Boolean).length;
  if (broken < atMargin / 2) return;

  for (let first = 0, last = 0; first < prose.length; first = ++last) {
    while (joins[last]) last++;
    if (last === first || !endsSentence(text, prose[last])) continue;
    // With so few lines to show a margin, the first must itself read as running prose.
    if (broken < 3 && !readsOn(text, prose[first], prose[first + 1])) continue;
    for (let at = first; at < last; at++) {
      prose[at + 1].continues = joins[at];
      if (joins[at] === 'run' && text[prose[at].end - 1] === '-') prose[at].end--;
    }
  }
}

function joinAt(text: string, line: Line, next: Line | undefined, fill: number): Line['continues'] {
  if (!next || fill < 0.75 || fill > 1.25 || next.kind !== 'text' || line.kind === 'row')
    return null;
  if (next.speaker !== undefined || next.from - line.end > 3 || next.afterBlank) return null;
  if (endsSentence(text, line) || NEW_ITEM.test(next.head)) return null;
  const tail = text.slice(line.end - 2, line.end);
  if (JAPANESE.test(tail[1]) || JAPANESE.test(next.head[0])) {
    const indented = next.depth > line.depth && line.kind === 'text' && !NEW_ITEM.test(line.head);
    // 「…します」 with no full stop is a whole sentence in notes.
    const finished =
      /(?:ます|です|した|する|ない|こと)$/.test(tail) && !/^[、。ぁ-ん]/.test(next.head);
    const spaced = /[ぁ-ん] [ぁ-鿿].* /.test(line.head);
    return fill < 0.9 || indented || finished || spaced ? null : 'run';
  }
  return /[a-z]-/.test(tail) && /^[a-z]/.test(next.head) ? 'run' : 'word';
}

function readsOn(text: string, line: Line, next: Line): boolean {
  const seam = text[line.end - 1] + next.head[0];
  return (
    /\S[、。，をがは]|[a-z][,.] /.test(line.head) &&
    /^(?:[一-鿿]{2}|[ァ-ー]{2}|.[ぁ-ん、。a-z])$/.test(seam)
  );
}

function endsSentence(text: string, line: Line): boolean {
  return SENTENCE_END.test(text.slice(Math.max(line.start, line.end - 5), line.end));
}

function width(text: string, line: Line): number {
  let columns = line.end - line.from;
  for (let at = line.from; at < line.end; at++) if (text.charCodeAt(at) >= 0x2e80) columns++;
  return columns;
}
