import { describe, expect, it } from 'vitest';
import { adjustedRandIndex } from '../../../bench/storylines/rand-index';
import { Pool } from '../../../server/engine/pool';
import { clusterFragments } from '../../../server/engine/storylines/cluster-fragments';
import { Task } from '../../../server/engine/task';
import { NOISE } from '../../../server/scores/clustering/labels';
import { normaliseRows } from '../../../server/scores/clustering/rows';
import { splitStorylines } from '../../../server/scores/clustering/storylines';
import { seededRandom } from '../../../server/support/random';

const DIMENSIONS = 16;

/** Unit vectors scattered around the given centres. */
function around(centres, scatter = 0.3) {
  const random = seededRandom(1);
  const values = centres.flatMap((centre) =>
    Array.from({ length: DIMENSIONS }, (_, d) => (centre[d] ?? 0) + scatter * (random() - 0.5)),
  );
  return normaliseRows({ dimensions: DIMENSIONS, values: Float32Array.from(values) });
}
const times = (count, value) => Array(count).fill(value);

describe('splitStorylines', () => {
  it('finds a small subject beside a large one, past the size of its sample', () => {
    const labels = splitStorylines(around([...times(5000, [1]), ...times(150, [0, 1])]));
    expect(adjustedRandIndex(labels, [...times(5000, 0), ...times(150, 1)])).toBe(1);
  });

  it('joins dense spots that are about one thing', () => {
    const points = around([...times(50, [1, 0.4]), ...times(50, [1, -0.4])], 0.05);
    expect([...splitStorylines(points)]).toEqual(times(100, 0));
  });

  it('leaves what fits neither subject, or both, as "other"', () => {
    const points = around([...times(40, [1]), ...times(40, [0, 1]), [0, 0, 1], [1, 1]], 0.05);
    const labels = [...splitStorylines(points)];
    expect(labels).toEqual([...times(40, 0), ...times(40, 1), NOISE, NOISE]);
  });

  it("lets a sentence model settle a mention that its surroundings don't", () => {
    const clear = [...times(40, [1]), ...times(40, [0, 1])];
    const labels = splitStorylines(around([...clear, [1, 1]], 0.05), around([...clear, [0, 1]]));
    expect(labels[80]).toBe(labels[79]);
  });

  it.each([0, 1, 500])('makes one storyline of %i identical mentions', (count) => {
    expect([...splitStorylines(around(times(count, [1]), 0))]).toEqual(times(count, 0));
  });
});

describe('clusterFragments', () => {
  it('keeps the clusters of different regions apart', async () => {
    const task = new Task(new Pool({}), undefined);
    const truth = Array.from({ length: 400 }, (_, i) => i % 4);
    const points = around(truth.map((i) => [i < 2 ? 3 : -3, i % 2 ? 1 : -1]));
    for (const regionSize of [400, 200]) {
      const labels = await clusterFragments(points, { builtIn: false, regionSize }, task);
      expect(adjustedRandIndex(labels, truth)).toBe(1);
    }
    task.pool.close();
  });

  it('ends with the engine’s pool', async () => {
    const pool = new Pool({});
    pool.on('newListener' as never, () => setImmediate(() => pool.close()));
    const points = around(times(400, [1, 1]));
    const clustering = clusterFragments(points, { builtIn: false }, new Task(pool, undefined));
    await expect(clustering).rejects.toThrow('closed');
  });
});
