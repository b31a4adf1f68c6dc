import * as l10n from '@vscode/l10n';
import { termEnd } from '../../corpus/file';
import { sentenceOf, textOf } from '../../corpus/entry';
import { embedTexts } from '../../embedding/embed-texts';
import type { Vectors } from '../../scores/vectors';
import { mapPaced } from '../../support/pace';
import { fragmentTokens } from '../queries/fragments';
import type { Hit } from '../queries/hits';
import type { Task } from '../task';
import type { View } from '../view';
import { type Stage, stageReporter } from './progress';

/** More characters than this between two words are markup or a link, rather than grammar. */
const LONGEST_GAP = 40;
/** A line break within Japanese stands for no space. */
const WRAP = /(?<=[^\s!-~])[\r\n]\s*(?=[^\s!-~])/g;

/** For each mention: its fragment's vector, by the user's sentence model. */
export async function sentenceVectors(
  view: View,
  hits: Hit[],
  task: Task,
  stage: Stage,
): Promise<Vectors> {
  const texts = await mapPaced(hits, task.pace, (hit) => fragmentText(view, hit));
  return embedTexts(view.settings.sentenceModel, texts, {
    cache: task.cache,
    signal: task.signal,
    l10nBundle: task.pool.setup.l10nBundle,
    report: stageReporter(task, l10n.t('Embedding {0} fragments', hits.length), stage),
  });
}

/** The fragment as it was written, with the grammar between its words. */
export function fragmentText(view: View, hit: Hit): string {
  const { file } = hit;
  const { entry } = file;
  const pieces = fragmentTokens(view, hit).map((token, index, tokens) => {
    const next = tokens[index + 1];
    const end = termEnd(file, token);
    const runsOn =
      next !== undefined &&
      sentenceOf(entry, next) === sentenceOf(entry, token) &&
      entry.tokens.start[next] - end <= LONGEST_GAP;
    const text = textOf(entry, entry.tokens.start[token], runsOn ? entry.tokens.start[next] : end);
    return runsOn ? text : `${text} `;
  });
  return pieces.join('').replace(WRAP, '').replace(/\s+/g, ' ').trim();
}
