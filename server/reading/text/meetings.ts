import { toDay, type IsoDate } from '../../protocol/dates';
import { commonOrder, findDate, findMonth, settle } from '../dates/parse';
import {
  dateInFolders,
  dateInName,
  monthInPath,
  shortDateInName,
  withoutStaleHeader,
  type Clue,
} from '../dates/path';
import { findDateLines, namesMeeting, type DateLine } from './date-lines';
import type { Header } from './header';
import { isShort, type Line } from './lines';

/** The lines of one meeting begin at `first`, and go on to the next meeting's. */
export interface Sitting {
  first: number;
  clue: Clue | undefined;
}

const TOP_LINES = 12;
/** Dates the text, and splits it where it holds many meetings. Date lines are left out. */
export function findSittings(path: string, lines: Line[], header: Header): Sitting[] {
  const found = findDateLines(path, lines, header.dates);
  const order = commonOrder(found.map(({ written }) => written));
  const clueOf = (line: DateLine | undefined, source: Clue['source']): Clue | undefined => {
    const date = line && settle(line.written, order);
    return date ? { date, source } : line && { ...line.written, source };
  };
  const inFrontMatter = ({ at }: DateLine): boolean => lines[at].kind === 'front-matter';
  const inBody = found.filter((line) => !inFrontMatter(line));
  const top = lines.findIndex((line) => line.kind !== 'front-matter');
  const label = inBody.find(({ form, at }) => form === 'label' && at < top + 3 * TOP_LINES);
  const title = inBody.find(
    ({ form, at }) =>
      form !== 'label' && at < top + (form === 'heading' ? 1 : TOP_LINES) && opens(lines, at),
  );
  // A labelled line that is a week or more behind the title was copied from an earlier meeting.
  const isStale =
    label && title?.form === 'title' && toDay(title.written.date) - toDay(label.written.date) >= 7;
  const named = dateInName(path);
  const inFolder = dateInFolders(path);
  const clues = [
    clueOf(found.find(inFrontMatter), 'front-matter'),
    label && !isStale && opens(lines, label.at) ? clueOf(label, 'header') : undefined,
    named,
    clueOf(title, 'header'),
  ];
  const clue =
    mostAgreed([...clues, inFolder]) ??
    shortDateInName(path) ??
    (label && !label.written.dayFirst ? clueOf(label, 'header') : undefined) ??
    clues.find(Boolean) ??
    monthInPath(path) ??
    monthInTitle(lines[top]) ??
    dateOfCreation(header);

  const series = findSeries(lines, inBody, named?.date ?? clues[0]?.date, title ?? label);
  // In a file that is dated by its name, a line of text with another date only mentions that.
  const isOwnTitle =
    title &&
    (clue !== named || title.written.date === clue?.date || lines[title.at].kind === 'heading');
  for (const { at, form } of [...series, ...(isOwnTitle ? [title] : [])]) {
    if (form !== 'heading' && form !== 'held') lines[at].omitted = true;
  }
  if (series.length === 0) {
    const rival = named ?? inFolder ?? (isStale ? clueOf(label, 'header') : undefined);
    return [{ first: 0, clue: clue && withoutStaleHeader(withDispute(clue, rival), path) }];
  }
  return series.map((line, index) => ({
    first: index === 0 ? 0 : titleAbove(lines, line),
    clue: clueOf(line, line.form === 'label' ? 'header' : 'heading'),
  }));
}

/** Headers are often copied from the last meeting, so two clues that agree outweigh a better one. */
function mostAgreed(clues: (Clue | undefined)[]): Clue | undefined {
  const sure = clues.filter((clue): clue is Clue => clue !== undefined && !clue.dayFirst);
  // A title and a labelled line are copied together, and count as one.
  const votes = ({ date }: Clue): number =>
    new Set(sure.filter((other) => other.date === date).map(({ source }) => source)).size;
  return sure.toSorted((a, b) => votes(b) - votes(a))[0];
}

