// AssemblyScript. Pointers and sizes are in bytes, and a vector's size is a multiple of 32.

/** Adds `factor` times one vector to another. */
function addScaled(target: usize, source: usize, factor: f32, size: usize): void {
  const factors = f32x4.splat(factor);
  for (const end = target + size; target < end; target += 32, source += 32) {
    const low = f32x4.mul(factors, v128.load(source));
    const high = f32x4.mul(factors, v128.load(source, 16));
    v128.store(target, f32x4.add(v128.load(target), low));
    v128.store(target, f32x4.add(v128.load(target, 16), high), 16);
  }
}

/** Adds to `out` a sparse matrix, or its transpose, times a dense one whose rows are `size` long. */
export function multiplySparse(
  offsets: usize,
  columns: usize,
  values: usize,
  height: usize,
  transposed: bool,
  dense: usize,
  out: usize,
  size: usize,
): void {
  for (let row: usize = 0; row < height; row++) {
    const end = load<u32>(offsets + row * 4, 4);
    for (let cell = load<u32>(offsets + row * 4); cell < end; cell++) {
      const column = <usize>load<u32>(columns + cell * 4);
      const target = out + (transposed ? column : row) * size;
      const source = dense + (transposed ? row : column) * size;
      inline.always(addScaled(target, source, load<f32>(values + cell * 4), size));
    }
  }
}
