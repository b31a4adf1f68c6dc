// When showing two terms would say one thing twice.
import { dot, rowOf } from '../../scores/clustering/rows';
import { fold } from '../../terms/key';
import type { View } from '../view';

/** The cosine of the vectors of two words that are used alike. */
const USED_ALIKE = 0.75;

/** Whether one term's name is written inside another's. */
export function isInside({ vocabulary: { names } }: View, part: number, whole: number): boolean {
  return fold(names[whole]).includes(fold(names[part]));
}

export function overlap(view: View, a: number, b: number): boolean {
  return isInside(view, a, b) || isInside(view, b, a);
}

/** Whether one is short for the other, and is used like it: "collab summit", "collaborator summit". */
export function areOneName(
  { vocabulary, analysis: { vectors } }: View,
  a: number,
  b: number,
): boolean {
  if (!vectors) return false;
  const [rowA, rowB] = [vectors.rowOf[a], vectors.rowOf[b]];
  if (!(rowA >= 0 && rowB >= 0)) return false;
  if (dot(rowOf(vectors, rowA), rowOf(vectors, rowB)) < USED_ALIKE) return false;
  const [nameA, nameB] = [fold(vocabulary.names[a]), fold(vocabulary.names[b])];
  return shortens(nameA, nameB) || shortens(nameB, nameA);
}

/** Whether leaving out characters of the long name gives the short one. */
function shortens(short: string, long: string): boolean {
  let found = 0;
  for (let at = 0; at < long.length; at++) if (long[at] === short[found]) found++;
  return found === short.length;
}