/** Minutes are often saved a few days late. A week or more off, the header may be a stale copy. */
function withDispute(clue: Clue, rival: Clue | undefined): Clue {
  const days = rival && !rival.dayFirst ? Math.abs(toDay(rival.date) - toDay(clue.date)) : 0;
  return days >= 7 && (days < 62 || rival?.source === 'name')
    ? { ...clue, disputedBy: rival?.date }
    : clue;
}

/** Whether no discussion comes before the line. */
function opens(lines: Line[], at: number): boolean {
  const isDiscussion = (line: Line): boolean =>
    Boolean(line.speaker) || (!line.omitted && (!isShort(line) || /[。！？]/.test(line.head)));
  return !lines.slice(0, at).some(isDiscussion);
}

/** The lines that each open a meeting, if there are several. */
function findSeries(
  lines: Line[],
  found: DateLine[],
  ownDate: IsoDate | undefined,
  opening: DateLine | undefined,
): DateLine[] {
  for (const style of new Set(found.map((line) => line.style))) {
    const series = alike(
      lines,
      found.filter((line) => line.style === style),
    );
    const dates = series.map(({ written }) => written.date);
    if (new Set(dates).size < 2) continue;
    const [first] = series;
    // Each has something under it, where the lines of a schedule follow one another.
    const gaps = series.map(({ at }, index) => (series[index + 1]?.at ?? lines.length) - at);
    if (gaps.filter((gap) => gap > 1).length <= series.length / 2) continue;
    // A file with a date of its own only mentions others, unless they open it and include its own.
    const own = ownDate ?? opening?.written.date;
    const leads = first.at < TOP_LINES && opens(lines, first.at);
    const titled = series.every(({ form }) => form === 'title');
    if (own && !(leads && (dates.includes(own) || (titled && dates.every((date) => date < own)))))
      continue;
    const isHeading = style.startsWith('#');
    // One later date in a file with a dated name is more likely a plan than a second meeting.
    const isPlan = ownDate !== undefined && series.length === 2 && dates[1] > ownDate;
    if (isHeading || titled || (leads && !isPlan && isOrdered(series))) return series;
  }
  return [];
}

/** An event under discussion has a labelled date too, but not under a title like the first's. */
function alike(lines: Line[], series: DateLine[]): DateLine[] {
  const [first] = series;
  const model = lines[titleAbove(lines, first)];
  if (model === lines[first.at]) return series;
  const shape = ({ head }: Line): string => head.replace(/[\d０-９]/g, '');
  return series.filter((line) => {
    const title = lines[titleAbove(lines, line)];
    if (title === lines[line.at]) return model.kind !== 'heading' && lines[line.at].kind !== 'item';
    const isPeer =
      title.kind === model.kind && (title.kind !== 'heading' || title.depth === model.depth);
    return shape(title) === shape(model) || (isPeer && namesMeeting(title));
  });
}

function isOrdered(series: DateLine[]): boolean {
  const dates = series.map(({ written }) => written.date);
  const sorted = dates.toSorted();
  const open = series.some(({ written }) => written.dayFirst);
  return open || String(dates) === String(sorted) || String(dates) === String(sorted.reverse());
}

/** The index of the title that stands just above a labelled date, or else of that line. */
function titleAbove(lines: Line[], { at, form }: DateLine): number {
  for (let above = at - 1; form === 'label' && above >= Math.max(0, at - 3); above--) {
    if (namesMeeting(lines[above]) && lines[above].kind !== 'item' && !lines[above].omitted)
      return above;
    if (lines[above].kind === 'heading') return above;
    if (!lines[above].omitted) break;
  }
  return at;
}

function dateOfCreation({ created = '' }: Header): Clue | undefined {
  const found = findDate(created);
  return found && { ...found, source: 'header', ofCreation: true };
}

function monthInTitle(line: Line | undefined): Clue | undefined {
  const found = line && namesMeeting(line) && findMonth(line.head);
  return found ? { date: found.date, source: 'header', monthOnly: true } : undefined;
}
