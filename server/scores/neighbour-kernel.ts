import { LANES, type SimilarityFunctions, similarityKernel } from '../kernel/similarity';
import type { Vectors } from './vectors';

/** So many words at most are multiplied in one pass over the columns. */
export const BATCH = 16;

/** So many vectors at a time are copied into the kernel. */
const SPLIT_ROWS = 64;

/** What 1 becomes in a rough vector, and in a rough product. */
const SCALE = 32767;
const ROUGH_ONE = SCALE ** 2 / 2 ** 16;

/**
 * Compares a batch of words with a list of others, the columns: roughly with all, and then exactly
 * with those that stand out. A thread can use only the one that it made last.
 */
export class NeighbourKernel {
  /** The caller writes rows into these two. */
  readonly batch: Uint32Array;
  readonly columns: Uint32Array;
  /** For each column: a rough product above which `pickEither` picks it. */
  readonly limits: Int16Array;
  /** The rows that were picked, and their exact cosines. */
  readonly picked: Uint32Array;
  readonly cosines: Float32Array;
  /** How far a rough product may lie from the exact one, in its own units. */
  private readonly error: number;
  private readonly functions: SimilarityFunctions;
  private readonly at: Record<Stretch, number>;
  /** The length of a vector, filled up with zeros, and the bytes of a table of rough products. */
  private readonly width: number;
  private readonly stride: number;

  /** `room` is the most columns that there will be. */
  constructor({ values, dimensions }: Vectors, room: number) {
    const height = values.length / dimensions;
    const width = LANES * Math.ceil(dimensions / LANES);
    // The kernel reads up to 32 products at a step.
    const padded = 32 * Math.ceil(room / 32) + 32;
    const { functions, memory, at } = similarityKernel<Stretch>({
      rough: (height * width) / 2,
      fine: (height * width) / 4,
      floats: SPLIT_ROWS * width,
      batch: BATCH,
      columns: padded,
      limits: padded / 2,
      picked: padded,
      cosines: padded,
      woven: (BATCH * width) / 2,
      tables: (BATCH * padded) / 2,
    });
    const floats = new Float32Array(memory, at.floats);
    const together = width === dimensions ? SPLIT_ROWS : 1;
    for (let row = 0; row < height; row += together) {
      const rows = Math.min(together, height - row);
      floats.set(values.subarray(row * dimensions, (row + rows) * dimensions));
      functions.split(at.floats, rows * width, at.rough + 2 * row * width, at.fine + row * width);
    }
    this.batch = new Uint32Array(memory, at.batch, BATCH);
    this.columns = new Uint32Array(memory, at.columns, room);
    this.limits = new Int16Array(memory, at.limits, room);
    this.picked = new Uint32Array(memory, at.picked, room);
    this.cosines = new Float32Array(memory, at.cosines, room);
    // Rounding moves a unit vector by at most √dimensions / 2 steps, and a product by twice that.
    // The product itself is rounded down.
    this.error = Math.ceil(ROUGH_ONE * (Math.sqrt(dimensions) / SCALE + 1e-5)) + 1;
    this.functions = functions;
    this.at = at;
    this.width = width;
    this.stride = 2 * padded;
  }

  /** Takes the rough products of so many words of the batch with a stretch of the columns. */
  multiply(count: number, from: number, to: number): void {
    const { at } = this;
    this.functions.roughProducts(
      at.rough,
      this.width,
      at.batch,
      count,
      at.columns + 4 * from,
      at.columns + 4 * to,
      at.woven,
      this.table(0, from),
      this.stride,
    );
  }

  /** The greatest rough product, and at least 0, of the batch's word at `index` in a stretch. */
  greatestRough(index: number, from: number, to: number): number {
    return this.functions.greatestRough(this.table(index, from), to - from);
  }

  /** The greatest of `least` and that word's exact cosines in the stretch. */
  greatest(index: number, from: number, to: number, least: number): number {
    const top = this.greatestRough(index, from, to);
    if (this.ceiling(top) <= least) return least;
    const count = this.pick(index, from, to, top - 2 * this.error, 0);
    for (let i = 0; i < count; i++) least = Math.max(least, this.cosines[i]);
    return least;
  }

  /** Picks the columns before `to` that exceed either `limit` or their own, and says how many. */
  pickEither(index: number, to: number, limit: number): number {
    return this.pick(index, 0, to, limit, this.at.limits);
  }

  /** Writes the exact cosines of a row with so many that are in `picked`. */
  measure(row: number, count: number): void {
    const { at } = this;
    this.functions.exactProducts(at.rough, at.fine, this.width, row, at.picked, count, at.cosines);
  }

  /** No cosine is above this if its rough product is not above `rough`. */
  ceiling(rough: number): number {
    return (rough + this.error) / ROUGH_ONE;
  }

  private pick(index: number, from: number, to: number, limit: number, limits: number): number {
    const { at } = this;
    const table = this.table(index, from);
    const list = at.columns + 4 * from;
    const count = this.functions.listAbove(table, list, to - from, limit, limits, at.picked);
    this.measure(this.batch[index], count);
    return count;
  }

  private table(index: number, column: number): number {
    return this.at.tables + index * this.stride + 2 * column;
  }
}

type Stretch =
  | 'rough'
  | 'fine'
  | 'floats'
  | 'batch'
  | 'columns'
  | 'limits'
  | 'picked'
  | 'cosines'
  | 'woven'
  | 'tables';
