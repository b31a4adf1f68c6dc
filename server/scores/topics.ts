import { sum } from '../support/arrays';

/** Words whose sets of documents have at least this cosine belong together. */
const SAME_TOPIC = 0.15;

/** `[i][j]`: the cosine of two sets of documents, which are numbered from 0 to before `count`. */
export function sharedDocuments(sets: number[][], count: number): number[][] {
  const shared = sets.map(() => new Uint32Array(sets.length));
  // Each document has a chain of links, from the last set that held it to the first. 0 ends it.
  const lastLink = new Uint32Array(count);
  const linkBefore = new Uint32Array(1 + sum(sets.map(({ length }) => length)));
  const setOf = new Uint32Array(linkBefore.length);
  let links = 0;
  const add = (documents: number[], set: number): void => {
    const counts = shared[set];
    for (const document of documents) {
      linkBefore[++links] = lastLink[document];
      lastLink[document] = links;
      setOf[links] = set;
      for (let link = links; link > 0; link = linkBefore[link]) counts[setOf[link]]++;
    }
  };
  sets.forEach(add);
  return sets.map((_, i) =>
    sets.map((_, j) => {
      const both = shared[Math.max(i, j)][Math.min(i, j)];
      return both && both / Math.sqrt(shared[i][i] * shared[j][j]);
    }),
  );
}

/**
 * Groups words that are given best first. Each joins the topic whose first word it is closest to,
 * or starts one. Comparing with the first word alone keeps a chain from swallowing the list.
 */
export function groupIntoTopics(cosines: number[][]): number[][] {
  const topics: number[][] = [];
  cosines.forEach((closeness, word) => {
    const [closest] = topics
      .filter(([head]) => closeness[head] >= SAME_TOPIC)
      .sort((a, b) => closeness[b[0]] - closeness[a[0]]);
    if (closest) closest.push(word);
    else topics.push([word]);
  });
  return topics;
}
