import type { QueryParams } from '../../protocol/queries';
import type { Topic, WordMap } from '../../protocol/results';
import { groupIntoTopics, sharedDocuments } from '../../scores/topics';
import { range } from '../../support/arrays';
import type { View } from '../view';
import { documentsHolding } from './tallies';
import { rankedWords, wordRow } from './words';

/** Grouping costs the square of this. */
const MAX_GROUPED = 1000;
/** On the map, each word is linked to its few closest, if they are close at all. */
const LINKS_PER_WORD = 3;
const MIN_LINK = 0.08;

export async function topics(view: View, { top, rankBy }: QueryParams<'topics'>): Promise<Topic[]> {
  const terms = rankedWords(view, rankBy, Math.min(top, MAX_GROUPED));
  return groupIntoTopics(await cosinesOf(view, terms)).map((members) => ({
    words: members.map((member) => wordRow(view, terms[member])),
  }));
}

export async function wordMap(view: View, { top }: QueryParams<'wordMap'>): Promise<WordMap> {
  const terms = rankedWords(view, 'cohesiveness', Math.min(top, MAX_GROUPED));
  const cosines = await cosinesOf(view, terms);
  const groups = groupIntoTopics(cosines);
  const closest = cosines.map((weights, word) =>
    range(terms.length)
      .filter((other) => other !== word && weights[other] >= MIN_LINK)
      .sort((a, b) => weights[b] - weights[a])
      .slice(0, LINKS_PER_WORD),
  );
  return {
    nodes: terms.map((term, word) => ({
      ...wordRow(view, term),
      topic: groups.findIndex((members) => members.includes(word)),
    })),
    links: closest.flatMap((others, source) =>
      others
        .filter((target) => source < target || !closest[target].includes(source))
        .map((target) => ({ source, target, weight: cosines[source][target] })),
    ),
  };
}

async function cosinesOf(view: View, terms: number[]): Promise<number[][]> {
  return sharedDocuments(await documentsHolding(view, terms), view.analysis.words.documents);
}
