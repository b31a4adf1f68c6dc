// AssemblyScript. Pointers and sizes are in bytes, and a vector's size is a multiple of 32.

/** The products of one vector with four whose rows are listed. Past `last`, that row is repeated. */
export function fourDots(vectors: usize, size: usize, row: usize, list: usize, last: usize): v128 {
  const own = vectors + row * size;
  const a = vectors + load<usize>(list) * size;
  const b = vectors + load<usize>(min(list + 4, last)) * size;
  const c = vectors + load<usize>(min(list + 8, last)) * size;
  const d = vectors + load<usize>(min(list + 12, last)) * size;
  let sumA = f32x4.splat(0);
  let sumB = sumA;
  let sumC = sumA;
  let sumD = sumA;
  for (let at: usize = 0; at < size; at += 32) {
    const low = v128.load(own + at);
    const high = v128.load(own + at, 16);
    sumA = f32x4.add(sumA, inline.always(eightProducts(low, high, a + at)));
    sumB = f32x4.add(sumB, inline.always(eightProducts(low, high, b + at)));
    sumC = f32x4.add(sumC, inline.always(eightProducts(low, high, c + at)));
    sumD = f32x4.add(sumD, inline.always(eightProducts(low, high, d + at)));
  }
  return addNeighbours(addNeighbours(sumA, sumB), addNeighbours(sumC, sumD));
}

function eightProducts(low: v128, high: v128, other: usize): v128 {
  return f32x4.add(f32x4.mul(low, v128.load(other)), f32x4.mul(high, v128.load(other, 16)));
}

function addNeighbours(a: v128, b: v128): v128 {
  return f32x4.add(f32x4.shuffle(a, b, 0, 2, 4, 6), f32x4.shuffle(a, b, 1, 3, 5, 7));
}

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
