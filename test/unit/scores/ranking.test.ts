import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { spreadOf } from '../../../server/scores/burstiness';
import { drifting } from '../../../server/scores/drift-gate';
import { generalHead } from '../../../server/scores/general-words';
import { keyness } from '../../../server/scores/keyness';
import { periodEnds } from '../../../server/scores/periods';
import { groupIntoTopics, sharedDocuments } from '../../../server/scores/topics';
import { range, sum } from '../../../server/support/arrays';
import { seededRandom } from '../../../server/support/random';

/** A file of one meeting, whose documents are lists of terms. */
function fileOf(documents: number[][]) {
  const cells = documents.map((words) => [...new Set(words)]);
  let end = 0;
  return {
    offsets: Uint32Array.from([0, ...cells.map((terms) => (end += terms.length))]),
    terms: Int32Array.from(cells.flat()),
    counts: Uint32Array.from(
      cells.flatMap((terms, d) => terms.map((t) => documents[d].filter((w) => w === t).length)),
    ),
    meeting: new Uint32Array(documents.length),
    firstSentence: new Uint32Array(documents.length),
    endSentence: new Uint32Array(documents.length),
    skipped: new Uint8Array(0),
  };
}

describe('burstiness', () => {
  test('is near 0 for words that fall at random, however rare', () => {
    const random = seededRandom(1);
    const meetings = range(40).map((index) =>
      fileOf([range(100 + 20 * index).map(() => Math.floor(400 * random() ** 3))]),
    );
    const { burstiness } = spreadOf(meetings, 400, Infinity);
    expect(sum(burstiness) / 400).toBeLessThan(0.08);
    expect(burstiness[0]).toBeLessThan(0.01);
  });

  test('of a word in one of ten equal meetings is ln 10, less the chance part', () => {
    const meetings = range(10).map((index) =>
      fileOf([range(1000).map((at) => (index === 0 && at < 500 ? 1 : 0))]),
    );
    expect(spreadOf(meetings, 2, Infinity).burstiness[1]).toBeCloseTo(Math.log(10) - 9 / 1000, 2);
  });
});

describe('the drift gate', () => {
  const steady = range(2000).map(() => ({ drift: 0, weight: 1 }));

  test('takes a lone borderline term for chance, but not many of them', () => {
    const borderline = (count: number) => range(count).map(() => ({ drift: 3.5, weight: 1 }));
    expect(drifting([...steady, ...borderline(1)])).toHaveLength(0);
    expect(drifting([...steady, ...borderline(200)])).toHaveLength(200);
  });

  test('asks less of a main subject, and lets any term through on strong drift', () => {
    const main = { drift: 3.5, weight: 1000 };
    const strong = { drift: 9, weight: 0 };
    const weak = { drift: 2.4, weight: 1000 };
    expect(new Set(drifting([...steady, main, strong, weak]))).toEqual(new Set([main, strong]));
    expect(drifting([{ drift: 9, weight: 0 }])).toHaveLength(1);
  });
});

describe('periods', () => {
  const contextsOf = (phases: number[]) => ({
    dates: phases.length,
    stepEnd: phases.map((_, step) => step + 1),
    cosines: Float64Array.from(phases.flatMap((a) => phases.map((b) => (a === b ? 0.5 : 0.05)))),
  });

  test('are cut exactly where the context changes', async () => {
    const lengths = fc.array(fc.integer({ min: 3, max: 7 }), { minLength: 1, maxLength: 5 });
    const property = fc.property(lengths, (sizes) => {
      const phases = sizes.flatMap((size, phase) => range(size).map(() => phase));
      const ends = sizes.map((_, phase) => sum(sizes.slice(0, phase + 1)));
      expect(
        periodEnds(
          contextsOf(phases),
          phases.map(() => 0),
        ),
      ).toEqual(ends);
    });
    await fc.assert(property, { seed: 1 });
  });

  test('are cut at a long silence, though the context stays', () => {
    const gaps = range(10).map((step) => (step === 4 ? 0.6 : 0.04));
    expect(periodEnds(contextsOf(range(10).map(() => 0)), gaps)).toEqual([4, 10]);
  });
});

test('topics group the words that share documents', () => {
  const cosines = sharedDocuments([[0, 1, 2], [3, 4], [0, 1], [3], [5]], 6);
  expect(cosines[0][2]).toBeCloseTo(2 / Math.sqrt(3 * 2));
  expect(groupIntoTopics(cosines)).toEqual([[0, 2], [1, 3], [4]]);
});

test('keyness is the signed log-likelihood ratio', () => {
  expect(keyness(10, 100, 0.1)).toBeCloseTo(0);
  expect(keyness(20, 20, 0.5)).toBeCloseTo(40 * Math.LN2);
  expect(keyness(0, 20, 0.5)).toBeCloseTo(-40 * Math.LN2);
});

test.each([
  ['随意契約', 'procedure'],
  ['稼働率', 'procedure'],
  ['甲野市', 'procedure'],
  ['status reports', 'procedure'],
  ['放課後事業', 'abstract'],
  ['駅前地区', undefined],
  ['採水ポンプ', undefined],
  ['passport', undefined],
])('%s ends in a general word of kind %s', (name, kind) => {
  expect(generalHead(name)).toBe(kind);
});
