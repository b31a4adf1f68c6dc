// The second half of SMR: for each context word, the most similar one that came later.
import type { ContextWords } from './context-words';
import { KeySorter } from './key-sorter';
import { LIST_STEP, type NearestWords } from './nearest-words';
import { NeighbourKernel } from './neighbour-kernel';
import { longestSpan } from './occurrences';
import type { Vectors } from './vectors';

/** The SMR of each candidate. Whichever pairs `nearest` lists, the result is the same. */
export function smr(list: ContextWords, vectors: Vectors, nearest: NearestWords): Float64Array {
  const { offsets, rows, later } = list;
  const matcher = new Matcher(vectors, nearest, longestSpan(offsets));
  return new Float64Array(offsets.length - 1).map((_, candidate) => {
    const [start, end] = [offsets[candidate], offsets[candidate + 1]];
    return matcher.meanCosine(rows.subarray(start, end), later.subarray(start, end));
  });
}

/** Words are compared so many at a time. More would need columns that are too unlike. */
const COMPARED = 4;

/** Finds, for each of a candidate's context words, the greatest cosine with a later one. */
class Matcher {
  private readonly kernel: NeighbourKernel;
  /** By place: the greatest so far. Floats that are not negative are ordered as their bits are. */
  private readonly best: Float32Array;
  private readonly bestBits: Int32Array;
  private readonly cosineBits: Int32Array;
  /** For each common word, and the filler of the lists: its place, or -1. */
  private readonly placeOf: Int32Array;
  private readonly pairs: Int32Array;
  /** The places of the words that wait to be compared, by their first columns. */
  private readonly waiting: KeySorter;
  /** For each place: how many columns come before it. */
  private readonly columnAt: Int32Array;

  constructor(
    vectors: Vectors,
    private readonly nearest: NearestWords,
    most: number,
  ) {
    const { cosines, common } = nearest;
    this.kernel = new NeighbourKernel(vectors, most);
    this.best = new Float32Array(most);
    this.bestBits = new Int32Array(this.best.buffer);
    this.cosineBits = new Int32Array(cosines.buffer, cosines.byteOffset, cosines.length);
    this.placeOf = new Int32Array(common + 1).fill(-1);
    this.pairs = new Int32Array(most + 1);
    this.waiting = new KeySorter(most);
    this.columnAt = new Int32Array(most + 1);
  }

  meanCosine(rows: Uint32Array, later: Uint32Array): number {
    const { best, placeOf } = this;
    const { common } = this.nearest;
    for (let place = 0; place < rows.length; place++) {
      best[place] = 0;
      if (rows[place] < common) placeOf[rows[place]] = place;
    }
    for (let place = 0; place < rows.length; place++) {
      this.countPairs(place, this.findPairs(rows[place]), later);
    }
    this.compareRare(rows, later);
    this.compareUnsure(rows, later);
    let total = 0;
    for (let place = 0; place < rows.length; place++) {
      total += Math.min(1, best[place]);
      if (rows[place] < common) placeOf[rows[place]] = -1;
    }
    return total && total / rows.length;
  }

  /** Notes those of a row's listed pairs whose other word is here too, and gives their number. */
  private findPairs(row: number): number {
    const { placeOf, pairs } = this;
    const { spans, others } = this.nearest;
    let count = 0;
    for (let at = spans[2 * row], end = spans[2 * row + 1]; at < end; at += LIST_STEP) {
      const a = placeOf[others[at]];
      const b = placeOf[others[at + 1]];
      const c = placeOf[others[at + 2]];
      const d = placeOf[others[at + 3]];
      // Each is written always and kept if it is here, since a branch could not be predicted.
      pairs[count] = at;
      pairs[(count += 1 + (a >> 31))] = at + 1;
      pairs[(count += 1 + (b >> 31))] = at + 2;
      pairs[(count += 1 + (c >> 31))] = at + 3;
      count += 1 + (d >> 31);
    }
    return count;
  }

