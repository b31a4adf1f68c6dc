import { CONTINUED } from '../../corpus/file';
import { keyness } from '../../scores/keyness';
import { Verdict } from '../../scores/subjects';
import { largestFirst, startOf, sum } from '../../support/arrays';
import { memoized } from '../../support/memo';
import { Trait } from '../../terms/types';
import type { View } from '../view';
import { isAddress, isInLink } from './citations';
import type { Hit } from './hits';
import { overlap } from './overlap';
import { isSubject } from './words';

/** Of a long sentence, only the words this near the mention are about it. */
const NEAR = 12;
const LEAST_MENTIONS = 3;

/**
 * For each group of one family's mentions: the terms that set its sentences apart from those of
 * the other groups and from the folder, best first, with how strongly.
 */
export function markingTerms(
  view: View,
  groups: Hit[][],
  own: Set<number>,
  top: number,
): Map<number, number>[] {
  const all = new Uint32Array(view.width);
  const counts = groups.map((hits) => countNeighbours(view, ownWords(hits), own));
  for (const group of counts) for (const [term, count] of group) all[term] += count;
  const sizes = counts.map((group) => sum(group.values()));
  const { mentions } = view.analysis.whole;

  return counts.map((group, index) => {
    const share = sizes[index] / sum(sizes);
    const shareOfFolder = Math.min(0.5, sizes[index] / folderSize(mentions));
    const strengths = new Map<number, number>();
    for (const [term, count] of group) {
      if (count < 2 && sizes[index] > 300) continue;
      const apart = groups.length > 1 ? keyness(count, all[term], share) : Infinity;
      const special = keyness(count, Math.max(count, mentions[term]), shareOfFolder);
      if (apart <= 0 || special <= 0) continue;
      const strength = Math.sqrt(Math.min(apart, special) * special);
      strengths.set(term, strength * (isSubject(view, term) ? 1 : 0.6));
    }
    const chosen = new Map<number, number>();
    for (const [term, strength] of largestFirst(strengths)) {
      if (chosen.size === top) break;
      const repeats = [...chosen.keys()].some((other) => overlap(view, term, other));
      if (!repeats && !isAddress(view.vocabulary, term)) chosen.set(term, strength);
    }
    return chosen;
  });
}

const folderSize = memoized(sum);

/** Without the mentions in the titles of linked pages, if enough remain. */
function ownWords(hits: Hit[]): Hit[] {
  const said = hits.filter((hit) => !isInLink(hit));
  return said.length >= LEAST_MENTIONS ? said : hits;
}

/** In how many of the mentions' sentences each term stands. */
function countNeighbours(view: View, hits: Hit[], own: Set<number>): Map<number, number> {
  const counts = new Uint32Array(view.width);
  const lastSeen = new Uint32Array(view.width);
  const found: number[] = [];
  let sentences = 0;
  hits.forEach(({ file, token, sentence }, index) => {
    if (hits[index - 1]?.file !== file || hits[index - 1].sentence !== sentence) sentences++;
    const { sentenceEnd, traits } = file.entry.tokens;
    const end = Math.min(sentenceEnd[sentence], token + NEAR + 1);
    for (let at = Math.max(startOf(sentenceEnd, sentence), token - NEAR); at < end; at++) {
      const term = file.terms[at];
      if (term === CONTINUED || lastSeen[term] === sentences) continue;
      if ((traits[at] & (Trait.Term | Trait.Modifier | Trait.Titled)) !== Trait.Term) continue;
      lastSeen[term] = sentences;
      if (counts[term]++ === 0) found.push(term);
    }
  });
  const verdicts = view.analysis.basis.subjects?.verdicts;
  const neighbours = new Map<number, number>();
  for (const term of found) {
    const isPerson = verdicts?.[term] === Verdict.Person || view.people.has(term);
    if (!own.has(term) && !isPerson && !view.ignored.has(term)) neighbours.set(term, counts[term]);
  }
  return neighbours;
}
