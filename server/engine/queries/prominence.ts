// How much a term matters as an object, judged without the dates.
import { likenessOf, storyChance } from '../../scores/story-chance';
import type { Analysis } from '../analysis';

/** Cohesiveness spans orders of magnitude, so the two chances need powers to count beside it. */
const POWER = { subject: 3, story: 4 };

/** How much of the folder is about it. */
export function importance({ words }: Analysis, term: number): number {
  return Math.max(0, words.cohesiveness[term] || 0);
}

/** What the default preset ranks by. The root changes no order, and keeps low scores readable. */
export function objectScore(analysis: Analysis, term: number, smr: number): number {
  return (smr * prominence(analysis, term)) ** (1 / POWER.story);
}

/** Its importance, so far as it is one thing with a story. */
function prominence(analysis: Analysis, term: number): number {
  const { subjects } = analysis.basis;
  if (!subjects?.stories || term >= subjects.stories.length) return importance(analysis, term);
  const story = storyChance(subjects.stories[term], likeness(analysis, term));
  return (
    importance(analysis, term) * subjects.chances[term] ** POWER.subject * story ** POWER.story
  );
}

export function likeness({ words, whole, basis }: Analysis, term: number): number {
  const z = words.cohesiveness[term] / basis.subjects!.emphasis[term];
  return likenessOf(z, words.documentCounts[term], whole.similarity.sd);
}
