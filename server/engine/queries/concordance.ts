import * as l10n from '@vscode/l10n';
import {
  type Concordance,
  type ConcordanceQuery,
  type Listing,
  PAGE_ROWS,
} from '../../protocol/concordance';
import type { Mention } from '../../protocol/results';
import { memoized } from '../../support/memo';
import { storylines } from '../storylines/storylines';
import type { Task } from '../task';
import type { View } from '../view';
import { filterMentions, sortMentions } from './mention-order';
import { mentions } from './mentions';

/** What each step gave last, since scrolling and typing ask about the same list again and again. */
const lastSteps = memoized<View, { key: string; rows: Mention[] }[]>(() => []);

export async function concordance(
  view: View,
  { filter, storyline, order, typed = '', page }: ConcordanceQuery,
  task: Task,
): Promise<Concordance> {
  const steps = lastSteps(view);
  const step = async (given: unknown[], find: () => Promise<Mention[]>): Promise<Mention[]> => {
    const key = JSON.stringify(given);
    if (steps[given.length]?.key !== key) steps[given.length] = { key, rows: await find() };
    return steps[given.length].rows;
  };
  const which = { filter, storyline };
  const all = await step([which], () => listed(view, which, task));
  const sorted = await step([which, order], () => sortMentions(all, order, task.pace));
  const rows = await step([which, order, typed], () => filterMentions(sorted, typed, task.pace));

  const [first, end] =
    page === undefined ? [0] : [Math.max(0, page - 1) * PAGE_ROWS, (page + 2) * PAGE_ROWS];
  return { total: all.length, matching: rows.length, first, rows: rows.slice(first, end) };
}

async function listed(view: View, { filter, storyline }: Listing, task: Task): Promise<Mention[]> {
  if (storyline === undefined) return mentions(view, filter, task);
  const found = (await storylines(view, filter, task)).find(({ label }) => label === storyline);
  if (found) return mentions(view, { ...filter, storyline: found.id }, task);
  throw new Error(l10n.t('The storylines have changed. Choose one in the story again.'));
}
