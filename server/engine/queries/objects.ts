import type { QueryParams } from '../../protocol/queries';
import type { ObjectRow, OverviewRow } from '../../protocol/results';
import { drifting, type Tested } from '../../scores/drift-gate';
import { sum } from '../../support/arrays';
import { memoized } from '../../support/memo';
import type { ObjectScore } from '../analysis';
import type { View } from '../view';
import { dateOf } from './hits';
import { familyOf } from './lookup';
import { areOneName, isInside } from './overlap';
import { importance, objectScore } from './prominence';
import { scopeDays } from './summary';
import { countByDate } from './tallies';
import { compareText, isSubject } from './words';

/** With fewer dates, or candidates that can be tested, the test can't fill a list. */
const ENOUGH = { dates: 24, tested: 5 };

const CHECKED_FOR_REPEATS = 60;

export interface RankedObject extends ObjectScore {
  term: number;
  score: number;
}

export async function objects(
  view: View,
  { top, ignorePins }: QueryParams<'objects'>,
): Promise<ObjectRow[]> {
  const shown = (ignorePins ? rank(view, new Set()) : rankedObjects(view)).slice(0, top);
  if (view.analysis.basis.preset === 'paper') return shown.map((object) => objectRow(view, object));
  return (await withDates(view, shown)).map(({ row }) => row);
}

export async function overview(
  view: View,
  { top }: QueryParams<'overview'>,
): Promise<OverviewRow[]> {
  const shown = await withDates(view, rankedObjects(view).slice(0, top));
  return shown.map(({ row, dates }) => ({ ...row, dates }));
}

export const rankedObjects = memoized((view: View) => rank(view, view.pinned));

/** Whether recurring terms are listed though they are on too few dates to be tested for drift. */
export function showsUntested(view: View): boolean {
  if (view.analysis.basis.preset === 'paper') return false;
  const tested = candidates(view).filter(([, { drift }]) => drift !== null);
  return tested.length < ENOUGH.tested || scopeDays(view).length < ENOUGH.dates;
}

export const candidates = memoized((view: View): [number, ObjectScore][] =>
  [...(view.analysis.objects?.byTerm ?? [])].filter(([term]) => isSubject(view, term)),
);

/** The terms that count as changing, of some with their drifts. */
export function changingTerms(view: View, drifts: [number, number | null][]): Set<number> {
  const tested = drifts.flatMap(([term, drift]): (Tested & { term: number })[] =>
    drift === null ? [] : [{ term, drift, weight: importance(view.analysis, term) }],
  );
  return new Set(drifting(tested).map(({ term }) => term));
}

/** Pinned terms, then those that drift, then any that are shown untested; each best first. */
function rank(view: View, pinned: Set<number>): RankedObject[] {
  if (scopeDays(view).length < 2) return [];
  const { names } = view.vocabulary;
  const isPaper = view.analysis.basis.preset === 'paper';
  const untested = showsUntested(view);
  const changing = changingTerms(
    view,
    candidates(view).map(([term, { drift }]) => [term, drift]),
  );
  const tierOf = (term: number, { drift, dates }: ObjectScore): number => {
    if (pinned.has(term)) return 0;
    if (isPaper || changing.has(term)) return 1;
    return untested && drift === null && dates > 1 ? 2 : Infinity;
  };
  const ranked = candidates(view)
    .filter(([term, scores]) => tierOf(term, scores) < Infinity)
    .map(([term, scores]) => {
      const score = isPaper ? scores.smr : objectScore(view.analysis, term, scores.smr);
      // With the spread first, V8 makes each object in a slow form.
      return { term, score, tier: tierOf(term, scores), ...scores };
    })
    .sort(
      (a, b) =>
        a.tier - b.tier ||
        b.score - a.score ||
        b.mentions - a.mentions ||
        compareText(names[a.term], names[b.term]),
    );
  if (view.vocabulary.mode !== 'compounds') return ranked;
  // A part of a commoner compound has a story that includes the compound's, and is mostly the same.
  const restates = (object: RankedObject, above: RankedObject): boolean =>
    (above.mentions > object.mentions && isInside(view, object.term, above.term)) ||
    areOneName(view, object.term, above.term);
  const repeats = (object: RankedObject, index: number): boolean =>
    index < CHECKED_FOR_REPEATS && ranked.slice(0, index).some((above) => restates(object, above));
  return ranked.filter((object, index) => pinned.has(object.term) || !repeats(object, index));
}

/** Rows whose count and span are those of the term's list of mentions, compounds included. */
async function withDates(
  view: View,
  shown: RankedObject[],
): Promise<{ row: ObjectRow; dates: OverviewRow['dates'] }[]> {
  const families = shown.map(({ term }) => familyOf(view, term));
  return (await countByDate(view, families)).map((dates, index) => {
    const dated = dates.map(({ date }) => date).filter((date) => date !== null);
    const mentions = sum(dates.map((count) => count.mentions));
    const row = { ...objectRow(view, shown[index]), mentions, from: dated[0], to: dated.at(-1)! };
    return { row, dates };
  });
}

function objectRow({ vocabulary }: View, object: RankedObject): ObjectRow {
  const { term, score, smr, drift, mentions, from, to } = object;
  const span = { from: dateOf(from)!, to: dateOf(to)! };
  return { term: vocabulary.names[term], score, smr, drift, mentions, ...span };
}
