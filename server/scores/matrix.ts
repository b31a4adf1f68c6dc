import type { TermCounts } from '../corpus/documents';
import { accumulate, sharedArray } from '../support/arrays';

/** A sparse matrix by rows: row `r` has the cells from `offsets[r]` to `offsets[r + 1]`. */
export interface Matrix {
  offsets: Uint32Array;
  columns: Int32Array;
  values: Float64Array;
  width: number;
}

/** What a term's count in a document is worth. */
export type Weighting = (term: number, count: number) => number;

/** One row of unit length a document, in memory that workers share. */
export function unitRows(parts: TermCounts[], width: number, weigh: Weighting): Matrix {
  const { matrix, append } = roomForRows(parts, width, weigh);
  parts.forEach(append);
  return matrix;
}

/** The same in steps: the caller appends each part in turn. */
export function roomForRows(
  parts: TermCounts[],
  width: number,
  weigh: Weighting,
): { matrix: Matrix; append: (part: TermCounts) => void } {
  const height = parts.reduce((rows, part) => rows + part.offsets.length - 1, 0);
  const cells = parts.reduce((all, part) => all + part.terms.length, 0);
  const matrix = newMatrix(height, width, cells);
  let row = 0;
  const append = (part: TermCounts): void => {
    const { offsets, columns, values } = matrix;
    const base = offsets[row];
    columns.set(part.terms, base);
    for (let document = 0; document + 1 < part.offsets.length; document++) {
      const [from, to] = [part.offsets[document], part.offsets[document + 1]];
      for (let cell = from; cell < to; cell++) {
        values[base + cell] = weigh(part.terms[cell], part.counts[cell]);
      }
      normalize(values, base + from, base + to);
      offsets[++row] = base + to;
    }
  };
  return { matrix, append };
}

/** The unit rows of `added`, after the negated ones of `removed`. */
export function signedRows(
  { removed, added }: { removed: TermCounts[]; added: TermCounts[] },
  width: number,
  weigh: Weighting,
): Matrix {
  const rows = unitRows([...removed, ...added], width, weigh);
  const negated = removed.reduce((cells, part) => cells + part.terms.length, 0);
  for (let cell = 0; cell < negated; cell++) rows.values[cell] *= -1;
  return rows;
}

/** Its rows come out in ascending order. `result` is a matrix of the right size to overwrite. */
export function transpose(
  { offsets, columns, values, width }: Matrix,
  result = newMatrix(width, offsets.length - 1, columns.length),
): Matrix {
  const { offsets: starts, columns: rows, values: moved } = result;
  starts.fill(0);
  for (let cell = 0; cell < columns.length; cell++) starts[columns[cell] + 1]++;
  accumulate(starts);
  const next = starts.slice();
  for (let row = 0, cell = 0; row + 1 < offsets.length; row++) {
    for (const end = offsets[row + 1]; cell < end; cell++) {
      const place = next[columns[cell]]++;
      rows[place] = row;
      moved[place] = values[cell];
    }
  }
  return result;
}

/** Scales a stretch of values to unit length, unless it is all zeros. */
export function normalize(values: Float32Array | Float64Array, from: number, to: number): void {
  let squares = 0;
  for (let i = from; i < to; i++) squares += values[i] * values[i];
  if (squares === 0) return;
  const scale = 1 / Math.sqrt(squares);
  for (let i = from; i < to; i++) values[i] *= scale;
}

function newMatrix(height: number, width: number, cells: number): Matrix {
  return {
    offsets: sharedArray(Uint32Array, height + 1),
    columns: sharedArray(Int32Array, cells),
    values: sharedArray(Float64Array, cells),
    width,
  };
}
