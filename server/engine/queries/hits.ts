// Where terms stand. A scan of the token ids takes milliseconds, so there is no index to keep up.
import { sentenceOf } from '../../corpus/entry';
import { compareDays, type CorpusFile, type FileMeeting, Skip } from '../../corpus/file';
import { holdsMeeting } from '../../corpus/scope';
import { type Day, toIsoDate } from '../../protocol/dates';
import type { DateCount } from '../../protocol/results';
import { startOf } from '../../support/arrays';
import { memoized } from '../../support/memo';
import { Trait } from '../../terms/types';
import type { View } from '../view';
import { type Family, membersOf } from './lookup';
import { tallyOf } from './tallies';

/** One mention of a term. */
export interface Hit {
  file: CorpusFile;
  fileIndex: number;
  token: number;
  sentence: number;
  day: Day | null;
}

/** The terms' mentions in the scope, also in text that is left out; oldest first, undated last. */
export function hitsOf(view: View, terms: Iterable<number>): Hit[] {
  const hits: Hit[] = [];
  scan(view, terms, (held, token) => hits.push(hitAt(held, token)));
  return hits;
}

/** The first mention of each term that has one. */
export function firstHits(view: View, terms: number[]): Map<number, Hit> {
  const first = new Map<number, Hit>();
  scan(view, terms, (held, token) => {
    if (!first.has(held.file.terms[token])) first.set(held.file.terms[token], hitAt(held, token));
  });
  return first;
}

/** Whether the mention counts for scores, rather than standing in text that is left out. */
export function isScored({ file, sentence }: Hit): boolean {
  return file.leftOut[sentence] === Skip.No;
}

/** For each family: its mentions by date. */
export function countByDate(view: View, families: Family[]): DateCount[][] {
  const { dates, meetings } = calendarOf(view.analysis.files);
  const counts = families.map(() => new Uint32Array(dates.length));
  const countsOf = new Map<number, Uint32Array[]>();
  families.forEach((family, index) => {
    for (const term of membersOf(family)) {
      countsOf.set(term, [...(countsOf.get(term) ?? []), counts[index]]);
    }
  });
  const wanted = flagsOf(view, countsOf.keys());
  meetings.forEach((columns, fileIndex) => {
    const { offsets, terms, mentions } = tallyOf(view.analysis, fileIndex);
    let meeting = 0;
    for (
      let cell = 0;
      (cell = nextWanted(terms, wanted, cell, terms.length)) < terms.length;
      cell++
    ) {
      while (offsets[meeting + 1] <= cell) meeting++;
      for (const own of countsOf.get(terms[cell])!) own[columns[meeting]] += mentions[cell];
    }
  });
  return counts.map((own) =>
    dates
      .map((date, column) => ({ date, mentions: own[column] }))
      .filter(({ mentions }) => mentions > 0),
  );
}

/** The distinct dates in order and, file by file, the index among them of each meeting's. */
const calendarOf = memoized((files: CorpusFile[]) => {
  const daysByFile = files.map(({ entry }) => entry.meetings.map(({ day }) => day));
  const days = [...new Set(daysByFile.flat())].sort(compareDays);
  const indexOf = new Map(days.map((day, index) => [day, index]));
  const meetings = daysByFile.map((own) => own.map((day) => indexOf.get(day)!));
  return { dates: days.map(dateOf), meetings };
});

export function dateCounts(byDay: Map<Day | null, number>): DateCount[] {
  return [...byDay].map(([day, mentions]) => ({ date: dateOf(day), mentions }));
}

export function dateOf(day: Day | null): string | null {
  return day === null ? null : toIsoDate(day);
}

function hitAt({ file, fileIndex, meeting }: FileMeeting, token: number): Hit {
  return { file, fileIndex, token, sentence: sentenceOf(file.entry, token), day: meeting.day };
}

function scan(
  view: View,
  wantedTerms: Iterable<number>,
  visit: (held: FileMeeting, token: number) => void,
): void {
  const { scope, cut } = view.analysis.words;
  const wanted = flagsOf(view, wantedTerms);
  for (const held of view.meetings) {
    const { entry, terms } = held.file;
    if (!holdsMeeting(scope, entry, held.meeting)) continue;
    const { sentenceEnd, traits } = entry.tokens;
    const { skipped } = cut[held.fileIndex];
    const end = startOf(sentenceEnd, held.meeting.endSentence);
    let token = startOf(sentenceEnd, held.meeting.firstSentence);
    for (; (token = nextWanted(terms, wanted, token, end)) < end; token++) {
      if (!(traits[token] & Trait.Term)) continue;
      if (scope.speaker && skipped[sentenceOf(entry, token)] === Skip.OutOfScope) continue;
      visit(held, token);
    }
  }
}

/** Shifted by one, so that a token that continues a phrase has a place too. */
function flagsOf(view: View, terms: Iterable<number>): Uint8Array {
  const wanted = new Uint8Array(view.width + 1);
  for (const term of terms) wanted[term + 1] = 1;
  return wanted;
}

/** Takes four tokens at a step, since nearly all are passed over. */
function nextWanted(terms: Int32Array, wanted: Uint8Array, token: number, end: number): number {
  for (; token + 4 <= end; token += 4) {
    const first = wanted[terms[token] + 1] | wanted[terms[token + 1] + 1];
    if (first | wanted[terms[token + 2] + 1] | wanted[terms[token + 3] + 1]) break;
  }
  while (token < end && !wanted[terms[token] + 1]) token++;
  return token;
}
