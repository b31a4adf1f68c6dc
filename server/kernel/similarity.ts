import { instantiateKernel, type Kernel } from './instance';

/** See `assembly/similarity.ts` and `assembly/nearest.ts`. */
export interface SimilarityFunctions {
  split(floats: number, count: number, rough: number, fine: number): void;
  roughProducts(
    rough: number,
    width: number,
    batch: number,
    count: number,
    columns: number,
    columnsEnd: number,
    woven: number,
    tables: number,
    stride: number,
  ): void;
  greatestRough(table: number, count: number): number;
  listAbove(
    table: number,
    list: number,
    count: number,
    limit: number,
    limits: number,
    out: number,
  ): number;
  exactProducts(
    rough: number,
    fine: number,
    width: number,
    row: number,
    list: number,
    count: number,
    out: number,
  ): void;
  multiplySparse(
    offsets: number,
    columns: number,
    values: number,
    height: number,
    transposed: boolean,
    dense: number,
    out: number,
    size: number,
  ): void;
}

export interface SimilarityKernel<Name extends string> extends Kernel<SimilarityFunctions> {
  /** Where each stretch of the memory starts. */
  at: Record<Name, number>;
}

/** The kernel takes vectors whose length is a multiple of this. */
export const LANES = 8;

/** Only a full collection frees a kernel's memory, so until then it is used again. */
let last: WeakRef<Kernel<SimilarityFunctions>> | undefined;

/**
 * The functions, with named stretches of zeroed memory, each so many 4-byte numbers long. They are
 * the caller's until the next call.
 */
export function similarityKernel<Name extends string>(
  lengths: Record<Name, number>,
): SimilarityKernel<Name> {
  const at = { ...lengths };
  let bytes = 0;
  for (const name in lengths) {
    at[name] = bytes;
    bytes += 4 * LANES * Math.ceil(lengths[name] / LANES);
  }
  let kernel = last?.deref();
  if (kernel && kernel.memory.byteLength >= bytes) new Uint8Array(kernel.memory, 0, bytes).fill(0);
  else last = new WeakRef((kernel = instantiateKernel<SimilarityFunctions>(bytes)));
  return { ...kernel, at };
}
