import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contextWords } from '../../../server/scores/context-words';
import { ContextComparer } from '../../../server/scores/date-contexts';
import { drift, MIN_DRIFT_DATES } from '../../../server/scores/drift';
import { LOWEST_DRIFT } from '../../../server/scores/drift-gate';
import { learnVectors } from '../../../server/scores/learn-vectors';
import {
  countCommon,
  emptyLists,
  listNearest,
  trimmed,
} from '../../../server/scores/nearest-words';
import { occurrencesOf } from '../../../server/scores/occurrences';
import { smr, smrPairs } from '../../../server/scores/smr';
import { range, sum } from '../../../server/support/arrays';
import { seededRandom } from '../../../server/support/random';
import * as method from '../../support/method';

type Text = method.Text<number>;

const WIDTH = 16;
const TERMS = range(WIDTH);
const RUNS = { seed: 2, numRuns: 60 };

const textsOver = (days: fc.Arbitrary<number>, maxLength: number) =>
  fc.array(
    fc.record({
      words: fc.array(fc.nat(WIDTH - 1), { minLength: 1, maxLength: 16, size: 'max' }),
      day: fc.option(days, { freq: 10 }),
    }),
    { maxLength, size: 'max' },
  );

function streamOf(texts: Text[], vocabularySize = WIDTH) {
  const sorted = texts.toSorted((a, b) => (a.day ?? 1e9) - (b.day ?? 1e9));
  let end = 0;
  return {
    words: Int32Array.from(sorted.flatMap(({ words }) => words.map((word) => 2 * word + 1))),
    documentEnd: Uint32Array.from(sorted, ({ words }) => (end += words.length)),
    documentDay: Float64Array.from(sorted, ({ day }) => day ?? NaN),
    vocabularySize,
  };
}

/** Every fifth word has no vector, and rows are not in the words' order. */
function randomVectors(dimensions: number) {
  const random = seededRandom(dimensions);
  const words = TERMS.filter((word) => word % 5 !== 4).reverse();
  const byWord = new Map(words.map((word) => [word, range(dimensions).map(() => random() - 0.5)]));
  const units = [...byWord.values()].flatMap((row) => row.map((x) => x / Math.hypot(...row)));
  const rowOf = Int32Array.from(TERMS, (word) => words.indexOf(word));
  return { byWord, vectors: { dimensions, values: Float32Array.from(units), rowOf } };
}

describe('SMR', () => {
  const DEGENERATE: [Text[]][] = [
    [[]],
    [[{ words: [0], day: 1 }]],
    [[{ words: [0, 1, 2], day: null }]],
    [range(3).map((i) => ({ words: [0, i + 1, i + 5], day: 7 }))],
    [range(30).map((day) => ({ words: [0, 1, 2, 3], day }))],
    [range(3).map((day) => ({ words: [0, 0, 0, 4, 9], day }))],
  ];
  const days = fc.oneof(fc.nat(5), fc.integer({ min: -40_000, max: 40_000 }));

  test.each([
    [3, 1],
    [64, 2],
    [300, 3],
  ])('equals its definition in %i dimensions and %i shares', async (dimensions, of) => {
    const { byWord, vectors } = randomVectors(dimensions);
    const property = fc.property(textsOver(days, 12), (texts) => {
      const stream = streamOf(texts);
      const lists = [TERMS.slice(0, 7), TERMS.slice(7)].map((terms) =>
        contextWords(stream, occurrencesOf(stream, terms, 'mentions'), vectors),
      );
      const nearest = emptyLists(byWord.size, countCommon(lists));
      for (const index of range(of)) listNearest(nearest, vectors, { index, of });
      const expected = TERMS.map((term) => method.smr(texts, term, byWord));
      expect(lists.flatMap((list) => [...smr(list, vectors, nearest)])).toEqual(
        method.about(expected, 1e-5),
      );
    });
    await fc.assert(property, {
      ...RUNS,
      numRuns: dimensions > 100 ? 15 : 50,
      examples: DEGENERATE,
    });
  });

  // Vectors that differ by less than their rough copies can tell must not be mistaken for each other.
  test.each([1, 1e-3, 0])('is the same whichever pairs are listed, spread by %d', (spread) => {
    const [height, dimensions, random] = [601, 21, seededRandom(3)];
    const centres = range(3).map(() => range(dimensions).map(() => random() - 0.5));
    const rows = range(height).map((row) =>
      centres[row % 3].map((x) => x + spread * (random() - 0.5)),
    );
    const values = Float32Array.from(rows.flatMap((row) => row.map((x) => x / Math.hypot(...row))));
    const vectors = { dimensions, values, rowOf: Int32Array.from(range(height)) };
    const texts = range(400).map((day) => ({
      day,
      words: range(20).map(() => Math.floor(height * random() ** 2)),
    }));
    const stream = streamOf(texts, height);
    const list = contextWords(stream, occurrencesOf(stream, range(height), 'mentions'), vectors);
    // Every pair is taken exactly for these.
    const expected = range(height).map((candidate) => {
      const [rows, later] = [list.rows, list.later].map((all) =>
        all.subarray(list.offsets[candidate], list.offsets[candidate + 1]),
      );
      const pairs = smrPairs({ ...list, rows, later }, vectors, new Set(rows));
      return sum(pairs.map(({ similarity }) => similarity)) / (rows.length || 1);
    });
    // With no common words, some, or all; and with room for few of the lists.
    for (const [common, room] of [[0], [3], [203], [height], [203, 100]]) {
      const nearest = emptyLists(height, common, room);
      for (const index of range(2)) listNearest(nearest, vectors, { index, of: 2 });
      if (spread === 1) {
        expect(nearest.spans.at(-1)! > height).toBe(common > 3);
        expect(nearest.cutShort.includes(1)).toBe(room !== undefined);
      }
      expect([...smr(list, vectors, trimmed(nearest))]).toEqual(expected);
    }
  });

  test('is the mean of the pairs that explain it', async () => {
    const { byWord, vectors } = randomVectors(8);
    const property = fc.property(textsOver(days, 12), (texts) => {
      const stream = streamOf(texts);
      const list = contextWords(stream, occurrencesOf(stream, [0], 'mentions'), vectors);
      const pairs = smrPairs(list, vectors, new Set(list.rows));
      expect(sum(pairs.map(({ similarity }) => similarity))).toBeCloseTo(
        method.smr(texts, 0, byWord) * list.rows.length,
        4,
      );
    });
    await fc.assert(property, RUNS);
  });
});

