import * as l10n from '@vscode/l10n';
import { toDay } from '../protocol/dates';
import { dateInCell, isUnixTime } from './dates/cell';
import { commonOrder, type Meaning, settle } from './dates/parse';
import { dateInFolders, dateInName, monthInPath, shortDateInName, type Clue } from './dates/path';
import { verdictOn } from './dates/verdict';
import type { Entry, Extraction } from './formats/messages';
import { omitClockLines } from './text/ceremony';
import { findGaps } from './text/inline';
import { advance, splitLines } from './text/lines';
import { namesIn, speakerName } from './text/names';
import { SpanCutter } from './text/spans';
import type { Content, Meeting } from './types';

/** Who is retweeted, and the label with which the Diet's record repeats the speaker. */
const ATTRIBUTION = { post: /^RT @\w+:?/, turn: /^○\S+/ };

/** Makes meetings of the rows of a table or the turns of a transcript. */
export function readEntries({ text, entries = [], flowing }: Extraction, path: string): Content {
  const lines = splitLines(text, 'post');
  omitClockLines(lines);
  const cutter = new SpanCutter(text, findGaps(text, 'post'));
  const clues = dateEntries(entries, path);
  const meetings: Meeting[] = [];
  let next = 0;
  entries.forEach((entry, index) => {
    const first = next;
    while (lines[next]?.start < entry.end) next++;
    const own = lines.slice(first, next);
    const label = ATTRIBUTION[flowing ? 'turn' : 'post'].exec(own[0]?.head ?? '');
    if (label) advance(text, own[0], own[0].lead + label[0].length);
    const clue = clues[index];
    const date = clue && !clue.dayFirst ? clue.date : null;
    if (meetings.at(-1)?.date !== date) {
      meetings.push({
        date,
        dateSource: date && clue ? clue.source : null,
        start: entry.start,
        utterances: [],
      });
    }
    const speaker = entry.speaker ? speakerName(entry.speaker) : null;
    const spans = cutter.spans(own);
    if (spans.length > 0) meetings.at(-1)!.utterances.push({ speaker, record: !flowing, spans });
  });
  const speakers = new Set(entries.map(({ speaker }) => speaker));
  const people = [...new Set([...speakers].flatMap(namesIn))];
  const doubt = doubtAbout(entries, clues);
  const problems = doubt ? [{ message: doubt, kind: 'undated' as const }] : [];
  return { text, extracted: true, meetings, people, problems };
}

function dateEntries(entries: Entry[], path: string): (Clue | undefined)[] {
  const ofFile =
    dateInName(path) ?? dateInFolders(path) ?? shortDateInName(path) ?? monthInPath(path);
  const meanings = new Map<string, Meaning | undefined>();
  for (const { date: cell } of entries) {
    if (cell && !meanings.has(cell)) meanings.set(cell, dateInCell(cell, path));
  }
  const order = commonOrder([...meanings.values()]);
  const clues = new Map<string, Clue>();
  for (const [cell, meaning] of meanings) {
    if (!meaning) continue;
    // Unix time has no zone, but the name of a daily export has the writer's own day.
    const isOwnDay =
      ofFile &&
      !ofFile.monthOnly &&
      isUnixTime(cell) &&
      Math.abs(toDay(ofFile.date) - toDay(meaning.date)) <= 1;
    if (isOwnDay) continue;
    const date = settle(meaning, order);
    clues.set(cell, date ? { date, source: 'record' } : { ...meaning, source: 'record' });
  }
  // In a sheet where most rows have none, a date stands for the rows under it, as merged cells do.
  const fillsDown = entries.filter(({ date }) => date === '').length >= entries.length / 3;
  let above: Clue | undefined;
  return entries.map(({ date: cell }) => {
    const own = cell ? clues.get(cell) : fillsDown ? above : undefined;
    above = own ?? above;
    return own ?? ofFile;
  });
}

function doubtAbout(entries: Entry[], clues: (Clue | undefined)[]): string | undefined {
  const undated = entries.filter((_, index) => !clues[index]);
  if (undated.length > 0 && undated[0].date !== null) {
    return l10n.t(
      '{0} of {1} records have no date that can be read (the first: “{2}”), so they count for annotation words only. Write dates as 2024-03-05.',
      undated.length,
      entries.length,
      undated[0].date.slice(0, 40),
    );
  }
  const doubtful = clues.findIndex((clue) => !clue || clue.dayFirst || clue.monthOnly);
  return doubtful < 0 ? undefined : verdictOn(clues[doubtful]).doubt;
}
