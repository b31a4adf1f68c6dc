// The first half of SMR: the words around each candidate, and when they were there.
import type { Stream } from '../corpus/stream';
import { sharedArray } from '../support/arrays';
import { KeySorter } from './key-sorter';
import { fragmentEnd, fragmentStart, longestSpan, type Occurrences, REACH } from './occurrences';
import type { WordVectors } from './vectors';

/** For each candidate, from `offsets[c]` to `offsets[c + 1]`: its set B, in order of Q1. */
export interface ContextWords {
  offsets: Uint32Array;
  /** Each word's row in the word vectors. */
  rows: Uint32Array;
  /** Where in the set the words start that come later: those whose Q1 is past this one's Q3. */
  later: Uint32Array;
  /** For each row: how many later words it has, over all the candidates. */
  comparisons: Float64Array;
}

export function contextWords(
  stream: Stream,
  places: Occurrences,
  vectors: WordVectors,
): ContextWords {
  const finder = new QuartileFinder(stream, places, vectors);
  // Only the pages that get written take up memory.
  const room = 2 * REACH * places.index.length;
  const list = {
    offsets: sharedArray(Uint32Array, places.offsets.length),
    rows: sharedArray(Uint32Array, room),
    later: sharedArray(Uint32Array, room),
    comparisons: sharedArray(Float64Array, vectors.values.length / vectors.dimensions),
  };
  for (let group = 0; group < places.terms.length; group++) finder.add(group, list);
  const size = list.offsets[places.terms.length];
  return { ...list, rows: list.rows.subarray(0, size), later: list.later.subarray(0, size) };
}

/** So many fragments are fetched from memory together, which is quicker than one after another. */
const FETCHED = 128;

/** Finds the quartiles of the dates of a candidate's context words, in quarters of a day. */
class QuartileFinder {
  private readonly rowOf: Int32Array;
  /** By row. */
  private readonly count: Int32Array;
  private readonly next: Int32Array;
  private readonly q3: Int32Array;
  /** The candidate's distinct rows. */
  private readonly found: Int32Array;
  private readonly byQ1: KeySorter;
  /** The row of each use of a context word, and where each place's uses end. */
  private readonly uses: Int32Array;
  private readonly usesEnd: Int32Array;
  /** The days of the uses, row by row. */
  private readonly days: Int32Array;

  constructor(
    private readonly stream: Stream,
    private readonly places: Occurrences,
    vectors: WordVectors,
  ) {
    const height = vectors.values.length / vectors.dimensions;
    this.count = new Int32Array(height);
    this.next = new Int32Array(height);
    this.q3 = new Int32Array(height);
    this.found = new Int32Array(height + 1);
    this.byQ1 = new KeySorter(height);
    this.rowOf = new Int32Array(Math.max(stream.vocabularySize, vectors.rowOf.length)).fill(-1);
    this.rowOf.set(vectors.rowOf);
    const most = longestSpan(places.offsets);
    this.days = new Int32Array(2 * REACH * most);
    this.uses = new Int32Array(this.days.length);
    this.usesEnd = new Int32Array(most);
  }

  /** Appends a group's context words to the list. */
  add(group: number, list: ContextWords): void {
    const { terms, offsets } = this.places;
    const first = offsets[group];
    const end = offsets[group + 1];
    const ownRow = this.rowOf[terms[group]];
    this.rowOf[terms[group]] = -1;
    let useCount = 0;
    for (let from = first; from < end; from += FETCHED) {
      useCount = this.collect(from, Math.min(end, from + FETCHED), first, useCount);
    }
    this.rowOf[terms[group]] = ownRow;
    const size = this.countUses(useCount);
    this.groupDays(first, end, size);
    this.findQuartiles(size);
    this.byQ1.sort(size);
    this.append(size, list.offsets[group], list);
    list.offsets[group + 1] = list.offsets[group] + size;
  }

  /** Adds the uses at some places of the group that starts at `first`, and gives their new count. */
  private collect(from: number, to: number, first: number, useCount: number): number {
    const { stream, places, rowOf, uses, usesEnd } = this;
    const { words } = stream;
    const { index } = places;
    // This only fetches the ends of the fragments.
    for (let place = from, last = words.length - 1; place < to; place++) {
      const at = index[place];
      usesEnd[place - first] = words[Math.max(0, at - REACH)] ^ words[Math.min(last, at + REACH)];
    }
    for (let place = from; place < to; place++) {
      const end = fragmentEnd(stream, places, place);
      for (let at = fragmentStart(stream, places, place); at < end; at++) {
        const row = rowOf[words[at] >> 1];
        if (row >= 0) uses[useCount++] = row;
      }
      usesEnd[place - first] = useCount;
    }
    return useCount;
  }

  /** Gives the number of distinct words. */
  private countUses(useCount: number): number {
    const { count, found, uses } = this;
    let size = 0;
    for (let use = 0; use < useCount; use++) {
      const row = uses[use];
      // Written always and kept if new, since a branch here could not be predicted.
      found[size] = row;
      size += (count[row]++ - 1) >>> 31;
    }
    return size;
  }

  /** The places are in order of time, so each word's days come out sorted. */
  private groupDays(first: number, end: number, size: number): void {
    const { stream, places, count, found, next, uses, usesEnd, days } = this;
    for (let i = 0, start = 0; i < size; start += count[found[i++]]) next[found[i]] = start;
    for (let place = first, use = 0; place < end; place++) {
      const day = stream.documentDay[places.document[place]] | 0;
      for (const last = usesEnd[place - first]; use < last; use++) days[next[uses[use]]++] = day;
    }
  }

  private findQuartiles(size: number): void {
    const { count, found, next, days, q3 } = this;
    const { items, keys } = this.byQ1;
    for (let i = 0; i < size; i++) {
      const row = found[i];
      const last = next[row] - 1;
      const gaps = count[row] - 1;
      items[i] = row;
      keys[i] = interpolate(days, last - gaps, gaps);
      q3[row] = interpolate(days, last - gaps, 3 * gaps);
      count[row] = 0;
    }
  }

  private append(size: number, base: number, { rows, later, comparisons }: ContextWords): void {
    const { q3 } = this;
    const { items, keys } = this.byQ1;
    for (let i = 0; i < size; i++) {
      const row = items[i];
      // A search without branches for the last word whose Q1 is not past this one's Q3.
      let last = i;
      for (let left = size - i; left > 1; left -= left >> 1) {
        last += (left >> 1) & ~((q3[row] - keys[last + (left >> 1)]) >> 31);
      }
      rows[base + i] = row;
      later[base + i] = last + 1;
      comparisons[row] += size - last - 1;
    }
  }
}

/** Four times the value that lies so many quarters of a step after `from`. */
function interpolate(values: Int32Array, from: number, quarters: number): number {
  const below = values[from + (quarters >> 2)];
  return 4 * below + (quarters & 3) * (values[from + ((quarters + 3) >> 2)] - below);
}
