import { DocumentCutter, type FileDocuments } from '../corpus/documents';
import type { Entry } from '../corpus/entry';
import { type CorpusFile, meetingsInOrder } from '../corpus/file';
import { leadJoiner, learnLeads } from '../corpus/leads';
import { joinPhrases, learnPhrases } from '../corpus/phrases';
import { learnRepeats, markRepeats } from '../corpus/repeats';
import { chooseNames, newVocabulary, numberTokens, type Vocabulary } from '../corpus/vocabulary';
import type { Scope, Settings } from '../protocol/settings';
import type { Tuning } from '../protocol/tuning';
import type { Weighting } from '../scores/matrix';
import { judgeSubjects } from '../scores/subjects';
import { mapPaced, type Pace } from '../support/pace';
import { slabArray } from '../support/slabs';
import type { TermMode } from '../terms/types';
import type { Basis } from './analysis';

export interface BasisPlan {
  mode: TermMode;
  settings: Settings;
  tuning: Tuning;
}

export function basisKey({ mode, settings, tuning }: BasisPlan): string {
  return JSON.stringify([mode, settings.preset, settings.unit, tuning.merge, tuning.keep]);
}

/** Learns from the entries, and gives them as files of the corpus with their documents. */
export async function learnBasis(
  entries: Entry[],
  plan: BasisPlan,
  pace: Pace,
): Promise<{ basis: Basis; files: CorpusFile[]; cut: FileDocuments[] }> {
  const { preset, unit } = plan.settings;
  const vocabulary = newVocabulary(plan.mode, plan.tuning.merge);
  const files = await mapPaced(entries, pace, (entry) => numberedFile(entry, vocabulary));
  const basis: Basis = {
    key: basisKey(plan),
    preset,
    unit: unit !== 'auto' ? unit : preset === 'paper' ? 'utterance' : 'passage',
    vocabulary,
    phrases: plan.mode === 'compounds' ? await learnPhrases(files, vocabulary, pace) : [],
    leads: plan.mode === 'compounds' ? await learnLeads(files, vocabulary, pace) : new Map(),
  };
  if (basis.leads.size > 0) await mapPaced(files, pace, leadJoiner(basis.leads, vocabulary));
  chooseNames(vocabulary);
  if (preset === 'default') {
    const repeats = (basis.repeats = await learnRepeats(files, meetingsInOrder(files), pace));
    await mapPaced(files, pace, (file) => markRepeats(file, repeats, () => true));
  }
  const cut = await cutDocuments(basis, files, {}, pace);
  if (preset === 'default') basis.subjects = await judgeSubjects(files, cut, vocabulary, pace);
  return { basis, files, cut };
}

/** Takes in a new entry without learning from it. `paths` are those of all the present files. */
export function admit(basis: Basis, entry: Entry, paths: Set<string>): CorpusFile {
  const file = numberedFile(entry, basis.vocabulary);
  joinPhrases(file, basis.phrases, basis.vocabulary);
  leadJoiner(basis.leads, basis.vocabulary)(file);
  if (basis.repeats) markRepeats(file, basis.repeats, (path) => paths.has(path));
  return file;
}

export function cutDocuments(
  { vocabulary, unit }: Basis,
  files: CorpusFile[],
  scope: Scope,
  pace: Pace,
): Promise<FileDocuments[]> {
  const cutter = new DocumentCutter(vocabulary.names.length, unit, scope);
  return mapPaced(files, pace, (file) => cutter.cut(file));
}

/** Every term weighs a little, so that every document has a direction. */
const LEAST_WEIGHT = 0.01;

export function weighting({ subjects }: Basis): Weighting {
  if (!subjects) return (_, count) => count;
  const { weights } = subjects;
  return (term, count) =>
    (count === 1 ? 1 : 1 + Math.log(count)) *
    (LEAST_WEIGHT + (term < weights.length ? weights[term] : 0));
}

function numberedFile(entry: Entry, vocabulary: Vocabulary): CorpusFile {
  const terms = numberTokens(vocabulary, entry);
  return { entry, terms, leftOut: slabArray(Uint8Array, entry.tokens.sentenceEnd.length) };
}
