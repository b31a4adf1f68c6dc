// How often each meeting mentions each of its terms, also in text that is left out. That is a
// quarter as much to go through as its tokens.
import type { FileDocuments } from '../../corpus/documents';
import { CONTINUED, type CorpusFile, Skip } from '../../corpus/file';
import { startOf } from '../../support/arrays';
import { slabCopy } from '../../support/slabs';
import { Trait } from '../../terms/types';
import type { Analysis } from '../analysis';

/** A file's meeting `m` has the cells from `offsets[m]` to `offsets[m + 1]`. */
export interface Tally {
  offsets: Uint32Array;
  terms: Int32Array;
  mentions: Uint32Array;
}

/** A file keeps its documents, which are those of one scope, until it is edited. */
const tallies = new WeakMap<FileDocuments, Tally>();
/** By term. It is all zeros between uses. */
let counts = new Uint32Array(0);

/** Of what lies in the scope. */
export function tallyOf({ files, words }: Analysis, fileIndex: number): Tally {
  const documents = words.cut[fileIndex];
  if (!tallies.has(documents)) {
    if (counts.length < words.mentions.length) counts = new Uint32Array(2 * words.mentions.length);
    tallies.set(documents, tallyMeetings(files[fileIndex], documents.skipped));
  }
  return tallies.get(documents)!;
}

function tallyMeetings(file: CorpusFile, skipped: Uint8Array): Tally {
  const { sentenceEnd } = file.entry.tokens;
  const offsets = [0];
  const terms: number[] = [];
  const mentions: number[] = [];
  for (const { firstSentence, endSentence } of file.entry.meetings) {
    for (let sentence = firstSentence; sentence < endSentence; sentence++) {
      if (skipped[sentence] === Skip.OutOfScope) continue;
      count(file, startOf(sentenceEnd, sentence), sentenceEnd[sentence], terms);
    }
    for (let cell = mentions.length; cell < terms.length; cell++) {
      mentions.push(counts[terms[cell]]);
      counts[terms[cell]] = 0;
    }
    offsets.push(terms.length);
  }
  return {
    offsets: slabCopy(Uint32Array, offsets),
    terms: slabCopy(Int32Array, terms),
    mentions: slabCopy(Uint32Array, mentions),
  };
}

function count({ entry, terms }: CorpusFile, from: number, to: number, found: number[]): void {
  const { traits } = entry.tokens;
  for (let token = from; token < to; token++) {
    const term = terms[token];
    if (traits[token] & Trait.Term && term !== CONTINUED && counts[term]++ === 0) found.push(term);
  }
}
