// What the workers do. Each job is a function of its input alone, though it may fill shared memory.
import type { Stream } from '../corpus/stream';
import { type ContextWords, contextWords } from '../scores/context-words';
import { ContextComparer } from '../scores/date-contexts';
import { drift } from '../scores/drift';
import { type Matrix, transpose } from '../scores/matrix';
import { listNearest, type NearestWords } from '../scores/nearest-words';
import { type Occurrences, occurrencesOf, timeSpanOf } from '../scores/occurrences';
import { pairSums, type Share } from '../scores/pair-sums';
import { smr, smrPairs } from '../scores/smr';
import { wordCounts } from '../scores/stream-counts';
import type { Vectors, WordVectors } from '../scores/vectors';
import { fold } from '../terms/key';
import { readFiles } from './read-files';

export const JOBS = {
  readFiles,

  transpose: (input: { matrix: Matrix; result?: Matrix }) => transpose(input.matrix, input.result),

  pairSums: (input: { documents: Matrix; postings: Matrix; share: Share }) =>
    pairSums(input.documents, input.postings, input.share),

  wordCounts,

  learnVectors: async (stream: Stream) =>
    (await import('../scores/learn-vectors')).learnVectors(stream),

  /** With `weights` for context words, also tests each term for drift. */
  mentions: (input: { stream: Stream; terms: number[]; weights?: Float32Array }) => {
    const { stream, terms, weights } = input;
    const places = occurrencesOf(stream, terms, 'mentions');
    const comparer = weights && new ContextComparer(stream, places, weights);
    const histories = terms.map((_, group) => ({
      ...timeSpanOf(stream, places, group),
      drift: comparer ? drift(comparer.compare(group)) : null,
    }));
    return { places, histories };
  },

  contextWords: (input: { stream: Stream; places: Occurrences; vectors: WordVectors }) =>
    contextWords(input.stream, input.places, input.vectors),

  listNearest: (input: { nearest: NearestWords; vectors: Vectors; share: Share }) =>
    listNearest(input.nearest, input.vectors, input.share),

  smr: (input: { list: ContextWords; vectors: Vectors; nearest: NearestWords }) =>
    smr(input.list, input.vectors, input.nearest),

  smrPairs: (input: { list: ContextWords; vectors: Vectors; words: Set<number> }) =>
    smrPairs(input.list, input.vectors, input.words),

  readWordVectors: async (input: { file: string; missing: string[]; folds: boolean }) => {
    const { readUnitVectors } = await import('../embedding/word-vectors');
    return readUnitVectors(input.file, input.missing, input.folds ? fold : String);
  },

  splitStorylines: async (input: { surroundings: Vectors; fragments?: Vectors }) => {
    const { splitStorylines } = await import('../scores/clustering/storylines');
    return splitStorylines(input.surroundings, input.fragments);
  },

  regionsOf: async (input: { points: Vectors; size?: number }) => {
    const { regionsOf } = await import('../scores/clustering/all-fragments');
    return regionsOf(input.points, input.size);
  },

  /** Writes the share that is done into `progress`, which must be shared memory. */
  clusterRegion: async (input: {
    points: Vectors;
    rows: Int32Array;
    builtIn: boolean;
    progress: Float64Array;
  }) => {
    const { points, rows, builtIn, progress } = input;
    const { clusterRegion } = await import('../scores/clustering/all-fragments');
    return clusterRegion(points, rows, builtIn, (done) => (progress[0] = done));
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface WorkerSetup {
  l10nBundle?: string;
}

export interface JobCall {
  name: JobName;
  input: unknown;
}

export type JobReply = { output: unknown } | { error: unknown };
