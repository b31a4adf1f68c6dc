import type { Day } from '../protocol/dates';
import type { Entry, EntryMeeting } from './entry';

/** A token that continues the phrase before it, and so is no term of its own. */
export const CONTINUED = -1;

/** Why a sentence is not scored. */
export const Skip = { No: 0, SetPhrase: 1, Duplicate: 2, OutOfScope: 3 } as const;

/** An entry as part of a folder. */
export interface CorpusFile {
  entry: Entry;
  /** For each token: its id in the folder's vocabulary, or `CONTINUED`. */
  terms: Int32Array;
  /** For each sentence: a `Skip`. */
  leftOut: Uint8Array;
  /** The offsets of the terms that start before their tokens do. See `leads.ts`. */
  earlierStarts?: Map<number, number>;
}

export interface FileMeeting {
  meeting: EntryMeeting;
  file: CorpusFile;
  fileIndex: number;
  /** The same for meetings of one date, counting from 0. Each undated meeting has its own. */
  occasion: number;
}

/** Orders dates, with the undated last. */
export function compareDays(a: Day | null, b: Day | null): number {
  return a === b ? 0 : (a ?? Infinity) - (b ?? Infinity);
}

/** Every meeting, oldest first and undated last. */
export function meetingsInOrder(files: CorpusFile[]): FileMeeting[] {
  const meetings = files
    .flatMap((file, fileIndex) =>
      file.entry.meetings.map((meeting) => ({ meeting, file, fileIndex, occasion: 0 })),
    )
    .sort((a, b) => compareDays(a.meeting.day, b.meeting.day));
  for (let i = 1; i < meetings.length; i++) {
    const { day } = meetings[i].meeting;
    const sameDate = day !== null && day === meetings[i - 1].meeting.day;
    meetings[i].occasion = meetings[i - 1].occasion + (sameDate ? 0 : 1);
  }
  return meetings;
}

export function termStart({ entry, earlierStarts }: CorpusFile, token: number): number {
  return earlierStarts?.get(token) ?? entry.tokens.start[token];
}

/** The offset after the term that starts at a token, which may be a phrase of several. */
export function termEnd({ entry, terms }: CorpusFile, token: number): number {
  while (terms[token + 1] === CONTINUED) token++;
  return entry.tokens.start[token] + entry.tokens.length[token];
}
