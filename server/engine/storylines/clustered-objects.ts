// The paper's pipeline: all fragments are clustered together, and SMR is taken within clusters.
import * as l10n from '@vscode/l10n';
import type { Entry } from '../../corpus/entry';
import { toIsoDate } from '../../protocol/dates';
import type { QueryParams } from '../../protocol/queries';
import type { ClusteredObject } from '../../protocol/results';
import { groupsOf, NOISE } from '../../scores/clustering/labels';
import type { Vectors } from '../../scores/vectors';
import { sum } from '../../support/arrays';
import type { Pool } from '../pool';
import { type HitGroup, smrOfGroups } from '../queries/fragments';
import { type Hit, hitsOf, isScored } from '../queries/hits';
import { candidates } from '../queries/objects';
import { compareText } from '../queries/words';
import type { Task } from '../task';
import type { View } from '../view';
import { clusterFragments } from './cluster-fragments';
import type { Stage } from './progress';
import { sentenceVectors } from './sentence-vectors';
import { fragmentMeans } from './word-means';

/** Beyond these, the vectors alone would take gigabytes. */
const MAX_FRAGMENTS = { model: 1_000_000, builtIn: 3_000_000 };
/** Roughly how much of the time a sentence model takes, in per cent. */
const EMBEDDING_SHARE = 80;

/** For each engine, its last run's cluster of each token. It outlives edits to other files. */
const latest = new WeakMap<Pool, WeakMap<Entry, Int32Array>>();

export async function clusteredObjects(
  view: View,
  { top }: QueryParams<'clusteredObjects'>,
  task: Task,
): Promise<ClusteredObject[]> {
  const hits = candidateHits(view);
  if (hits.length === 0) return [];
  const points = await fragmentVectors(view, hits, task);
  const builtIn = !view.settings.sentenceModel;
  const stage: Stage = [builtIn ? 0 : EMBEDDING_SHARE, 100];
  const labels = await clusterFragments(points, { builtIn, stage }, task);
  latest.set(task.pool, labelsByEntry(hits, labels));

  const pairs = groupsOf(labels).flatMap((members) =>
    byTerm(members.map((index) => hits[index])).map((group) => ({
      ...group,
      cluster: labels[members[0]],
    })),
  );
  const smrs = await smrOfGroups(view, pairs, task);
  return pairs
    .map(({ term, cluster, hits }, index) => ({
      term: view.vocabulary.names[term],
      cluster,
      smr: smrs[index],
      mentions: hits.length,
      from: toIsoDate(hits[0].day!),
      to: toIsoDate(hits.at(-1)!.day!),
    }))
    .sort((a, b) => b.smr - a.smr || b.mentions - a.mentions || compareText(a.term, b.term))
    .slice(0, top);
}

/** A mention's cluster in the last run. */
export function clusterOf({ file, token }: Hit, task: Task): number {
  return latest.get(task.pool)?.get(file.entry)?.[token] ?? NOISE;
}

/** The dated mentions of every candidate object. */
export function candidateHits(view: View): Hit[] {
  const count = sum(candidates(view).map(([, { mentions }]) => mentions));
  const limit = MAX_FRAGMENTS[view.settings.sentenceModel ? 'model' : 'builtIn'];
  if (count > limit) {
    throw new Error(
      l10n.t(
        'There are {0} fragments, and at most {1} can be clustered. Choose a subfolder or a period.',
        count,
        limit,
      ),
    );
  }
  const terms = candidates(view).map(([term]) => term);
  return hitsOf(view, terms).filter((hit) => hit.day !== null && isScored(hit));
}

export function fragmentVectors(view: View, hits: Hit[], task: Task): Promise<Vectors> {
  return view.settings.sentenceModel
    ? sentenceVectors(view, hits, task, [0, EMBEDDING_SHARE])
    : fragmentMeans(view, hits, task.pace);
}

function labelsByEntry(hits: Hit[], labels: Int32Array): WeakMap<Entry, Int32Array> {
  const byEntry = new WeakMap<Entry, Int32Array>();
  hits.forEach(({ file: { entry, terms }, token }, index) => {
    if (!byEntry.has(entry)) byEntry.set(entry, new Int32Array(terms.length).fill(NOISE));
    byEntry.get(entry)![token] = labels[index];
  });
  return byEntry;
}

function byTerm(hits: Hit[]): HitGroup[] {
  const groups = Map.groupBy(hits, ({ file, token }) => file.terms[token]);
  return [...groups].map(([term, hits]) => ({ term, hits }));
}
