import { findDate } from '../dates/parse';
import { CREATED, FIELD, NAME_COLUMN, NEXT_SECTION, ORGANISATION } from './header-words';
import { isShort, type Line } from './lines';
import { hasTitle, isFieldLabel, namesIn } from './names';

export interface Header {
  /** The lines that say when a meeting was held, each with what it says. */
  dates: Map<Line, string>;
  people: Set<string>;
  /** When the file says that it was made, as Notion and Obsidian do. */
  created?: string;
}

/** How many lines from the top of a meeting a header may reach. */
const HEADER_LINES = 25;

/** Leaves out labelled header lines and attendance lists, and keeps what they tell. */
export function readHeader(text: string, lines: Line[]): Header {
  const header: Header = { dates: new Map(), people: new Set() };
  let top = 0;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (line.kind === 'row' && at - top < HEADER_LINES && readRow(text, lines, at, header)) {
      if (header.dates.has(line)) top = at;
      continue;
    }
    if (at < HEADER_LINES && CREATED.test(line.head)) header.created ??= line.head;
    const match = line.kind === 'code' ? null : FIELD.exec(line.head);
    if (!match) continue;
    const [label, when, who, officers, , loose] = match;
    const value = text.slice(line.lead + label.length, Math.min(line.end, line.lead + 2000));
    const inHeader = at - top < HEADER_LINES;
    // A mere space after the label is no proof: `date palm`, `present value`.
    const followsDate = header.dates.size > 0 && at - top <= 4;
    if (
      loose &&
      !(when ? findDate(value.slice(0, 60)) : followsDate || (who && value.includes('、')))
    )
      continue;
    if (when) {
      const below = value === '' && lines[at + 1] && isShort(lines[at + 1]) ? lines[at + 1] : null;
      if (
        !(below
          ? /[\d０-９][年月/.-]|\d, ?\d{4}/.test(below.head) || findDate(below.head)
          : /[\d０-９年]/.test(value))
      )
        continue;
      header.dates.set(line, below?.head ?? value.slice(0, 200));
      if (below) below.omitted = true;
      top = at;
    } else if (who || (officers && inHeader)) {
      const people = peopleIn(value);
      if ((!inHeader || (line.kind === 'item' && at > HEADER_LINES)) && /^[\d０-９約]/.test(value))
        continue;
      if (!people && (officers || /[。]|\w\.$/.test(value))) continue;
      people?.forEach((name) => header.people.add(name));
      at = readList(text, lines, at, value === '' || !people, header.people);
    } else if (value === '') {
      const below = lines[at + 1];
      if (!followsDate || !below || below.head.length > 40) continue;
      if (below.kind !== 'heading' && !/[。を]/.test(below.head) && !FIELD.test(below.head))
        below.omitted = true;
    } else if (!inHeader || /[。をが]/.test(value)) continue;
    line.omitted = true;
  }
  return header;
}

/** Reads a table's row that holds several fields, and says whether it had a date or people. */
function readRow(text: string, lines: Line[], at: number, header: Header): boolean {
  const cellsOf = ({ lead, end }: Line): string[] =>
    text
      .slice(lead + 1, Math.min(end, lead + 2000))
      .replace(/\|$/, '')
      .split('|');
  const [line, rule, below, after] = lines.slice(at, at + 4);
  const cells = cellsOf(line);
  // With more rows under the labels it is a list, such as a schedule.
  const labelsAbove =
    rule?.kind === 'rule' && below?.kind === 'row' && (after?.kind !== 'row' || after.afterBlank);
  const labelOf = (cell: string): RegExpExecArray | null => {
    const match = FIELD.exec(cell.trim());
    return match?.[0] === cell.trim() ? match : null;
  };
  const isDate = (label: string, value = ''): boolean =>
    labelOf(label)?.[1] !== undefined && findDate(value) !== undefined;
  const values = labelsAbove ? cellsOf(below) : [];
  // Further down, a date with no other field of a header is when a task is due.
  const isAbove =
    labelsAbove &&
    cells.some((label, i) => isDate(label, values[i])) &&
    (at <= 1 || cells.filter(labelOf).length > 1);
  const isLaterLabel = (cell: string, i: number): boolean =>
    i > 0 && i % 2 === 0 && (labelOf(cell) !== null || isFieldLabel(cell.trim()));
  if (!isAbove && (cells.length % 2 === 1 || !cells.some(isLaterLabel))) return false;
  const fields = isAbove
    ? cells.map((label, i) => [label, values[i] ?? ''])
    : cells.flatMap((label, i) => (i % 2 === 0 ? [[label, cells[i + 1]]] : []));

  let isRead = false;
  for (const [label, value] of fields) {
    const [, , who, officers] = labelOf(label) ?? [];
    const people = who || officers ? (peopleIn(value) ?? []) : [];
    for (const name of people) header.people.add(name);
    if (isDate(label, value)) header.dates.set(line, value);
    isRead ||= people.length > 0 || header.dates.has(line);
  }
  if (isRead) line.omitted = true;
  if (isAbove) below.omitted = true;
  return isRead;
}

