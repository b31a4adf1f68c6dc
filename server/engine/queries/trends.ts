import { type FileDocuments, meetingRanges } from '../../corpus/documents';
import { compareDays, type CorpusFile } from '../../corpus/file';
import type { Day } from '../../protocol/dates';
import type { QueryParams } from '../../protocol/queries';
import type { Trend } from '../../protocol/results';
import { keyness } from '../../scores/keyness';
import { largestFirst, range, sum } from '../../support/arrays';
import type { View } from '../view';
import { scopeDays } from './summary';
import { isSubject } from './words';

/** The latest meetings are those on this share of the dates, within bounds. */
const LATEST = { share: 0.1, most: 30 };
/** A term is back after this long, if this many dates went by without it. */
const GAP = { days: 180, dates: 6 };
/** G² at p = 0.001. */
const SIGNIFICANT = 10.8;

/** The term counts of one meeting's documents. */
interface Said {
  terms: Int32Array;
  counts: Uint32Array;
}

/** A meeting against the whole folder: its own words, and what is new or back in it. */
export interface Digest {
  words: string[];
  trends: Trend[];
}

export function trends(view: View, { top }: QueryParams<'trends'>): Trend[] {
  const days = scopeDays(view);
  if (days.length < 3) return [];
  const since = days.at(-Math.min(LATEST.most, Math.ceil(LATEST.share * days.length)))!;
  const meetings = datedMeetings(view, view.analysis.words.cut);
  const latest = meetings.filter(({ day }) => day >= since);
  return new Past(view, meetings).trendsOf(counter(view)(latest), since).slice(0, top);
}

/** Of the first `count` meetings of a file. */
export function meetingDigests(view: View, file: CorpusFile, count: number): Digest[] {
  const { cut, mentions } = view.analysis.whole;
  const own = saidByMeeting(cut[view.analysis.files.indexOf(file)]);
  const days = file.entry.meetings.slice(0, count).map(({ day }) => day);
  const past = new Past(view, datedMeetings(view, cut));
  const countsOf = counter(view);
  const folderSize = sum(mentions);
  const digests = new Array<Digest>(days.length);
  for (const meeting of range(days.length).sort((a, b) => compareDays(days[a], days[b]))) {
    const counts = countsOf(own.has(meeting) ? [own.get(meeting)!] : []);
    const share = sum(counts.values()) / folderSize;
    const strengths = new Map(
      recurringSubjects(view, counts).map(([term, count]) => [
        term,
        share < 1 ? keyness(count, mentions[term], share) : count,
      ]),
    );
    const day = days[meeting];
    digests[meeting] = {
      words: largestFirst(strengths).map(([term]) => view.vocabulary.names[term]),
      trends: day === null ? [] : past.trendsOf(counts, day),
    };
  }
  return digests;
}

/** All that was said before a day. It goes through the meetings once, so days are asked in order. */
class Past {
  private readonly meetings: (Said & { day: Day })[];
  private taken = 0;
  private size = 0;
  private readonly days: Day[] = [];
  /** For each term: its mentions, and the last day of one. */
  private readonly mentions: Uint32Array;
  private readonly lastDay: Int32Array;

  constructor(
    private readonly view: View,
    meetings: (Said & { day: Day })[],
  ) {
    this.meetings = meetings.toSorted((a, b) => a.day - b.day);
    this.mentions = new Uint32Array(view.width);
    this.lastDay = new Int32Array(view.width);
  }

  /** Compares some counts with it; most striking first. */
  trendsOf(counts: Map<number, number>, since: Day): Trend[] {
    const { view, meetings, days, mentions: before, lastDay } = this;
    while (meetings[this.taken]?.day < since) this.take(meetings[this.taken++]);
    if (days.length === 0) return [];
    const size = sum(counts.values());
    const share = size / (size + this.size);
    const gapStart = Math.min(since - GAP.days, days.at(-1 - GAP.dates) ?? -Infinity);

    return recurringSubjects(view, counts)
      .map(([term, mentions]) => {
        const strength = keyness(mentions, mentions + before[term], share);
        const kind = before[term] === 0 ? 'new' : lastDay[term] <= gapStart ? 'back' : 'rising';
        return { strength, trend: { term: view.vocabulary.names[term], kind, mentions } as const };
      })
      .filter(({ strength }) => strength >= SIGNIFICANT)
      .sort((a, b) => b.strength - a.strength)
      .map(({ trend }) => trend);
  }

  private take({ day, terms, counts }: Said & { day: Day }): void {
    const { mentions, lastDay } = this;
    if (day !== this.days.at(-1)) this.days.push(day);
    let size = 0;
    for (let cell = 0; cell < terms.length; cell++) {
      mentions[terms[cell]] += counts[cell];
      lastDay[terms[cell]] = day;
      size += counts[cell];
    }
    this.size += size;
  }
}

function recurringSubjects(view: View, counts: Map<number, number>): [number, number][] {
  return [...counts].filter(([term, count]) => count > 1 && isSubject(view, term));
}

/** Adds up some meetings' counts, with the terms in the order of their first mentions. */
function counter({ width }: View): (meetings: Said[]) => Map<number, number> {
  const totals = new Uint32Array(width);
  return (meetings) => {
    const found: number[] = [];
    for (const { terms, counts } of meetings) {
      for (let cell = 0; cell < terms.length; cell++) {
        if (totals[terms[cell]] === 0) found.push(terms[cell]);
        totals[terms[cell]] += counts[cell];
      }
    }
    const all = new Map<number, number>();
    for (const term of found) {
      all.set(term, totals[term]);
      totals[term] = 0;
    }
    return all;
  };
}

/** In the order of the files. */
function datedMeetings({ analysis }: View, cut: FileDocuments[]): (Said & { day: Day })[] {
  return cut.flatMap((documents, index) =>
    [...saidByMeeting(documents)].flatMap(([meeting, said]) => {
      const { day } = analysis.files[index].entry.meetings[meeting];
      return day === null ? [] : { ...said, day };
    }),
  );
}

function saidByMeeting(documents: FileDocuments): Map<number, Said> {
  const { offsets, terms, counts } = documents;
  return new Map(
    meetingRanges(documents).map(({ meeting, from, to }) => {
      const cells = [offsets[from], offsets[to]];
      return [meeting, { terms: terms.subarray(...cells), counts: counts.subarray(...cells) }];
    }),
  );
}
