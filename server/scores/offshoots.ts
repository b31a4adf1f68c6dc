import type { Pace } from '../support/pace';

const WITHIN_WORD = /^\w\w$/;
/** One character starts all sorts of words. */
const SHORTEST_STEM = 2;

/**
 * For each of `terms`, how many of the words in use start with it. A body coins words on what it
 * works on: 児童相談所設置, "decorator metadata".
 */
export async function countOffshoots(
  names: string[],
  mentions: Uint32Array,
  terms: number[],
  pace: Pace,
): Promise<Uint32Array> {
  const termOf = new Map(terms.map((term) => [names[term], term]));
  const offshoots = new Uint32Array(names.length);
  for (let word = 0; word < names.length; word++) {
    const name = mentions[word] > 0 ? names[word] : '';
    for (let end = SHORTEST_STEM; end < name.length; end++) {
      if (name.charCodeAt(end) < 0x80 && WITHIN_WORD.test(name.slice(end - 1, end + 1))) continue;
      const stem = termOf.get(name.slice(0, end));
      if (stem !== undefined) offshoots[stem]++;
    }
    if (word % 1000 === 0) await pace();
  }
  return offshoots;
}
