import { readFileSync } from 'node:fs';
import { assetPath } from '../support/assets';

const PAGE_BYTES = 65536;
let compiled: WebAssembly.Module | undefined;

/** The SIMD functions with a zeroed memory of their own, which is freed along with them. */
export interface Kernel<Functions> {
  functions: Functions;
  memory: ArrayBuffer;
}

export function instantiateKernel<Functions>(bytes: number): Kernel<Functions> {
  compiled ??= new WebAssembly.Module(readFileSync(assetPath('kernel.wasm')));
  const pages = Math.ceil(bytes / PAGE_BYTES) + 1;
  // With no maximum, V8 reserves all the addresses that `ulimit -v` leaves, and the heap can't grow.
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
  return { functions: exports as Functions, memory: memory.buffer };
}
