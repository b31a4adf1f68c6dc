// Two words stand together beside many candidates. So the pairs that are most alike are found once,
// and a word's most similar later one is nearly always in such a pair with it.
import { range, sharedArray, sum } from '../support/arrays';
import type { ContextWords } from './context-words';
import { BATCH, NeighbourKernel } from './neighbour-kernel';
import { type Share, WHOLE } from './pair-sums';
import type { Vectors } from './vectors';

/** The close pairs in which one word at least is common. Each is in the list of its rarer word. */
export interface NearestWords {
  /** The number of common words. They have the first rows. */
  common: number;
  /** For each row: where its list starts and ends. After those, where the last list ends. */
  spans: Uint32Array;
  /** For each pair: the commoner word's row, and the cosine. */
  others: Uint16Array;
  cosines: Float32Array;
  /** For each row: no such pair of it with a greater cosine is left out, unless it is `cutShort`. */
  ceilings: Float32Array;
  cutShort: Uint8Array;
}

/** A list is read so many pairs at a step. Its last step is filled up with the row `common`. */
export const LIST_STEP = 4;

/** Comparing two rare words beside one candidate costs about as much as listing so many pairs. */
const RARE_COST = 2;
const MAX_COMMON = 2 ** 16 - 1;
/** The lists have room for so many pairs a word, which is three or four times the usual. */
const ROOM = 400;

/** A word is compared with a sample of the common ones, in groups, to see what is close for it. */
const GROUPS = 8;
/** One pair in about twice this many is listed, or fewer where there are many common words. */
const MIN_GROUP = 40;
const COMMON_FOR_EACH_IN_GROUP = 128;
/** A prime above `MAX_COMMON`, which spreads the sample over all. */
const SAMPLE_STEP = 104_729;

/** How many words to count as common, for the least work in all. */
export function countCommon(lists: Pick<ContextWords, 'comparisons'>[]): number {
  const height = lists[0].comparisons.length;
  const all = sum(lists.map(({ comparisons }) => sum(comparisons)));
  let best = { common: 0, cost: Infinity };
  for (let common = 0, rare = all; common <= Math.min(height, MAX_COMMON); common++) {
    const cost = common * (height - common / 2) + (RARE_COST * rare ** 2) / all;
    if (cost < best.cost) best = { common, cost };
    for (let i = 0; i < lists.length; i++) rare -= lists[i].comparisons[common];
  }
  return best.common;
}

/** Lists for `listNearest` to fill. */
export function emptyLists(height: number, common: number, room = ROOM * height): NearestWords {
  return {
    common,
    spans: sharedArray(Uint32Array, 2 * height + 1),
    // Only the pages that get written take up memory.
    others: sharedArray(Uint16Array, room),
    cosines: sharedArray(Float32Array, room),
    ceilings: sharedArray(Float32Array, height),
    cutShort: sharedArray(Uint8Array, height),
  };
}

/** Filled lists, without the room that they did not need. */
export function trimmed(nearest: NearestWords): NearestWords {
  const { spans, others, cosines } = nearest;
  const end = spans.at(-1);
  return { ...nearest, others: others.subarray(0, end), cosines: cosines.subarray(0, end) };
}

/** Fills a share of the lists. */
export function listNearest(nearest: NearestWords, vectors: Vectors, share: Share = WHOLE): void {
  const { common, ceilings } = nearest;
  if (common === 0) return;
  const height = ceilings.length;
  const isOurs = (first: number): boolean => (first / BATCH) % share.of === share.index;
  const firsts = range(Math.ceil(height / BATCH)).map((batch) => batch * BATCH);
  const group = Math.max(MIN_GROUP, Math.round(common / COMMON_FOR_EACH_IN_GROUP));
  const kernel = new NeighbourKernel(vectors, Math.max(common, GROUPS * group));
  const multiply = (first: number, columns: number): number => {
    const count = Math.min(BATCH, height - first);
    for (let i = 0; i < count; i++) kernel.batch[i] = first + i;
    kernel.multiply(count, 0, columns);
    return count;
  };

  const limits = new Int16Array(height);
  for (let i = 0; i < GROUPS * group; i++) kernel.columns[i] = (i * SAMPLE_STEP) % common;
  for (const first of firsts.filter((first) => first < common || isOurs(first))) {
    const count = multiply(first, GROUPS * group);
    for (let i = 0; i < count; i++) limits[first + i] = limitOf(kernel, i, group);
  }

  kernel.columns.set(range(common));
  kernel.limits.set(limits.subarray(0, common));
  for (const first of firsts.filter(isOurs)) {
    const count = multiply(first, Math.min(first + BATCH, common));
    for (let i = 0, row = first; i < count; i++, row++) {
      ceilings[row] = kernel.ceiling(limits[row]);
      addList(nearest, row, kernel, kernel.pickEither(i, Math.min(row, common), limits[row]));
    }
  }
}

/** The mean of the greatest rough product in each group, but for the top one, which may be itself. */
function limitOf(kernel: NeighbourKernel, index: number, group: number): number {
  let total = 0;
  let greatest = 0;
  for (let from = 0; from < GROUPS * group; from += group) {
    const top = kernel.greatestRough(index, from, from + group);
    total += top;
    greatest = Math.max(greatest, top);
  }
  return Math.round((total - greatest) / (GROUPS - 1));
}

function addList(nearest: NearestWords, row: number, kernel: NeighbourKernel, count: number): void {
  const { spans, others, cosines, cutShort } = nearest;
  const picked = kernel.picked.subarray(0, count);
  const padded = LIST_STEP * Math.ceil(count / LIST_STEP);
  const start = Atomics.add(spans, spans.length - 1, padded);
  if (start + padded > others.length) {
    for (const word of [row, ...picked]) cutShort[word] = 1;
    return;
  }
  others.set(picked, start);
  others.fill(nearest.common, start + count, start + padded);
  cosines.set(kernel.cosines.subarray(0, count), start);
  spans[2 * row] = start;
  spans[2 * row + 1] = start + count;
}
