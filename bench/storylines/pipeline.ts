import path from 'node:path';
import type { Engine } from '../../server/engine/engine';
import { clusterFragments } from '../../server/engine/storylines/cluster-fragments';
import {
  candidateHits,
  clusteredObjects,
  clusterOf,
  fragmentVectors,
} from '../../server/engine/storylines/clustered-objects';
import type { Task } from '../../server/engine/task';
import { groupsOf, NOISE } from '../../server/scores/clustering/labels';
import { printTable } from '../support/table';
import { timed } from '../support/timing';
import { embedderName, withEngine } from './measure';
import { adjustedRandIndex } from './rand-index';

/** Times the paper's pipeline on pyconjp, and checks the approximation that larger corpora get. */
export async function benchPipeline(corpora: string, model: string): Promise<void> {
  for (const sentenceModel of new Set(['', model])) {
    console.log(`The paper's pipeline on pyconjp, ${embedderName(sentenceModel)}`);
    await withEngine(path.join(corpora, 'pyconjp'), { preset: 'paper', sentenceModel }, measure);
  }
}

async function measure({ view }: Engine, task: Task): Promise<void> {
  const hits = candidateHits(view!);
  const embedding = await timed(() => fragmentVectors(view!, hits, task));
  // This finds the embeddings in the cache, as a resumed run does.
  const rest = await timed(() => clusteredObjects(view!, {}, task));
  printTable([
    {
      fragments: hits.length,
      'embedding, s': embedding.wall,
      'the rest, s': rest.wall,
      'the rest, CPU s': rest.cpu,
      'total / embedding': 1 + rest.wall / embedding.wall,
    },
  ]);

  const exact = Int32Array.from(hits, (hit) => clusterOf(hit, task));
  const builtIn = !view!.settings.sentenceModel;
  const rows = [];
  for (const regions of [1, 2, 8]) {
    const regionSize = Math.ceil(hits.length / regions);
    const labels =
      regions === 1
        ? exact
        : await clusterFragments(embedding.result, { builtIn, regionSize }, task);
    const inBoth = (_: number, i: number): boolean => exact[i] !== NOISE && labels[i] !== NOISE;
    rows.push({
      regions,
      clusters: groupsOf(labels).length,
      noise: labels.filter((label) => label === NOISE).length / labels.length,
      'ARI with exact': adjustedRandIndex(exact, labels),
      'ARI without noise': adjustedRandIndex(exact.filter(inBoth), labels.filter(inBoth)),
    });
  }
  printTable(rows);
}
