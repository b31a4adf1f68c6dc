import * as l10n from '@vscode/l10n';
import type { Entry } from '../corpus/entry';
import { isWhole } from '../corpus/scope';
import { findTerms } from '../corpus/vocabulary';
import type { Scope } from '../protocol/settings';
import { sum } from '../support/arrays';
import type { Analysis } from './analysis';
import { basisKey, type BasisPlan, cutDocuments, learnBasis } from './basis';
import type { VectorSource } from './pretrained';
import { scoreObjects } from './score-objects';
import { scoreWords } from './score-words';
import type { Task } from './task';

/** All that decides an analysis, besides the entries. */
export interface Plan extends BasisPlan {
  scope: Scope;
  vectors: VectorSource;
}

/** Mentions that a candidate needs. A small folder has few terms with many. */
const MIN_MENTIONS = { usual: 10, small: 3 };
const SMALL_FOLDER_TERMS = 20_000;

/** Scores the words as a cold run would, reusing what still holds of an earlier analysis. */
export async function analyseWords(
  entries: Entry[],
  plan: Plan,
  earlier: Analysis | undefined,
  task: Task,
): Promise<Analysis> {
  task.report({ message: l10n.t('Finding annotation words'), done: 0, total: 0 });
  let analysis = earlier;
  if (!analysis?.settled || analysis.basis.key !== basisKey(plan) || !holds(analysis, entries)) {
    const { basis, files, cut } = await learnBasis(entries, plan, task.pace);
    // A thread is idle just now. What goes wrong is reported with the objects.
    plan.vectors.read?.(basis.vocabulary).catch(() => {});
    const whole = await scoreWords(basis, { scope: {}, cut }, undefined, task);
    analysis = { basis, settled: true, files, whole, words: whole };
  }
  const { basis, files, whole } = analysis;
  const { scope } = plan;
  if (isSameScope(analysis.words.scope, scope)) return analysis;
  if (isWhole(scope)) return { ...analysis, words: whole, objects: undefined };
  const cut = await cutDocuments(basis, files, scope, task.pace);
  const words = await scoreWords(basis, { scope, cut }, whole, task);
  return { ...analysis, words, objects: undefined };
}

/** Adds the objects, unless the analysis has them already. */
export async function analyseObjects(
  analysis: Analysis,
  { settings, tuning, vectors }: Plan,
  task: Task,
): Promise<Analysis> {
  const isSmall =
    settings.preset === 'default' && sum(analysis.words.mentions) < SMALL_FOLDER_TERMS;
  const minMentions = settings.minMentions || MIN_MENTIONS[isSmall ? 'small' : 'usual'];
  const key = JSON.stringify([vectors.key, minMentions, tuning.pin]);
  if (analysis.objects?.key === key) return analysis;
  task.report({ message: l10n.t('Finding diachronic objects'), done: 0, total: 0 });
  const pinned = findTerms(analysis.basis.vocabulary, tuning.pin);
  const plan = { key, minMentions, pinned, vectors };
  return { ...analysis, ...(await scoreObjects(analysis, plan, task)) };
}

/** Whether the analysis is of these very entries. */
export function holds({ files }: Analysis, entries: Entry[]): boolean {
  return files.length === entries.length && files.every(({ entry }, i) => entry === entries[i]);
}

export function isSameScope(a: Scope, b: Scope): boolean {
  return (['from', 'to', 'path', 'speaker'] as const).every(
    (key) => (a[key] || '') === (b[key] || ''),
  );
}
