// The state of an analysis. It is plain data, so that the cache can hold it.
import type { DocumentUnit, FileDocuments } from '../corpus/documents';
import type { CorpusFile } from '../corpus/file';
import type { Leads } from '../corpus/leads';
import type { Phrases } from '../corpus/phrases';
import type { Repeats } from '../corpus/repeats';
import type { Vocabulary } from '../corpus/vocabulary';
import type { Preset, Scope } from '../protocol/settings';
import type { Baselines } from '../scores/baselines';
import type { Similarity } from '../scores/cohesiveness';
import type { NearestWords } from '../scores/nearest-words';
import type { TimeSpan } from '../scores/occurrences';
import type { PairSums } from '../scores/pair-sums';
import type { Subjects } from '../scores/subjects';
import type { WordVectors } from '../scores/vectors';

export interface Analysis {
  basis: Basis;
  /** False once files have changed since the basis was learned. */
  settled: boolean;
  files: CorpusFile[];
  whole: WordScores;
  /** Those of the scope: `whole` itself if there is none. */
  words: WordScores;
  vectors?: VectorSet;
  objects?: ObjectScores;
}

/** What is learned from the whole folder. It is held still while edits come in. */
export interface Basis {
  /** Stands for the settings that shaped it. */
  key: string;
  preset: Preset;
  unit: DocumentUnit;
  vocabulary: Vocabulary;
  phrases: Phrases;
  leads: Leads;
  /** These two are the default preset's. */
  repeats?: Repeats;
  subjects?: Subjects;
}

/** Arrays are by term. */
export interface WordScores extends Baselines {
  scope: Scope;
  /** The documents of each file. */
  cut: FileDocuments[];
  sums: PairSums;
  /** The sum of the unit documents. */
  centre: Float64Array;
  similarity: Similarity;
  cohesiveness: Float64Array;
}

export interface VectorSet extends WordVectors {
  /** Stands for where they came from. */
  key: string;
  /** What the user should know about them. */
  note?: string;
}

export interface ObjectScores {
  key: string;
  minMentions: number;
  /** Terms that are scored whatever their count or verdict. */
  pinned: Set<number>;
  /** How much each word tells about a context. */
  contextWeights: Float32Array;
  /** Kept so that an edit need not list them again. */
  nearest: NearestWords;
  byTerm: Map<number, ObjectScore>;
}

export interface ObjectScore extends TimeSpan {
  smr: number;
  drift: number | null;
}
