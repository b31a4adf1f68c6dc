// Whether a term is one thing with a story, rather than a party to others, a backdrop or a kind.
import type { Evidence } from './evidence';
import { chanceOf, logOdds } from './logistic';
import WEIGHTS from './weights.json';

/** Passages can't be told apart from the folder's average by less. */
const LEAST_LIKENESS = 1e-3;

/** What the way that a term is spoken of says. It is held still while edits come in. */
export function storyOdds(evidence: Evidence): number {
  return logOdds(WEIGHTS.story, evidence);
}

export function storyChance(odds: number, likeness: number): number {
  return chanceOf(odds + WEIGHTS.story.likeness * likeness);
}

/** The log of how much more alike than usual a term's passages are, from its plain cohesiveness. */
export function likenessOf(z: number, documents: number, sd: number): number {
  const excess = (z * sd) / Math.sqrt(documents * (documents - 1));
  return Math.log(excess > LEAST_LIKENESS ? excess : LEAST_LIKENESS);
}
