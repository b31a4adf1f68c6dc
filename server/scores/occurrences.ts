import type { Stream } from '../corpus/stream';
import { accumulate, sharedArray } from '../support/arrays';

/** A fragment reaches this many words to each side of a mention. */
export const REACH = 5;

/** Groups of places in a stream, each in order of time. */
export interface Occurrences {
  /** The term that each group is about. Its places run from `offsets[g]` to `offsets[g + 1]`. */
  terms: ArrayLike<number>;
  offsets: Uint32Array;
  /** For each place: its index in the stream, and its document. */
  index: Uint32Array;
  document: Uint32Array;
}

/** Where the terms stand: their dated `mentions`, or `all` their uses. */
export function occurrencesOf(
  { words, documentEnd, documentDay, vocabularySize }: Stream,
  terms: ArrayLike<number>,
  which: 'mentions' | 'all',
): Occurrences {
  // By stream word; 0 for those that are not wanted.
  const groupAfter = new Int32Array(2 * vocabularySize);
  for (let group = 0; group < terms.length; group++) {
    groupAfter[2 * terms[group] + 1] = group + 1;
    if (which === 'all') groupAfter[2 * terms[group]] = group + 1;
  }
  let documents = documentEnd.length;
  while (which === 'mentions' && Number.isNaN(documentDay[documents - 1])) documents--;
  const end = documents === 0 ? 0 : documentEnd[documents - 1];

  const offsets = sharedArray(Uint32Array, terms.length + 1);
  const found = findWanted(words, end, groupAfter);
  for (let i = 0; i < found.length; i++) offsets[groupAfter[words[found[i]]]]++;
  accumulate(offsets);

  const index = sharedArray(Uint32Array, found.length);
  const places = { terms, offsets, index, document: sharedArray(Uint32Array, found.length) };
  const next = offsets.slice();
  for (let i = 0, current = 0; i < found.length; i++) {
    while (documentEnd[current] <= found[i]) current++;
    const place = next[groupAfter[words[found[i]]] - 1]++;
    index[place] = found[i];
    places.document[place] = current;
  }
  return places;
}

/** The indexes, up to `end`, of the words that have a group. */
function findWanted(words: Int32Array, end: number, groupAfter: Int32Array): Uint32Array {
  // Only the pages that get written take up memory.
  const found = new Uint32Array(end + 1);
  let size = 0;
  for (let at = 0; at < end; at++) {
    found[size] = at;
    size += +(groupAfter[words[at]] !== 0);
  }
  return found.subarray(0, size);
}

/** The size of the largest group. */
export function longestSpan(offsets: Uint32Array): number {
  return offsets.reduce((longest, end, i) => Math.max(longest, i && end - offsets[i - 1]), 0);
}

/** A term's dated mentions, the number of their dates, and the first and the last. */
export interface TimeSpan {
  mentions: number;
  dates: number;
  from: number;
  to: number;
}

export function timeSpanOf({ documentDay }: Stream, places: Occurrences, group: number): TimeSpan {
  const { offsets, document } = places;
  const [first, end] = [offsets[group], offsets[group + 1]];
  let dates = 0;
  let day = NaN;
  for (let place = first; place < end; place++) {
    dates += +(documentDay[document[place]] !== day);
    day = documentDay[document[place]];
  }
  return { mentions: end - first, dates, from: documentDay[document[first]], to: day };
}

/** The first word of a place's fragment. */
export function fragmentStart(stream: Stream, places: Occurrences, place: number): number {
  const document = places.document[place];
  const documentStart = document === 0 ? 0 : stream.documentEnd[document - 1];
  return Math.max(places.index[place] - REACH, documentStart);
}

/** The index after the last word of a place's fragment. */
export function fragmentEnd(stream: Stream, places: Occurrences, place: number): number {
  return Math.min(places.index[place] + REACH + 1, stream.documentEnd[places.document[place]]);
}
