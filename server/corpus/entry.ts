import { type Day, toDay } from '../protocol/dates';
import type { DateSource, Problem } from '../protocol/results';
import type { Reading } from '../reading/types';
import { countUpTo, startOf } from '../support/arrays';
import { slabArray } from '../support/slabs';
import type { Tokens } from '../terms/types';

/** All that Keii keeps of one file. It depends on no other file, and never changes. */
export interface Entry {
  path: string;
  /** The text as UTF-16, which unlike a string needs no copy to be sent or cached. See `textOf`. */
  units: Uint16Array;
  extracted: boolean;
  encoding: string | null;
  tokens: Tokens;
  meetings: EntryMeeting[];
  speakers: string[];
  /** For each utterance: an index into `speakers`, or -1. */
  speaker: Int32Array;
  /** Whether the utterances are posts or other records, each of which stands alone. */
  records: boolean;
  people: string[];
  problems: Problem[];
}

export interface EntryMeeting {
  day: Day | null;
  dateSource: DateSource | null;
  /** Its offset in the text. */
  start: number;
  /** Its utterances and its sentences, each from the first to before the end. */
  firstUtterance: number;
  endUtterance: number;
  firstSentence: number;
  endSentence: number;
}

/** `tokens` are those of all the reading's utterances, in order. */
export function makeEntry(path: string, reading: Reading, tokens: Tokens): Entry {
  const speakers = new Map<string, number>();
  const speaker = slabArray(Int32Array, tokens.utteranceEnd.length).fill(-1);
  let records = false;
  let utterance = 0;
  const meetings = reading.meetings.map((meeting): EntryMeeting => {
    const firstUtterance = utterance;
    for (const { speaker: name, record } of meeting.utterances) {
      if (name !== null) {
        if (!speakers.has(name)) speakers.set(name, speakers.size);
        speaker[utterance] = speakers.get(name)!;
      }
      records ||= record;
      utterance++;
    }
    return {
      day: meeting.date === null ? null : toDay(meeting.date),
      dateSource: meeting.dateSource,
      start: meeting.start,
      firstUtterance,
      endUtterance: utterance,
      firstSentence: startOf(tokens.utteranceEnd, firstUtterance),
      endSentence: startOf(tokens.utteranceEnd, utterance),
    };
  });
  const { text, extracted, encoding, people, problems } = reading;
  const units = slabArray(Uint16Array, text.length);
  bytesOf(units).write(text, 'utf16le');
  // The arrays are listed in the order in which they were made, so they are cached as one piece.
  return {
    path,
    extracted,
    encoding,
    tokens,
    meetings,
    speakers: [...speakers.keys()],
    speaker,
    units,
    records,
    people,
    problems,
  };
}

/** The file's text, or a stretch of it. */
export function textOf({ units }: Entry, from = 0, to = units.length): string {
  return bytesOf(units).toString('utf16le', 2 * from, 2 * to);
}

function bytesOf({ buffer, byteOffset, byteLength }: Uint16Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

export function hasText(entry: Entry, text: string): boolean {
  return entry.units.length === text.length && textOf(entry) === text;
}

export function sentenceOf(entry: Entry, token: number): number {
  return countUpTo(entry.tokens.sentenceEnd, token);
}

export function speakerOf(entry: Entry, sentence: number): string | null {
  const speaker = entry.speaker[countUpTo(entry.tokens.utteranceEnd, sentence)];
  return speaker < 0 ? null : entry.speakers[speaker];
}

/** One of the file's distinct spellings, as text. */
export function spellingText({ tokens }: Entry, spelling: number): string {
  const { characters, ends } = tokens.spellings;
  let text = '';
  for (let i = startOf(ends, spelling); i < ends[spelling]; i++) {
    text += String.fromCharCode(characters[i]);
  }
  return text;
}
