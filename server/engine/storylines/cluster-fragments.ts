import * as l10n from '@vscode/l10n';
import { joinRegions } from '../../scores/clustering/labels';
import { rowCount } from '../../scores/clustering/rows';
import type { Vectors } from '../../scores/vectors';
import { sharedArray, sum } from '../../support/arrays';
import { Pool } from '../pool';
import { Task } from '../task';
import { type Stage, stageReporter } from './progress';

const POLL_MS = 250;

export interface FragmentClustering {
  builtIn: boolean;
  regionSize?: number;
  stage?: Stage;
}

/** Each point's cluster, or `NOISE`. The regions are clustered on all cores. */
export async function clusterFragments(
  points: Vectors,
  { builtIn, regionSize, stage }: FragmentClustering,
  task: Task,
): Promise<Int32Array> {
  const report = stageReporter(task, l10n.t('Clustering {0} fragments', rowCount(points)), stage);
  report(0, 1);
  const regions = await task.run('regionsOf', { points, size: regionSize });
  const done = regions.map(() => sharedArray(Float64Array, 1));
  const timer = setInterval(() => report(sum(done.map(([own]) => own)), done.length), POLL_MS);
  // This takes minutes, which an edit would have to wait for in the engine's own pool.
  const apart = new Task(new Pool(task.pool.setup), task.cache, task.signal);
  const close = (): void => apart.pool.close();
  task.pool.on('close', close);
  try {
    const labels = regions.map((rows, region) =>
      apart.run('clusterRegion', { points, rows, builtIn, progress: done[region] }),
    );
    return joinRegions(regions, await Promise.all(labels));
  } finally {
    clearInterval(timer);
    task.pool.off('close', close);
    close();
  }
}