/** Takes the lines of names under a label, and returns the index of the last. */
function readList(
  text: string,
  lines: Line[],
  at: number,
  opens: boolean,
  people: Set<string>,
): number {
  const label = lines[at];
  let nameColumns: number[] | undefined;
  let last = at;
  for (let next = at + 1; next < lines.length; next++) {
    const line = lines[next];
    if (line.kind === 'rule') continue;
    const nested = label.kind === 'heading' || line.depth > label.depth;
    const first = last === at;
    const ends =
      line.kind === 'heading' ||
      line.kind === 'code' ||
      (!nested && (!opens || (label.kind !== 'text' && line.kind === label.kind))) ||
      (!first && line.afterBlank && line.kind !== lines[last].kind) ||
      (!first && lines[last].kind !== 'text' && line.kind === 'text' && line.depth === 0);
    if (ends || (FIELD.test(line.head) && !nested) || NEXT_SECTION.test(line.head)) break;
    let entry = text.slice(line.lead, Math.min(line.end, line.lead + 2000));
    if (line.kind === 'row') {
      const cells = entry.split('|').map((cell) => cell.trim());
      const titled = cells.flatMap((cell, column) => (NAME_COLUMN.test(cell) ? column : []));
      if (first && titled.length > 0) nameColumns = titled;
      entry = first && nameColumns ? '' : (nameColumns?.map((at) => cells[at]) ?? cells).join(',');
    }
    const names = peopleIn(entry.replace(/^[^:：(（<]{1,20}[:：](?!記|\/\/)/, ''));
    const listed = line.kind !== 'text' && !/[。]/.test(entry);
    if (!names && !listed) break;
    // A lone word after a gap more likely heads the next section.
    if (!first && line.afterBlank && !lines[last].afterBlank && !listed && !nested) break;
    // A line with others indented under it names their organisation.
    const groups =
      lines[next + 1]?.depth > line.depth &&
      lines[next + 1].kind !== 'heading' &&
      names &&
      !/[:：、,]/.test(entry);
    if (!groups) names?.forEach((name) => people.add(name));
    line.omitted = true;
    last = next;
  }
  return last;
}

const JAPANESE_NAME = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー々 　]{1,14}$/u;
const WESTERN_NAME =
  /^(?:@?[\p{L}][\w\p{L}'’.-]*|\p{Lu}[\p{L}'’.-]*(?: (?:\p{Lu}[\p{L}'’.-]*|\p{Ll}{2,3})){1,3})$/u;

/** The names in a list of people, or nothing if the text is not such a list. */
function peopleIn(list: string): string[] | undefined {
  if (/。|について/.test(list)) return undefined;
  const entries = list
    .normalize()
    .replace(/~{0,2}\[{1,2}([^[\]]*)\]{1,2}(?:\([^()]*\))?~{0,2}/g, (link, name: string) =>
      /\]\(|\]\]/.test(link) ? `,${name},` : link,
    )
    .replace(/ (?:was|were) (?:present|absent)\.?/g, '')
    .replace(/<?https?:\S+|<?[\w.+-]{1,64}@\w[\w.-]+>?|[*`"]|[:：]記/g, '')
    // Brackets hold an affiliation or a remark, unless they hold initials or a handle.
    .replace(/[（(]([^（()）]*)[）)]/g, (_, inner: string) =>
      /^@\S+$/.test(inner) ? `,${inner},` : ',',
    )
    .replace(/ @/g, ',@')
    .replace(/(?: - | ?[–—] ?)[^,]*/g, '')
    .split(/[,，、;；/／・|\t]| and | & |[^,，、\s:：]*[:：]/)
    .flatMap(splitAtSpaces)
    .filter((entry) => entry !== '' && !ORGANISATION.test(entry) && !isFieldLabel(entry));
  const names = entries.filter((entry) => JAPANESE_NAME.test(entry) || WESTERN_NAME.test(entry));
  const prose = names.some((name) =>
    /[一-鿿ァ-ヶ][をがはにの][一-鿿ァ-ヶ]{2}|[すしれ][るた]$/.test(name),
  );
  return prose || names.length < entries.length * 0.6 ? undefined : names.flatMap(namesIn);
}

/** Spaces part Japanese names from each other and from seat numbers, or only pad one name. */
function splitAtSpaces(entry: string): string[] {
  const trimmed = entry.trim();
  if (!/[ぁ-鿿]/.test(trimmed)) return [trimmed];
  return trimmed
    .split(/\s*(?:[\d０-９]+番|\b[A-Z]\d\b)\s*|(?<=君|さん|氏|様)\s+|\s{4,}/)
    .flatMap((part) => {
      const words = part.split(/\s+/);
      const padded = words.some((word) => word.length === 1) && words.length <= 5;
      return padded ||
        (words.length === 2 &&
          !words.some((word) => ORGANISATION.test(word)) &&
          !hasTitle(words[0]))
        ? part
        : words;
    });
}
