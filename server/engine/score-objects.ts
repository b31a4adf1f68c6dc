import { type DocumentPlaces, documentsWith } from '../corpus/documents';
import { buildStream, type Stream } from '../corpus/stream';
import { rowCount } from '../scores/clustering/rows';
import type { ContextWords } from '../scores/context-words';
import { contextWeights } from '../scores/stream-counts';
import { countCommon, emptyLists, type NearestWords, trimmed } from '../scores/nearest-words';
import type { Share } from '../scores/pair-sums';
import { Verdict } from '../scores/subjects';
import type { WordVectors } from '../scores/vectors';
import { range } from '../support/arrays';
import { mapPaced } from '../support/pace';
import type { Analysis, ObjectScore, ObjectScores, VectorSet } from './analysis';
import { pretrainedVectors, type VectorSource } from './pretrained';
import { collectAll, collectLeftovers } from './runtime';
import type { Task } from './task';

export interface ObjectPlan extends Pick<ObjectScores, 'key' | 'minMentions' | 'pinned'> {
  vectors: VectorSource;
}

/** Past so many words, what scoring the annotation words left behind is worth a pause to free. */
const LARGE_STREAM = 5_000_000;

/** Scores every candidate in the scope. */
export async function scoreObjects(
  analysis: Analysis,
  { vectors: source, ...plan }: ObjectPlan,
  task: Task,
): Promise<Required<Pick<Analysis, 'vectors' | 'objects'>>> {
  const { whole, words, basis } = analysis;
  const { vocabulary, subjects } = basis;
  // Each of these starts as soon as it can, so that no thread waits for another.
  const kept = analysis.vectors?.key === source.key ? analysis.vectors : undefined;
  const pretrained = !kept && source.read?.(vocabulary);
  const wholeStream = streamOf(analysis, whole, task);
  const counts = wholeStream.then((stream) => task.run('wordCounts', stream));
  const findVectors = async (): Promise<VectorSet> => {
    if (kept) return kept;
    const found = pretrained
      ? await pretrainedVectors(await pretrained, vocabulary, await counts, task)
      : await task.run('learnVectors', await wholeStream);
    return { ...found, key: source.key };
  };
  const vectors = findVectors();
  const score = async (): Promise<ObjectScores> => {
    const weights = contextWeights(await counts, whole.documents, subjects?.burstiness);
    const held = { ...plan, contextWeights: weights };
    const stream = await (words === whole ? wholeStream : streamOf(analysis, words, task));
    const terms = likelyCandidates(analysis, plan, range(stream.vocabularySize));
    if (stream.words.length > LARGE_STREAM) collectAll();
    return { ...held, ...(await scoreTerms(analysis, held, terms, stream, vectors, task)) };
  };
  const saved = pretrained && pretrained.then(({ saved }) => saved);
  const [found, objects] = await Promise.all([vectors, score(), saved]);
  return { vectors: found, objects };
}

/** Scores again only the terms that an edit touched. */
export async function updateObjects(
  analysis: Analysis,
  touched: Set<number>,
  task: Task,
): Promise<ObjectScores | undefined> {
  const { objects, vectors, words } = analysis;
  if (!objects || !vectors || touched.size === 0) return objects;
  const terms = likelyCandidates(analysis, objects, [...touched]);
  const wanted = new Uint8Array(words.mentions.length);
  for (const term of terms) wanted[term] = 1;
  // No context reaches past its document, so the other documents don't matter.
  const cut = await mapPaced(words.cut, task.pace, (all) => documentsWith(all, wanted));
  const stream = await streamOf(analysis, { cut }, task);
  const fresh = await scoreTerms(analysis, objects, terms, stream, vectors, task);
  collectLeftovers();
  const kept = [...objects.byTerm].filter(([term]) => !touched.has(term));
  return { ...objects, byTerm: new Map([...kept, ...fresh.byTerm]) };
}

export function streamOf(
  { files, basis }: Analysis,
  { cut }: { cut: DocumentPlaces[] },
  task: Task,
  redate?: (day: number) => number,
): Promise<Stream> {
  return buildStream(files, cut, basis.vocabulary.names.length, task.pace, redate);
}

export async function driftOf(
  stream: Stream,
  terms: number[],
  weights: Float32Array,
  task: Task,
): Promise<(number | null)[]> {
  const shares = await task.inShares(stream.words.length, (share) =>
    task.run('mentions', { stream, terms: shareOf(terms, share), weights }),
  );
  return terms.map(
    (_, at) => shares[at % shares.length].histories[Math.floor(at / shares.length)].drift,
  );
}

/** The SMR of each candidate of each list, in their order. */
export async function smrOfLists(
  lists: ContextWords[],
  vectors: WordVectors,
  task: Task,
  known?: NearestWords,
): Promise<Float64Array> {
  const nearest = known ?? (await nearestWords(lists, vectors, task));
  const parts = await Promise.all(lists.map((list) => task.run('smr', { list, vectors, nearest })));
  return new Float64Array(parts.flatMap((part) => [...part]));
}

async function nearestWords(
  lists: ContextWords[],
  vectors: WordVectors,
  task: Task,
): Promise<NearestWords> {
  const nearest = emptyLists(rowCount(vectors), countCommon(lists));
  await task.inShares((nearest.common * rowCount(vectors)) / 100, (share) =>
    task.run('listNearest', { nearest, vectors, share }),
  );
  return trimmed(nearest);
}

type Candidacy = Pick<ObjectScores, 'minMentions' | 'pinned'>;

function mentionsNeeded({ pinned, minMentions }: Candidacy, term: number): number {
  return pinned.has(term) ? 1 : minMentions;
}

/** Those of the terms that are candidates if enough of their mentions have a date. */
function likelyCandidates(
  { basis: { subjects }, words }: Analysis,
  rule: Candidacy,
  terms: number[],
): number[] {
  return terms.filter(
    (term) =>
      words.mentions[term] >= mentionsNeeded(rule, term) &&
      (!subjects || subjects.verdicts[term] === Verdict.Subject || rule.pinned.has(term)),
  );
}

/** Scores those of the terms that have enough dated mentions. */
async function scoreTerms(
  { basis: { subjects } }: Analysis,
  held: Candidacy & Pick<ObjectScores, 'contextWeights'> & Partial<ObjectScores>,
  terms: number[],
  stream: Stream,
  pendingVectors: WordVectors | Promise<WordVectors>,
  task: Task,
): Promise<Pick<ObjectScores, 'byTerm' | 'nearest'>> {
  const weights = subjects && held.contextWeights;
  const shares = await task.inShares(stream.words.length, async (share) => {
    const own = shareOf(terms, share);
    const { places, histories } = await task.run('mentions', { stream, terms: own, weights });
    const list = await task.run('contextWords', { stream, places, vectors: await pendingVectors });
    return { own, histories, list };
  });

  const vectors = await pendingVectors;
  const lists = shares.map(({ list }) => list);
  const nearest = held.nearest ?? (await nearestWords(lists, vectors, task));
  const smrs = await smrOfLists(lists, vectors, task, nearest);
  const histories = shares.flatMap((share) => share.histories);
  const scored = shares
    .flatMap(({ own }) => own)
    .map((term, at): [number, ObjectScore] => [term, { smr: smrs[at], ...histories[at] }])
    .filter(([term, { mentions }]) => mentions >= mentionsNeeded(held, term))
    // In one order, however many shares there were.
    .sort(([a], [b]) => a - b);
  return { byTerm: new Map(scored), nearest };
}

function shareOf<Item>(items: Item[], { index, of }: Share): Item[] {
  return items.filter((_, at) => at % of === index);
}
