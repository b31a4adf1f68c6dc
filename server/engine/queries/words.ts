import quickselect from 'quickselect';
import type { QueryParams } from '../../protocol/queries';
import type { Agreement, WordRow } from '../../protocol/results';
import type { Ranking } from '../../protocol/settings';
import { agreement } from '../../scores/agreement';
import { Verdict } from '../../scores/subjects';
import { sum } from '../../support/arrays';
import { memoized } from '../../support/memo';
import type { View } from '../view';

const AGREEMENT_DEPTH = 1000;
/** A part's annotation words are used in it at nearly the whole folder's rate, or more. */
const MIN_RATE_IN_PART = 0.9;

export function words(view: View, { top, rankBy }: QueryParams<'words'>): WordRow[] {
  return rankedWords(view, rankBy, top).map((term) => wordRow(view, term));
}

export function agreements(view: View): Agreement {
  const [z, tfidf, bm25] = (['cohesiveness', 'tfidf', 'bm25'] as const).map((ranking) =>
    rankedWords(view, ranking, AGREEMENT_DEPTH),
  );
  return {
    cohesivenessTfidf: agreement(z, tfidf, AGREEMENT_DEPTH),
    cohesivenessBm25: agreement(z, bm25, AGREEMENT_DEPTH),
    tfidfBm25: agreement(tfidf, bm25, AGREEMENT_DEPTH),
  };
}

export function wordRow({ analysis: { words }, vocabulary }: View, term: number): WordRow {
  return {
    term: vocabulary.names[term],
    cohesiveness: Number.isNaN(words.cohesiveness[term]) ? null : words.cohesiveness[term],
    tfidf: words.tfidf[term],
    bm25: words.bm25[term],
    documents: words.documentCounts[term],
  };
}

/** Whether a term may be shown at all: the preset takes it for a subject, and the user agrees. */
export function isSubject({ analysis, ignored, people, pinned }: View, term: number): boolean {
  if (pinned.has(term)) return true;
  if (ignored.has(term) || people.has(term)) return false;
  const { subjects } = analysis.basis;
  return !subjects || subjects.verdicts[term] === Verdict.Subject;
}

/** The best listed terms, in order. */
export function rankedWords(
  view: View,
  rankBy: Ranking = 'cohesiveness',
  top = Infinity,
): number[] {
  let terms = listedTerms(view);
  const scores = sortKeys(view, rankBy);
  if (top > 0 && top < terms.length) {
    // The least score that gets in tells which few terms are worth sorting.
    const listed = terms.map((term) => scores[term]);
    const place = terms.length - top;
    quickselect(listed, place);
    const least = listed[place];
    terms = terms.filter((term) => scores[term] >= least);
  }
  return terms.toSorted(byScore(view, rankBy)).slice(0, top);
}

/** One-based; null for a term that is not listed. */
export function wordRank(view: View, term: number): number | null {
  const terms = listedTerms(view);
  if (!terms.includes(term)) return null;
  const order = byScore(view, 'cohesiveness');
  return terms.reduce((rank, other) => rank + +(order(other, term) < 0), 1);
}

/** By UTF-16 units, so that ties fall the same way in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

function byScore(view: View, rankBy: Ranking): (a: number, b: number) => number {
  const scores = sortKeys(view, rankBy);
  const { tfidf, mentions } = view.analysis.words;
  const { names } = view.vocabulary;
  return (a, b) =>
    scores[b] - scores[a] ||
    tfidf[b] - tfidf[a] ||
    mentions[b] - mentions[a] ||
    compareText(names[a], names[b]);
}

function sortKeys({ analysis: { words } }: View, rankBy: Ranking): Float64Array {
  return rankBy === 'cohesiveness' ? undefinedLast(words.cohesiveness) : words[rankBy];
}

const undefinedLast = memoized((scores: Float64Array) =>
  scores.map((score) => (Number.isNaN(score) ? -Number.MAX_VALUE : score)),
);

const listedTerms = memoized((view: View): number[] => {
  const { words, whole, basis } = view.analysis;
  const againstWhole = words !== whole && basis.preset === 'default';
  const least = againstWhole ? (MIN_RATE_IN_PART * sum(words.mentions)) / sum(whole.mentions) : 0;
  const terms: number[] = [];
  for (let term = 0; term < view.width; term++) {
    const mentions = words.mentions[term];
    if (mentions > 0 && mentions >= least * whole.mentions[term] && isSubject(view, term)) {
      terms.push(term);
    }
  }
  return terms;
});
