// The sums over pairs of documents that cohesiveness needs, found without visiting the pairs.
// They are over ordered pairs and include each document with itself.
import type { Matrix } from './matrix';

export interface PairSums {
  /** For each term: Σρ over the documents that contain it. */
  byTerm: Float64Array;
  /** Σρ² over all documents. */
  squares: number;
}

/** One of `of` interleaved shares of some work. */
export interface Share {
  index: number;
  of: number;
}

export const WHOLE: Share = { index: 0, of: 1 };

/**
 * A share of the sums for unit `documents`, with ascending terms, and their transpose, by whichever
 * form is cheaper. The shares add up to the sums.
 */
export function pairSums(documents: Matrix, postings: Matrix, share: Share = WHOLE): PairSums {
  const height = documents.offsets.length - 1;
  const byDocumentCost = 2 * squaredLengths(postings) + height * height;
  return byDocumentCost < 0.75 * squaredLengths(documents)
    ? crossSums(documents, postings, share)
    : termSideSums(documents, postings, share);
}

export function addSums(parts: PairSums[], width: number): PairSums {
  const total = { byTerm: new Float64Array(width), squares: 0 };
  for (const { byTerm, squares } of parts) {
    for (let term = 0; term < byTerm.length; term++) total.byTerm[term] += byTerm[term];
    total.squares += squares;
  }
  return total;
}

/**
 * For each term w, Σρ is ‖Σ u_d‖² over its documents, and Σρ² is ‖UᵀU‖². Both are sums over pairs
 * of terms that share a document, and each pair is visited once, from its later term. The cost is
 * Σ|d|² / 2. Each document's terms must be in ascending order.
 */
export function termSideSums(documents: Matrix, postings: Matrix, share: Share): PairSums {
  const { width } = documents;
  const sums = { byTerm: new Float64Array(width), squares: 0 };
  const totals = new Float64Array(3 * width + 1);
  const touched = new Int32Array(width + 1);
  const addPairs = pairAdder({ documents, postings, totals, touched });
  for (let term = share.index; term < width; term += share.of) {
    sums.squares += drainPairs(term, totals, touched, addPairs(term), sums.byTerm);
  }
  return sums;
}

/** The documents lie anywhere in memory, so this many are loaded together, as far as this cell. */
const enum Ahead {
  Documents = 32,
  Cells = 48,
  CellsPerCacheLine = 8,
}

/**
 * For a term and each one up to it, sums over their documents: the other's value, the term's own,
 * and their product. Lists the other terms in `touched`, and gives their number.
 * It is a closure because V8 then compiles the arrays in as constants.
 */
function pairAdder(arrays: {
  documents: Matrix;
  postings: Matrix;
  totals: Float64Array;
  touched: Int32Array;
}): (term: number) => number {
  return (term) => {
    const { documents, postings, totals, touched } = arrays;
    const { offsets, columns, values } = documents;
    const { columns: holders, values: shares } = postings;
    const end = postings.offsets[term + 1] | 0;
    let count = 0;
    for (let posting = postings.offsets[term] | 0; posting < end;) {
      const stop = Math.min(end, posting + Ahead.Documents);
      let loaded = 0;
      for (let ahead = posting; ahead < stop; ahead++) {
        const first = offsets[holders[ahead]] | 0;
        const last = Math.min(first + Ahead.Cells, values.length);
        for (let cell = first; cell < last; cell += Ahead.CellsPerCacheLine) {
          loaded += values[cell] + columns[cell];
        }
      }
      // Loads that led nowhere would be compiled away.
      totals[totals.length - 1] = loaded;

      for (; posting < stop; posting++) {
        const own = shares[posting];
        for (
          let cell = offsets[holders[posting]] | 0, other = -1;
          other !== term;
          cell = (cell + 1) | 0
        ) {
          other = columns[cell];
          const at = Math.imul(3, other);
          const value = values[cell];
          const before = totals[at];
          // Written always and kept if new, since a branch here could not be predicted.
          touched[count] = other;
          count = (count + +(before === 0)) | 0;
          totals[at] = before + value;
          totals[(at + 1) | 0] += own;
          totals[(at + 2) | 0] += own * value;
        }
      }
    }
    return count;
  };
}

/** Moves the squares of the totals into `byTerm`, and gives what they add to Σρ². */
function drainPairs(
  term: number,
  totals: Float64Array,
  touched: Int32Array,
  count: number,
  byTerm: Float64Array,
): number {
  // A term's pair with itself has only one order.
  let length = -(totals[3 * term] ** 2);
  let squares = -(totals[3 * term + 2] ** 2);
  for (let i = 0; i < count; i++) {
    const at = 3 * touched[i];
    length += totals[at] * totals[at];
    byTerm[touched[i]] += totals[at + 1] * totals[at + 1];
    squares += 2 * totals[at + 2] * totals[at + 2];
    totals[at] = totals[at + 1] = totals[at + 2] = 0;
  }
  byTerm[term] += length;
  return squares;
}

/**
 * The sums over pairs of one of `documents` and one of those in `postings`, from each document's
 * similarities to the others. The cost is Σ df². A negated row counts against the sums, which is
 * how a document is taken away.
 */
export function crossSums(documents: Matrix, postings: Matrix, share: Share = WHOLE): PairSums {
  const { offsets, columns: others, values } = postings;
  const known = offsets.length - 1;
  const byTerm = new Float64Array(documents.width);
  const similarity = new Float64Array(postings.width);
  let squares = 0;
  for (let row = share.index; row + 1 < documents.offsets.length; row += share.of) {
    const [from, to] = [documents.offsets[row], documents.offsets[row + 1]];
    for (let cell = from; cell < to; cell++) {
      const term = documents.columns[cell];
      if (term >= known) continue;
      const own = documents.values[cell];
      for (let i = offsets[term]; i < offsets[term + 1]; i++) {
        similarity[others[i]] += own * values[i];
      }
    }
    for (let cell = from; cell < to; cell++) {
      const term = documents.columns[cell];
      if (term >= known) continue;
      let total = 0;
      for (let i = offsets[term]; i < offsets[term + 1]; i++) total += similarity[others[i]];
      byTerm[term] += total;
    }
    for (let other = 0; other < similarity.length; other++) {
      squares += similarity[other] * Math.abs(similarity[other]);
      similarity[other] = 0;
    }
  }
  return { byTerm, squares };
}

function squaredLengths({ offsets }: Matrix): number {
  let total = 0;
  for (let row = 1; row < offsets.length; row++) total += (offsets[row] - offsets[row - 1]) ** 2;
  return total;
}
