// The sentence of every mention of every term. Lists and hovers count from it, since they can't wait
// for a scan of the tokens. It is made once for a basis; the files edited since get a small one.
import { CONTINUED, type CorpusFile } from '../../corpus/file';
import { accumulate } from '../../support/arrays';
import { mapPaced, pacer } from '../../support/pace';
import { Trait } from '../../terms/types';
import type { Analysis, Basis } from '../analysis';

/** The sentences of some files, numbered one file after another. */
interface SentenceIndex {
  firstSentence: Map<CorpusFile, number>;
  size: number;
  /** Term `t` has those from `offsets[t]` to `offsets[t + 1]`, in order, one for each mention. */
  offsets: Uint32Array;
  sentences: Uint32Array;
}

/** Visits the label of each mention of a term. Those in one file come together, and in order. */
export type LabelledMentions = (term: number, visit: (label: number) => void) => void;

/** Mentions in sentences with this label are passed over. */
export const NO_LABEL = -1;

const byBasis = new WeakMap<Basis, Promise<SentenceIndex>>();

export function sentenceIndexOf({ basis, files }: Analysis): Promise<SentenceIndex> {
  if (!byBasis.has(basis)) byBasis.set(basis, indexFiles(files, basis));
  return byBasis.get(basis)!;
}

/** `label` is given each file's sentences, all with `NO_LABEL`, to write their labels. */
export async function labelMentions(
  analysis: Analysis,
  label: (fileIndex: number, labels: Int32Array) => void,
): Promise<LabelledMentions> {
  const { basis, files } = analysis;
  const first = await sentenceIndexOf(analysis);
  const edited = files.filter((file) => !first.firstSentence.has(file));
  const indexes = edited.length > 0 ? [first, await indexFiles(edited, basis)] : [first];
  const labelled = indexes.map((index) => {
    const labels = new Int32Array(index.size).fill(NO_LABEL);
    files.forEach((file, fileIndex) => {
      const start = index.firstSentence.get(file);
      if (start !== undefined)
        label(fileIndex, labels.subarray(start, start + file.leftOut.length));
    });
    return { ...index, labels };
  });
  return (term, visit) => {
    for (const { offsets, sentences, labels } of labelled) {
      // The vocabulary may have grown since.
      if (term + 1 >= offsets.length) continue;
      for (let at = offsets[term], end = offsets[term + 1]; at < end; at++) {
        if (labels[sentences[at]] !== NO_LABEL) visit(labels[sentences[at]]);
      }
    }
  };
}

async function indexFiles(files: CorpusFile[], { vocabulary }: Basis): Promise<SentenceIndex> {
  const pace = pacer();
  const offsets = new Uint32Array(vocabulary.names.length + 1);
  await mapPaced(files, pace, (file) => countMentions(file, offsets));
  accumulate(offsets);
  const sentences = new Uint32Array(offsets.at(-1)!);
  const next = offsets.slice();
  const firstSentence = new Map<CorpusFile, number>();
  let size = 0;
  await mapPaced(files, pace, (file) => {
    firstSentence.set(file, size);
    placeMentions(file, size, next, sentences);
    size += file.leftOut.length;
  });
  return { firstSentence, size, offsets, sentences };
}

function countMentions({ entry, terms }: CorpusFile, offsets: Uint32Array): void {
  const { traits } = entry.tokens;
  for (let token = 0; token < terms.length; token++) {
    if (traits[token] & Trait.Term && terms[token] !== CONTINUED) offsets[terms[token] + 1]++;
  }
}

function placeMentions(
  { entry, terms }: CorpusFile,
  first: number,
  next: Uint32Array,
  sentences: Uint32Array,
): void {
  const { traits, sentenceEnd } = entry.tokens;
  for (let sentence = 0, token = 0; sentence < sentenceEnd.length; sentence++) {
    for (const end = sentenceEnd[sentence]; token < end; token++) {
      if (traits[token] & Trait.Term && terms[token] !== CONTINUED) {
        sentences[next[terms[token]]++] = first + sentence;
      }
    }
  }
}
