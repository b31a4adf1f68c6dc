import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agreement } from '../../../server/scores/agreement';
import { baselines } from '../../../server/scores/baselines';
import {
  addToCentre,
  cohesiveness,
  similarityOf,
  sumsOfChange,
} from '../../../server/scores/cohesiveness';
import { signedRows, transpose, unitRows } from '../../../server/scores/matrix';
import { addSums, crossSums, pairSums, termSideSums } from '../../../server/scores/pair-sums';
import { range, tally } from '../../../server/support/arrays';
import { about, wordScores } from '../../support/method';

const WIDTH = 12;
const RUNS = { seed: 1, numRuns: 150 };
const document = fc.array(fc.nat(WIDTH - 1), { minLength: 1, maxLength: 15 });
const corpus = fc.array(document, { maxLength: 14, size: 'max' });

const DEGENERATE: [number[][]][] = [
  [[]],
  [[[0]]],
  [[[0], [0]]],
  [[[0], [1], [2]]],
  [range(2).map((i) => [i, 5, 5])],
  [range(40).map(() => [0, 1, 1, 2, 3, 3, 3])],
  [range(5).map((i) => [i, 11])],
];

const plain = (_: number, count: number) => count;
const weighted = (term: number, count: number) => (1 + Math.log(count)) * (0.01 + (term % 3));

function countsOf(words: number[]) {
  const counts = new Map<number, number>();
  for (const word of words) tally(counts, word);
  return {
    offsets: Uint32Array.of(0, counts.size),
    terms: Int32Array.from(counts.keys()),
    counts: Uint32Array.from(counts.values()),
  };
}

function expectScores(documents: number[][], sums, centre: Float64Array, weigh = plain) {
  const counts = baselines(documents.map(countsOf), WIDTH);
  const similarity = similarityOf(centre, sums.squares, documents.length);
  const z = cohesiveness(sums, counts.documentCounts, similarity);
  const orNull = (value: number) => (Number.isNaN(value) ? null : value);
  expect({
    documents: counts.documents,
    mean: orNull(similarity.mean),
    sd: orNull(similarity.sd),
    words: [...new Set(documents.flat())].map((term) => ({
      term,
      documents: counts.documentCounts[term],
      cohesiveness: orNull(z[term]),
      tfidf: counts.tfidf[term],
      bm25: counts.bm25[term],
    })),
  }).toEqual(about(wordScores(documents, weigh)));
}

describe.each([
  ['from the terms’ side', termSideSums],
  ['from the documents’ side', crossSums],
  ['from the cheaper side', pairSums],
])('scores summed %s', (_, sumsOf) => {
  test.each([
    ['counts', plain, 1],
    ['counts, in three shares', plain, 3],
    ['weights', weighted, 2],
  ])('equal those over all pairs, with %s', async (_, weigh, of) => {
    const property = fc.property(corpus, (documents) => {
      const rows = transpose(transpose(unitRows(documents.map(countsOf), WIDTH, weigh)));
      const shares = range(of).map((index) => sumsOf(rows, transpose(rows), { index, of }));
      const centre = new Float64Array(WIDTH);
      addToCentre(centre, rows);
      expectScores(documents, addSums(shares, WIDTH), centre, weigh);
    });
    await fc.assert(property, { ...RUNS, numRuns: 50, examples: DEGENERATE });
  });
});

test('deltas lead to the scores of the new corpus, edit after edit', async () => {
  const edit = fc.record({ remove: fc.nat(4), add: fc.array(document, { maxLength: 3 }) });
  const property = fc.property(corpus, fc.array(edit, { maxLength: 5 }), (first, edits) => {
    let documents = first;
    const start = unitRows(first.map(countsOf), WIDTH, plain);
    const postings = [transpose(start)];
    let sums = pairSums(transpose(postings[0]), postings[0]);
    const centre = new Float64Array(WIDTH);
    addToCentre(centre, start);
    for (const { remove, add } of edits) {
      const removed = documents.slice(0, remove).map(countsOf);
      const rows = signedRows({ removed, added: add.map(countsOf) }, WIDTH, plain);
      sums = addSums([sums, ...sumsOfChange(rows, postings)], WIDTH);
      addToCentre(centre, rows);
      postings.push(transpose(rows));
      documents = [...documents.slice(remove), ...add];
      expectScores(documents, sums, centre);
    }
  });
  await fc.assert(property, RUNS);
});

test('G(r) is the share that two top lists have in common', async () => {
  const ranking = fc.shuffledSubarray(range(20), { minLength: 20 });
  const property = fc.property(ranking, ranking, fc.nat(30), (one, other, depth) => {
    const expected = range(Math.min(depth, 20)).map((index) => {
      const r = index + 1;
      return one.slice(0, r).filter((item) => other.slice(0, r).includes(item)).length / r;
    });
    expect(agreement(one, other, depth)).toEqual(expected);
  });
  await fc.assert(property, RUNS);
});