describe('drift', () => {
  const weights = Float32Array.from(TERMS, (word) => (word % 4) / 2);
  const driftsOf = (texts: Text[], idf = weights) => {
    const stream = streamOf(texts, idf.length);
    const comparer = new ContextComparer(stream, occurrencesOf(stream, TERMS, 'mentions'), idf);
    return TERMS.map((term) => drift(comparer.compare(term)));
  };

  test('equals its definition', async () => {
    const property = fc.property(textsOver(fc.nat(40), 45), (texts) => {
      const expected = TERMS.map((term) => {
        const { dates, drift } = method.drift(texts, term, (word) => weights[word]);
        return dates < MIN_DRIFT_DATES ? null : drift;
      });
      expect(driftsOf(texts)).toEqual(method.about(expected, 1e-5));
    });
    await fc.assert(property, { ...RUNS, numRuns: 30 });
  });

  test('is 0 where the context is always the same, or there is none', () => {
    expect(driftsOf(range(20).map((day) => ({ words: [0, 1, 2], day })))[0]).toBe(0);
    expect(driftsOf(range(20).map((day) => ({ words: [0], day })))[0]).toBe(0);
  });

  test.each([24, 200])('tells a moving context from a steady one over %i dates', (dates) => {
    const random = seededRandom(dates);
    const around = (term: number, first: number, choices: number) =>
      range(11).map((at) => (at === 5 ? term : WIDTH + Math.floor(first + choices * random())));
    const texts = range(dates).flatMap((day) => [
      { words: around(0, (45 * day) / dates, 15), day },
      { words: around(1, 0, 60), day },
    ]);
    const [moving, steady] = driftsOf(texts, new Float32Array(WIDTH + 60).fill(1));
    expect(moving).toBeGreaterThan(2 * LOWEST_DRIFT);
    expect(Math.abs(steady!)).toBeLessThan(LOWEST_DRIFT);
  });
});

describe('learned vectors', () => {
  const GROUPS = 8;
  const SIZE = 25;
  const rowsOf = (texts: Text[]) => {
    const { values, rowOf, dimensions } = learnVectors(streamOf(texts, GROUPS * SIZE));
    return Array.from(rowOf, (row) =>
      row < 0 ? [] : [...values.subarray(row * dimensions, (row + 1) * dimensions)],
    );
  };
  const random = seededRandom(3);
  const texts = range(2000).map((day) => ({
    day,
    words: range(10).map(() => (day % GROUPS) * SIZE + Math.floor(SIZE * random())),
  }));

  test('are the same on every run', () => {
    expect(rowsOf(texts)).toEqual(rowsOf(texts));
  });

  test('have unit length, and put each word nearest to one of like contexts', () => {
    const rows = rowsOf(texts);
    rows.forEach((row, word) => {
      const cosines = rows.map((other, at) => (at === word ? -1 : method.cosine(row, other)));
      const nearest = cosines.indexOf(Math.max(...cosines));
      expect(Math.hypot(...row)).toBeCloseTo(1, 4);
      expect(Math.floor(nearest / SIZE)).toBe(Math.floor(word / SIZE));
    });
  });

  test.each([[[]], [[0]], [[0, 0, 0]], [[0, 1, 0, 1]], [[0, 1, 2, 0, 1, 2]]])(
    'are finite for the text %j',
    (words) => {
      const tiny = words.length > 0 ? [{ words, day: 0 }] : [];
      expect(rowsOf(tiny).flat().every(Number.isFinite)).toBe(true);
    },
  );
});
