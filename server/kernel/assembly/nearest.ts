// AssemblyScript. Rough products, of 16-bit integers, pick out the few that are worth an exact one.
//
// Rough vectors lie in blocks of eight. A block has 32 bytes for each two dimensions: those two
// numbers of each of its vectors in turn. A table holds one vector's rough products, in 16 bits.
import { fourDots } from './similarity';

/** Writes blocks of the vectors whose rows are listed. */
export function roughen(vectors: usize, size: usize, list: usize, count: usize, out: usize): void {
  for (let i: usize = 0; i < count; i++) {
    let from = vectors + load<usize>(list + 4 * i) * size;
    let to = out + (i >> 3) * 4 * size + 4 * (i & 7);
    for (const end = from + size; from < end; from += 32, to += 128) {
      const low = rounded(from);
      const high = rounded(from + 16);
      const eight = i16x8.shuffle(low, high, 0, 2, 4, 6, 8, 10, 12, 14);
      v128.store32_lane(to, eight, 0);
      v128.store32_lane(to, eight, 1, 32);
      v128.store32_lane(to, eight, 2, 64);
      v128.store32_lane(to, eight, 3, 96);
    }
  }
}

/** Adding 1.5 × 2²³ rounds a float to a whole number, which is then its low bits. */
function rounded(at: usize): v128 {
  return f32x4.add(f32x4.mul(v128.load(at), f32x4.splat(32767)), f32x4.splat(12582912));
}

/** Writes a table, `stride` bytes after the last, for each of `count` rough vectors at `own`. */
export function roughProducts(
  own: usize,
  count: usize,
  blocks: usize,
  blocksEnd: usize,
  blockSize: usize,
  tables: usize,
  stride: usize,
): void {
  for (; blocks < blocksEnd; blocks += blockSize, tables += 16) {
    for (let first: usize = 0; first < count; first += 4) {
      const four = own + (first >> 3) * blockSize + 4 * (first & 7);
      inline.always(fourByEight(four, blocks, blockSize, tables + first * stride, stride));
    }
  }
}

function fourByEight(four: usize, block: usize, blockSize: usize, out: usize, stride: usize): void {
  let a0 = i32x4.splat(0);
  let a1 = a0;
  let b0 = a0;
  let b1 = a0;
  let c0 = a0;
  let c1 = a0;
  let d0 = a0;
  let d1 = a0;
  for (const end = block + blockSize; block < end; block += 32, four += 32) {
    const low = v128.load(block);
    const high = v128.load(block, 16);
    const a = v128.load32_splat(four);
    a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, low));
    a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, high));
    const b = v128.load32_splat(four, 4);
    b0 = i32x4.add(b0, i32x4.dot_i16x8_s(b, low));
    b1 = i32x4.add(b1, i32x4.dot_i16x8_s(b, high));
    const c = v128.load32_splat(four, 8);
    c0 = i32x4.add(c0, i32x4.dot_i16x8_s(c, low));
    c1 = i32x4.add(c1, i32x4.dot_i16x8_s(c, high));
    const d = v128.load32_splat(four, 12);
    d0 = i32x4.add(d0, i32x4.dot_i16x8_s(d, low));
    d1 = i32x4.add(d1, i32x4.dot_i16x8_s(d, high));
  }
  v128.store(out, upperHalves(a0, a1));
  v128.store(out + stride, upperHalves(b0, b1));
  v128.store(out + 2 * stride, upperHalves(c0, c1));
  v128.store(out + 3 * stride, upperHalves(d0, d1));
}

function upperHalves(low: v128, high: v128): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_s(low, 16), i32x4.shr_s(high, 16));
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

/** Writes the exact products of one vector with those that are listed, and up to three more. */
export function exactProducts(
  vectors: usize,
  size: usize,
  row: usize,
  list: usize,
  count: usize,
  out: usize,
): void {
  for (const end = list + count * 4; list < end; list += 16, out += 16) {
    v128.store(out, inline.always(fourDots(vectors, size, row, list, end - 4)));
  }
}
