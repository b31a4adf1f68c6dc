import type { Stream } from '../corpus/stream';
import { sharedArray } from '../support/arrays';

/** The words that are used at least `least` times, commonest first. */
export function commonestWords(counts: Uint32Array, least: number): number[] {
  const words: number[] = [];
  counts.forEach((count, word) => count >= least && words.push(word));
  return words.sort((a, b) => counts[b] - counts[a]);
}

/**
 * How much each word tells about a context: an IDF, raised for words of some `burstiness`. A word
 * used once can't be shared, so it has 0.
 */
export function contextWeights(
  counts: Uint32Array,
  documents: number,
  burstiness?: Float32Array,
): Float32Array {
  const weights = sharedArray(Float32Array, counts.length);
  counts.forEach((count, word) => {
    const topical = burstiness ? Math.sqrt(0.1 + burstiness[word]) : 1;
    if (count > 1) weights[word] = topical * Math.log(1 + documents / count);
  });
  return weights;
}

export function wordCounts({ words, vocabularySize }: Stream): Uint32Array {
  const counts = new Uint32Array(vocabularySize);
  for (let at = 0; at < words.length; at++) counts[words[at] >> 1]++;
  return counts;
}
