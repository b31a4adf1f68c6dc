// The built-in embedder: a stretch of text is the weighted mean of its words' vectors.
import { CONTINUED } from '../../corpus/file';
import { addScaled, normaliseRows, rowOf, zeroRows } from '../../scores/clustering/rows';
import type { Vectors } from '../../scores/vectors';
import { countUpTo, startOf, sum } from '../../support/arrays';
import { memoized } from '../../support/memo';
import { mapPaced, type Pace } from '../../support/pace';
import { Trait } from '../../terms/types';
import type { Analysis } from '../analysis';
import { fragmentTokens } from '../queries/fragments';
import type { Hit } from '../queries/hits';
import type { View } from '../view';
import { WeightedSum } from './weighted-sum';

/** A word that makes up this share of the folder counts half as much as a rare one. */
const COMMON_SHARE = 2e-4;
/** What a verb or other context word is worth beside a term. */
const CONTEXT_WEIGHT = 0.3;
/** Surroundings reach this many words to each side, and at `HALF_DISTANCE` a word counts half. */
const SURROUNDING_WORDS = 60;
const HALF_DISTANCE = 10;

/** Calls `add` with each token that belongs to a mention's text, and how much it counts. */
type Reader = (hit: Hit, add: (token: number, weight: number) => void) => void;

/** For each mention: its fragment's vector. */
export function fragmentMeans(view: View, hits: Hit[], pace: Pace): Promise<Vectors> {
  return meansOf(view, hits, pace, (hit, add) => {
    for (const token of fragmentTokens(view, hit)) add(token, 1);
  });
}

/**
 * For each mention: the vector of the talk around it, without the `own` words. Ten words often
 * don't say which effort is meant, and the sentences nearby do.
 */
export function surroundingMeans(
  view: View,
  hits: Hit[],
  own: Set<number>,
  pace: Pace,
): Promise<Vectors> {
  const isOwn = new Uint8Array(view.width);
  for (const term of own) isOwn[term] = 1;
  return meansOf(view, hits, pace, (hit, add) => {
    const { entry, terms, leftOut } = hit.file;
    const { sentenceEnd } = entry.tokens;
    const [first, end] = sentencesAround(hit);
    const from = Math.max(startOf(sentenceEnd, first), hit.token - SURROUNDING_WORDS);
    const to = Math.min(startOf(sentenceEnd, end), hit.token + SURROUNDING_WORDS + 1);
    for (let token = from, sentence = countUpTo(sentenceEnd, from); token < to; token++) {
      if (token === sentenceEnd[sentence]) sentence++;
      if (leftOut[sentence] || terms[token] === CONTINUED || isOwn[terms[token]]) continue;
      add(token, 1 / (1 + Math.abs(token - hit.token) / HALF_DISTANCE));
    }
  });
}

/** The sentences of a mention's meeting or, among posts, of its post. */
function sentencesAround({ file: { entry }, sentence }: Hit): [first: number, end: number] {
  const { utteranceEnd } = entry.tokens;
  if (entry.records) {
    const utterance = countUpTo(utteranceEnd, sentence);
    return [startOf(utteranceEnd, utterance), utteranceEnd[utterance]];
  }
  const meeting = entry.meetings.find(({ endSentence }) => sentence < endSentence)!;
  return [meeting.firstSentence, meeting.endSentence];
}

async function meansOf(view: View, hits: Hit[], pace: Pace, read: Reader): Promise<Vectors> {
  const vectors = view.analysis.vectors!;
  const { rarity, centre } = wordStatistics(view.analysis);
  const means = zeroRows(hits.length, vectors.dimensions, SharedArrayBuffer);
  const words = new WeightedSum(vectors, 2 * SURROUNDING_WORDS + 1);
  await mapPaced(hits, pace, (hit, index) => {
    const { terms } = hit.file;
    const { traits } = hit.file.entry.tokens;
    let total = 0;
    read(hit, (token, nearness) => {
      const row = vectors.rowOf[terms[token]] ?? -1;
      if (row < 0) return;
      const weight = nearness * rarity[row] * roleWeight(traits[token]);
      words.add(row, weight);
      total += weight;
    });
    const mean = rowOf(means, index);
    mean.set(words.take());
    // Less what all text shares, so that unrelated texts have a cosine near 0.
    addScaled(mean, centre, -total);
    normaliseRows({ dimensions: mean.length, values: mean });
  });
  return means;
}

/** Each vector's weight, and the mean of the whole folder's text. */
const wordStatistics = memoized(({ files, vectors }: Analysis) => {
  const { rowOf: rows, dimensions, values } = vectors!;
  const counts = new Float64Array(values.length / dimensions);
  const weighted = new Float64Array(counts.length);
  for (const { terms, entry } of files) {
    const { traits } = entry.tokens;
    for (let token = 0; token < terms.length; token++) {
      if (terms[token] === CONTINUED || !(rows[terms[token]] >= 0)) continue;
      counts[rows[terms[token]]]++;
      weighted[rows[terms[token]]] += roleWeight(traits[token]);
    }
  }
  const common = COMMON_SHARE * sum(counts);
  const rarity = counts.map((count) => common / (common + count));
  const weights = weighted.map((count, row) => count * rarity[row]);
  const total = sum(weights) || 1;
  const centre = new Float32Array(dimensions);
  weights.forEach((weight, row) => addScaled(centre, rowOf(vectors!, row), weight / total));
  return { rarity, centre };
});

function roleWeight(traits: number): number {
  return traits & Trait.Term ? 1 : CONTEXT_WEIGHT;
}
