import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { adjustedRandIndex } from '../../../bench/storylines/rand-index';
import { hdbscan } from '../../../server/scores/clustering/hdbscan';
import { NOISE } from '../../../server/scores/clustering/labels';
import { principalComponents } from '../../../server/scores/clustering/principal-components';
import { spanningTree } from '../../../server/scores/clustering/spanning-tree';
import fixtures from '../../fixtures/clustering/hdbscan.json';

const vectorsOf = (rows) => ({
  dimensions: rows[0].length,
  values: Float32Array.from(rows.flat()),
});
const distance = (a, b) => Math.hypot(...a.map((x, d) => x - b[d]));
// Few distinct coordinates, so that ties and duplicates are common.
const pointSets = fc
  .integer({ min: 1, max: 19 })
  .chain((dimensions) =>
    fc.array(
      fc.array(fc.integer({ min: -3, max: 3 }), { minLength: dimensions, maxLength: dimensions }),
      { minLength: 2, maxLength: 90, size: 'max' },
    ),
  );

describe('hdbscan', () => {
  it.each(fixtures)("agrees with Python's hdbscan on $name", (fixture) => {
    const { dimensions, minClusterSize, points, labels } = fixture;
    const values = new Float32Array(new Uint8Array(Buffer.from(points, 'base64')).buffer);
    const ours = hdbscan({ dimensions, values }, { minClusterSize });
    expect(adjustedRandIndex(ours, labels)).toBeGreaterThanOrEqual(0.99);
    expect(Math.max(...ours)).toBe(Math.max(...labels));
  });

  it('calls too few points noise', () => {
    expect([...hdbscan(vectorsOf([[1], [2], [9]]), { minClusterSize: 2 })]).toEqual([-1, -1, -1]);
    const none = { dimensions: 4, values: new Float32Array() };
    expect(hdbscan(none, { minClusterSize: 2 })).toHaveLength(0);
  });

  it('refuses a coordinate that is not a number', () => {
    expect(() => hdbscan(vectorsOf([[1], [NaN]]), { minClusterSize: 2 })).toThrow(RangeError);
  });

  it('makes no cluster below the minimum size', async () => {
    await fc.assert(
      fc.property(pointSets, fc.integer({ min: 2, max: 8 }), (rows, minClusterSize) => {
        const labels = [...hdbscan(vectorsOf(rows), { minClusterSize })];
        for (const label of new Set(labels.filter((label) => label !== NOISE))) {
          expect(labels.filter((l) => l === label).length).toBeGreaterThanOrEqual(minClusterSize);
        }
      }),
      { seed: 1 },
    );
  });
});

describe('spanningTree', () => {
  it('has the edge lengths that brute force finds', async () => {
    await fc.assert(
      fc.property(pointSets, fc.integer({ min: 1, max: 25 }), (rows, k) => {
        const cores = rows.map(
          (a) =>
            rows.map((b) => distance(a, b)).sort((x, y) => x - y)[Math.min(k, rows.length - 1)],
        );
        const reach = (i, j) => Math.max(distance(rows[i], rows[j]), cores[i], cores[j]);
        const edges = rows.flatMap((_, i) => rows.slice(0, i).map((_, j) => [reach(i, j), i, j]));
        let parts = rows.map((_, i) => i);
        const lengths = [];
        for (const [length, i, j] of edges.sort((a, b) => a[0] - b[0])) {
          if (parts[i] !== parts[j]) lengths.push(expect.closeTo(length, 4));
          parts = parts.map((part) => (part === parts[i] ? parts[j] : part));
        }
        const tree = spanningTree(vectorsOf(rows), k);
        expect([...tree.length.toSorted()]).toEqual(lengths);
        tree.length.forEach((length, e) =>
          expect(length).toBeCloseTo(reach(tree.from[e], tree.to[e]), 4),
        );
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('principalComponents', () => {
  it('keeps distances when it keeps every axis', async () => {
    await fc.assert(
      fc.property(pointSets, (rows) => {
        const { values, dimensions } = principalComponents(vectorsOf(rows));
        const turned = (i) => [...values.subarray(i * dimensions, (i + 1) * dimensions)];
        rows.forEach((row, i) =>
          expect(distance(turned(0), turned(i))).toBeCloseTo(distance(rows[0], row), 3),
        );
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('centres the points on the axis of greatest variance', () => {
    const line = [0, 1, 2].map((t) => [7, 3 * t, 4 * t]);
    const { values } = principalComponents(vectorsOf(line), 1);
    expect([...values].map(Math.abs)).toEqual([5, 0, 5].map((x) => expect.closeTo(x, 4)));
  });
});