  /** Each pair counts for the earlier of its words, if the other comes later. */
  private countPairs(place: number, count: number, later: Uint32Array): void {
    const { placeOf, pairs, cosineBits, bestBits } = this;
    const { others } = this.nearest;
    const from = later[place];
    let best = bestBits[place];
    for (let i = 0; i < count; i++) {
      const other = placeOf[others[pairs[i]]];
      const cosine = cosineBits[pairs[i]];
      best = raise(best, cosine, other - from);
      bestBits[other] = raise(bestBits[other], cosine, place - later[other]);
    }
    bestBits[place] = best;
  }

  /** Pairs of two rare words are in no list. */
  private compareRare(rows: Uint32Array, later: Uint32Array): void {
    const { kernel, columnAt } = this;
    const { items, keys } = this.waiting;
    const { common } = this.nearest;
    let columns = 0;
    for (let place = 0; place < rows.length; place++) {
      columnAt[place] = columns;
      if (rows[place] < common) continue;
      items[columns] = place;
      kernel.columns[columns++] = rows[place];
    }
    columnAt[rows.length] = columns;
    let count = 0;
    for (let column = 0; column < columns; column++) {
      const first = columnAt[later[items[column]]];
      if (first === columns) continue;
      items[count] = items[column];
      keys[count++] = first;
    }
    this.compare(rows, count, columns);
  }

  /** A word with no match above its ceiling might have a better one outside the lists. */
  private compareUnsure(rows: Uint32Array, later: Uint32Array): void {
    const { kernel, best } = this;
    const { items, keys } = this.waiting;
    const { ceilings, cutShort } = this.nearest;
    let count = 0;
    for (let place = 0; place < rows.length; place++) {
      const isSure = best[place] >= ceilings[rows[place]] && !cutShort[rows[place]];
      if (isSure || later[place] === rows.length) continue;
      items[count] = place;
      keys[count++] = later[place];
    }
    kernel.columns.set(rows);
    this.compare(rows, count, rows.length);
  }

  /** In the order of their first columns, a few words in a row need nearly the same ones. */
  private compare(rows: Uint32Array, count: number, columns: number): void {
    if (count === 0) return;
    this.waiting.sort(count);
    const { kernel, best } = this;
    const { items, keys } = this.waiting;
    for (let first = 0; first < count; first += COMPARED) {
      const size = Math.min(COMPARED, count - first);
      for (let i = 0; i < size; i++) kernel.batch[i] = rows[items[first + i]];
      kernel.multiply(size, keys[first], columns);
      for (let i = 0; i < size; i++) {
        const place = items[first + i];
        best[place] = kernel.greatest(i, keys[first + i], columns, best[place]);
      }
    }
  }
}

/** Without branches: the greater of `best` and `value`, or `best` if `sign` is negative. */
function raise(best: number, value: number, sign: number): number {
  const gain = (value & ~((value | sign) >> 31)) - best;
  return best + (gain & ~(gain >> 31));
}

/** A context word, as a row, and the most similar of those that came later. */
export interface RowPair {
  earlier: number;
  later: number;
  similarity: number;
}

/** The pairs that some words add to the SMR of a list's only candidate. */
export function smrPairs(
  { rows, later }: ContextWords,
  vectors: Vectors,
  words: Set<number>,
): RowPair[] {
  const kernel = new NeighbourKernel(vectors, rows.length);
  return Array.from(rows).flatMap((earlier, place) => {
    if (!words.has(earlier)) return [];
    const others = rows.subarray(later[place]);
    kernel.picked.set(others);
    kernel.measure(earlier, others.length);
    let best = { earlier, later: -1, similarity: 0 };
    others.forEach((other, i) => {
      const similarity = Math.min(1, kernel.cosines[i]);
      if (similarity > best.similarity) best = { earlier, later: other, similarity };
    });
    return best.similarity > 0 ? [best] : [];
  });
}
