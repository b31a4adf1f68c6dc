import type { Scope, Unit } from '../protocol/settings';
import { startOf } from '../support/arrays';
import { slabCopy } from '../support/slabs';
import { Trait } from '../terms/types';
import type { EntryMeeting } from './entry';
import { CONTINUED, type CorpusFile } from './file';
import { skippedSentences } from './scope';

export type DocumentUnit = Exclude<Unit, 'auto'>;

/** Document `d` has the distinct terms, with their counts, from `offsets[d]` to `offsets[d + 1]`. */
export interface TermCounts {
  offsets: Uint32Array;
  terms: Int32Array;
  counts: Uint32Array;
}

/** One file cut into documents. Each has at least one term. */
export type FileDocuments = TermCounts & DocumentPlaces;

/** Where some of a file's documents stand. */
export interface DocumentPlaces {
  /** For each sentence: a `Skip`. */
  skipped: Uint8Array;
  /** For each document: its meeting, and its sentences from the first to before the end. */
  meeting: Uint32Array;
  firstSentence: Uint32Array;
  endSentence: Uint32Array;
}

/**
 * The documents of each meeting that has any, from the first to before the end. A meeting of more
 * than `longest` comes in stretches of that many.
 */
export function meetingRanges(
  { meeting }: DocumentPlaces,
  longest = Infinity,
): { meeting: number; from: number; to: number }[] {
  const ranges = [];
  for (let from = 0, to = 0; from < meeting.length; from = to) {
    while (meeting[to] === meeting[from] && to - from < longest) to++;
    ranges.push({ meeting: meeting[from], from, to });
  }
  return ranges;
}

/** The documents that hold a term for which `wanted` has a 1. */
export function documentsWith(cut: FileDocuments, wanted: Uint8Array): DocumentPlaces {
  const { offsets, terms, skipped } = cut;
  const kept: number[] = [];
  for (let document = 0, cell = 0; document + 1 < offsets.length; document++) {
    let holds = 0;
    for (const end = offsets[document + 1]; cell < end; cell++) holds |= wanted[terms[cell]];
    if (holds) kept.push(document);
  }
  const pick = (all: Uint32Array): Uint32Array => new Uint32Array(kept.map((at) => all[at]));
  return {
    skipped,
    meeting: pick(cut.meeting),
    firstSentence: pick(cut.firstSentence),
    endSentence: pick(cut.endSentence),
  };
}

/** A passage ends with the sentence that brings it to this many terms. */
const PASSAGE_TERMS = 40;
/** A heading starts a new passage once the last has this many. */
const MIN_PASSAGE_TERMS = 10;

/** Cuts files into documents, reusing its buffers from one file to the next. */
export class DocumentCutter {
  /** For each term: where it stands in `terms`, which counts only if that is in this document. */
  private readonly slotOf: Uint32Array;
  private terms = new Int32Array(0);
  private counts = new Uint32Array(0);
  private size = 0;
  private documentStart = 0;

  constructor(
    vocabularySize: number,
    private readonly unit: DocumentUnit,
    private readonly scope: Scope,
  ) {
    this.slotOf = new Uint32Array(vocabularySize);
  }

  cut(file: CorpusFile): FileDocuments {
    if (this.terms.length < file.terms.length) {
      this.terms = new Int32Array(2 * file.terms.length);
      this.counts = new Uint32Array(2 * file.terms.length);
    }
    this.size = this.documentStart = 0;
    const skipped = skippedSentences(file, this.scope);
    const meeting: number[] = [];
    const firstSentence: number[] = [];
    const endSentence: number[] = [];
    const offsets = [0];
    file.entry.meetings.forEach((held, index) =>
      this.cutMeeting(file, held, skipped, (from, to) => {
        if (this.size === this.documentStart) return;
        meeting.push(index);
        firstSentence.push(from);
        endSentence.push(to);
        offsets.push((this.documentStart = this.size));
      }),
    );
    return {
      skipped,
      meeting: slabCopy(Uint32Array, meeting),
      firstSentence: slabCopy(Uint32Array, firstSentence),
      endSentence: slabCopy(Uint32Array, endSentence),
      offsets: slabCopy(Uint32Array, offsets),
      terms: slabCopy(Int32Array, this.terms.subarray(0, this.size)),
      counts: slabCopy(Uint32Array, this.counts.subarray(0, this.size)),
    };
  }

  private cutMeeting(
    file: CorpusFile,
    meeting: EntryMeeting,
    skipped: Uint8Array,
    endDocument: (from: number, to: number) => void,
  ): void {
    const { sentenceEnd, utteranceEnd, traits } = file.entry.tokens;
    const passages = this.unit === 'passage';
    const byUtterance = this.unit === 'utterance' || (passages && file.entry.records);
    let first = meeting.firstSentence;
    let length = 0;
    const cutBefore = (sentence: number): void => {
      endDocument(first, sentence);
      first = sentence;
      length = 0;
    };
    let sentence = first;
    for (let utterance = meeting.firstUtterance; utterance < meeting.endUtterance; utterance++) {
      for (; sentence < utteranceEnd[utterance]; sentence++) {
        const from = startOf(sentenceEnd, sentence);
        const enough = traits[from] & Trait.Heading ? MIN_PASSAGE_TERMS : PASSAGE_TERMS;
        if (passages && length >= enough) cutBefore(sentence);
        if (!skipped[sentence]) length += this.count(file, from, sentenceEnd[sentence]);
      }
      if (byUtterance) cutBefore(sentence);
    }
    cutBefore(sentence);
  }

  /** Adds the terms among some tokens to the open document, and says how many there were. */
  private count(file: CorpusFile, from: number, to: number): number {
    const { slotOf, terms, counts, documentStart } = this;
    const { traits } = file.entry.tokens;
    let size = this.size;
    let found = 0;
    for (let token = from; token < to; token++) {
      const term = file.terms[token];
      if (!(traits[token] & Trait.Term) || term === CONTINUED) continue;
      found++;
      const slot = slotOf[term];
      if (slot >= documentStart && slot < size && terms[slot] === term) {
        counts[slot]++;
      } else {
        terms[size] = term;
        counts[size] = 1;
        slotOf[term] = size++;
      }
    }
    this.size = size;
    return found;
  }
}
