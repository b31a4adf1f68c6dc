// Many small arrays in a few blocks of shared memory. An array with a buffer of its own is slow to
// make and to collect, and every message would copy it.

interface ArrayType<T> {
  new (buffer: SharedArrayBuffer, offset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
}

/** A slab lives as long as any array in it, so it is no larger than a few files need. */
const SLAB_BYTES = 1 << 20;

let slab = new SharedArrayBuffer(0);
let used = 0;

/** A zeroed array that other threads can read without a copy. */
export function slabArray<T>(type: ArrayType<T>, length: number): T {
  const bytes = (length * type.BYTES_PER_ELEMENT + 7) & ~7;
  if (bytes > SLAB_BYTES / 4) return new type(new SharedArrayBuffer(bytes), 0, length);
  if (used + bytes > slab.byteLength) [slab, used] = [new SharedArrayBuffer(SLAB_BYTES), 0];
  used += bytes;
  return new type(slab, used - bytes, length);
}

export function slabCopy<T extends { set(values: ArrayLike<number>): void }>(
  type: ArrayType<T>,
  values: ArrayLike<number>,
): T {
  const copy = slabArray(type, values.length);
  copy.set(values);
  return copy;
}
