// AssemblyScript. Rough products pick out the few that are worth an exact one.
//
// A unit vector's numbers are kept in 24 bits, which is a float's precision. The upper 16 make the
// rough vector, and the lower 8 the fine one. `width` is their length, a multiple of 8. A table holds
// one vector's rough products, in 16 bits.

/** Writes the rough and the fine part of so many floats. */
export function split(floats: usize, count: usize, rough: usize, fine: usize): void {
  for (const end = fine + count; fine < end; floats += 16, rough += 8, fine += 4) {
    const scaled = f32x4.nearest(f32x4.mul(v128.load(floats), f32x4.splat(32767 * 256)));
    const whole = i32x4.trunc_sat_f32x4_s(scaled);
    const upper = i32x4.shr_s(i32x4.add(whole, i32x4.splat(128)), 8);
    const lower = i32x4.sub(whole, i32x4.shl(upper, 8));
    const both = i16x8.narrow_i32x4_s(lower, upper);
    v128.store64_lane(rough, both, 1);
    v128.store32_lane(fine, i8x16.narrow_i16x8_s(both, both), 0);
  }
}

/**
 * Writes a table, `stride` bytes after the last, for each of `count` rows listed at `batch`. Both
 * lists are read past their ends: the batch by up to three rows, and the columns by one.
 */
// prettier-ignore
export function roughProducts(
  rough: usize, width: usize, batch: usize, count: usize, columns: usize, columnsEnd: usize,
  woven: usize, tables: usize, stride: usize,
): void {
  const size = width * 2;
  // Four vectors take turns, 16 bytes each, so that one pointer runs through them all.
  for (let i: usize = 0; i < count; i++) {
    let from = rough + load<usize>(batch + 4 * i) * size;
    let to = woven + (i & ~3) * size + 16 * (i & 3);
    for (const end = from + size; from < end; from += 16, to += 64) v128.store(to, v128.load(from));
  }
  for (; columns < columnsEnd; columns += 8, tables += 4) {
    const left = rough + load<usize>(columns) * size;
    const right = rough + load<usize>(columns, 4) * size;
    for (let i: usize = 0; i < count; i += 4) {
      inline.always(fourByTwo(woven + i * size, left, right, size, tables + i * stride, stride));
    }
  }
}

// prettier-ignore
function fourByTwo(four: usize, left: usize, right: usize, size: usize, out: usize, stride: usize): void {
  let a0 = i32x4.splat(0), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
  const end = left + size;
  do {
    const x = v128.load(left), y = v128.load(right);
    const a = v128.load(four);
    a0 = addProducts(a0, a, x);
    a1 = addProducts(a1, a, y);
    const b = v128.load(four, 16);
    b0 = addProducts(b0, b, x);
    b1 = addProducts(b1, b, y);
    const c = v128.load(four, 32);
    c0 = addProducts(c0, c, x);
    c1 = addProducts(c1, c, y);
    const d = v128.load(four, 48);
    d0 = addProducts(d0, d, x);
    d1 = addProducts(d1, d, y);
    four += 64;
    left += 16;
    right += 16;
  } while (left < end);
  const first = i32x4.shr_s(inline.always(totals(a0, a1, b0, b1)), 16);
  const second = i32x4.shr_s(inline.always(totals(c0, c1, d0, d1)), 16);
  const eight = i16x8.narrow_i32x4_s(first, second);
  v128.store32_lane(out, eight, 0);
  v128.store32_lane(out + stride, eight, 1);
  v128.store32_lane(out + 2 * stride, eight, 2);
  v128.store32_lane(out + 3 * stride, eight, 3);
}

function addProducts(sums: v128, a: v128, b: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(a, b));
}

/** The sum of the lanes of each. */
function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(i32x4.shuffle(c, d, 0, 4, 1, 5), i32x4.shuffle(c, d, 2, 6, 3, 7));
  return i32x4.add(i64x2.shuffle(ab, cd, 0, 2), i64x2.shuffle(ab, cd, 1, 3));
}

/** The greatest of some rough products, and at least 0. */
export function greatestRough(table: usize, count: i32): i32 {
  let top = i16x8.splat(0);
  for (; count > 8; count -= 8, table += 16) top = i16x8.max_s(top, v128.load(table));
  const isLeft = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>count));
  top = i16x8.max_s(top, v128.and(v128.load(table), isLeft));
  top = i16x8.max_s(top, i32x4.shuffle(top, top, 2, 3, 0, 1));
  top = i16x8.max_s(top, i32x4.shuffle(top, top, 1, 0, 3, 2));
  return max<i32>(i16x8.extract_lane_s(top, 0), i16x8.extract_lane_s(top, 1));
}

/**
 * Copies those of the listed rows whose rough products exceed `limit`, or their own in a table of
 * `limits` unless that is 0, and gives their number.
 */
export function listAbove(
  table: usize,
  list: usize,
  count: usize,
  limit: i16,
  limits: usize,
  out: usize,
): usize {
  const forAll = i16x8.splat(limit);
  let end = out;
  for (let first: usize = 0; first < count; first += 32) {
    let hits = 0;
    for (let i = first; i < first + 32; i += 8) {
      const lowest = limits ? i16x8.min_s(forAll, v128.load(limits + 2 * i)) : forAll;
      hits |= i16x8.bitmask(i16x8.gt_s(v128.load(table + 2 * i), lowest)) << (<i32>i);
    }
    for (; hits && first + ctz(hits) < count; hits &= hits - 1, end += 4) {
      store<u32>(end, load<u32>(list + 4 * (first + ctz(hits))));
    }
  }
  return (end - out) / 4;
}

/** Writes the cosines of one row with those that are listed. Two fine parts add too little to count. */
// prettier-ignore
export function exactProducts(
  rough: usize, fine: usize, width: usize, row: usize, list: usize, count: usize, out: usize,
): void {
  for (const last = list + 4 * count; list < last; list += 4, out += 4) {
    let upper = i32x4.splat(0), lower = upper;
    let own = row * width, other = load<usize>(list) * width;
    for (const end = own + width; own < end; own += 8, other += 8) {
      const a = v128.load(rough + 2 * own), b = v128.load(rough + 2 * other);
      upper = addProducts(upper, a, b);
      lower = i32x4.add(lower, addProducts(
        i32x4.dot_i16x8_s(a, v128.load8x8_s(fine + other)), b, v128.load8x8_s(fine + own),
      ));
    }
    const sums = inline.always(totals(upper, lower, upper, lower));
    const product = <f64>i32x4.extract_lane(sums, 0) + <f64>i32x4.extract_lane(sums, 1) / 256;
    store<f32>(out, <f32>(product * (1.0 / (32767 * 32767))));
  }
}
