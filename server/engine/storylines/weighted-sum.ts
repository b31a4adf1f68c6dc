import { instantiateKernel } from '../../kernel/instance';
import { LANES, type SimilarityFunctions } from '../../kernel/similarity';
import { rowCount, rowOf } from '../../scores/clustering/rows';
import type { Vectors } from '../../scores/vectors';

/** Adds up weighted rows of some vectors with the SIMD kernel, one sum after another. */
export class WeightedSum {
  /** Each row's place in the kernel's memory, from 1. Only those that are used are copied there. */
  private readonly places: Uint32Array;
  private placed = 0;
  private readonly width: number;
  private readonly kernel: SimilarityFunctions;
  /** The sum is a sparse matrix of one row, times the vectors. */
  private readonly offsets: Uint32Array;
  private readonly columns: Uint32Array;
  private readonly weights: Float32Array;
  /** The sum, and then the rows. */
  private readonly dense: Float32Array;

  constructor(
    private readonly vectors: Vectors,
    mostTerms: number,
  ) {
    this.places = new Uint32Array(rowCount(vectors));
    this.width = LANES * Math.ceil(vectors.dimensions / LANES);
    const size = (1 + this.places.length) * this.width;
    const { functions, memory } = instantiateKernel<SimilarityFunctions>(
      4 * (size + 2 * mostTerms + 2),
    );
    this.kernel = functions;
    this.dense = new Float32Array(memory, 0, size);
    this.columns = new Uint32Array(memory, 4 * size, mostTerms);
    this.weights = new Float32Array(memory, 4 * (size + mostTerms), mostTerms);
    this.offsets = new Uint32Array(memory, 4 * (size + 2 * mostTerms), 2);
  }

  add(row: number, weight: number): void {
    if (this.places[row] === 0) {
      this.places[row] = ++this.placed;
      this.dense.set(rowOf(this.vectors, row), this.placed * this.width);
    }
    this.columns[this.offsets[1]] = this.places[row];
    this.weights[this.offsets[1]++] = weight;
  }

  /** The sum of what was added since the last call. It is good until the next. */
  take(): Float32Array {
    const { offsets, columns, weights, width } = this;
    this.dense.fill(0, 0, width);
    const sparse = [offsets.byteOffset, columns.byteOffset, weights.byteOffset] as const;
    this.kernel.multiplySparse(...sparse, 1, false, 0, 0, 4 * width);
    offsets[1] = 0;
    return this.dense.subarray(0, this.vectors.dimensions);
  }
}
