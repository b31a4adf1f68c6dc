// How each term is used: in which grammatical roles, by whom, and with what said of it.
import type { Entry, EntryMeeting } from '../corpus/entry';
import { CONTINUED, type CorpusFile } from '../corpus/file';
import { largestFirst, startOf, tally } from '../support/arrays';
import type { Pace } from '../support/pace';
import { Trait } from '../terms/types';

/** What a mention's surroundings show. These bits carry on where those of `Trait` end. */
export const Setting = {
  ByChair: 1 << 16,
  /** The last to mention it in this meeting was someone else. */
  Reply: 1 << 17,
  /** A word for change comes just before it, or is one of the next two. */
  Changing: 1 << 18,
  /** A heading of this meeting has named it, and not one that stands on every agenda. */
  OnAgenda: 1 << 19,
} as const;

const BITS = 20;

/** Counts of scored mentions, for the terms that are used often enough to judge. */
export class Usage {
  /** For each term: its index in the arrays below, or -1. */
  private readonly slotOf: Int32Array;
  /** For each term, how many of its mentions have each bit. */
  private readonly counts: Uint32Array;
  private readonly totals = new Float64Array(BITS);
  private readonly inHeadings: Uint32Array;
  private allInHeadings = 0;
  private readonly lastSpeaker: Int32Array;
  /** The `firstSpeaker` of the last meeting that had it on the agenda. */
  private readonly lastAgenda: Int32Array;
  /** Speakers are numbered afresh in each meeting, from here. */
  private firstSpeaker = 1;

  /** `isChange` has a 1 for each word of the vocabulary that tells of change. */
  constructor(
    terms: number[],
    private readonly isChange: Uint8Array,
  ) {
    this.slotOf = new Int32Array(isChange.length).fill(-1);
    terms.forEach((term, slot) => (this.slotOf[term] = slot));
    this.counts = new Uint32Array(terms.length * BITS);
    this.inHeadings = new Uint32Array(terms.length);
    this.lastSpeaker = new Int32Array(terms.length);
    this.lastAgenda = new Int32Array(terms.length);
  }

  async count(files: CorpusFile[], pace: Pace): Promise<this> {
    for (const file of files) {
      for (const meeting of file.entry.meetings) this.countMeeting(file, meeting);
      await pace();
    }
    const { counts, totals } = this;
    for (let cell = 0; cell < counts.length; cell++) totals[cell % BITS] += counts[cell];
    return this;
  }

  /** The share of the term's mentions that have a `Trait` or a `Setting`. */
  share(term: number, bit: number): number {
    return this.mentions(term, bit) / this.mentions(term, Trait.Term);
  }

  /** The same share, of all terms together. */
  usualShare(bit: number): number {
    return this.totals[placeOf(bit)] / this.totals[placeOf(Trait.Term)];
  }

  /** How many headings name it, also among those that recur so often that they are left out. */
  headings(term: number): number {
    return this.inHeadings[this.slotOf[term]];
  }

  /** How many would name an average term with as many mentions. */
  usualHeadings(term: number): number {
    const all = this.totals[placeOf(Trait.Term)];
    return (this.mentions(term, Trait.Term) * this.allInHeadings) / all;
  }

  private mentions(term: number, bit: number): number {
    return this.counts[this.slotOf[term] * BITS + placeOf(bit)];
  }

  private countMeeting(file: CorpusFile, meeting: EntryMeeting): void {
    const { entry, leftOut } = file;
    const { utteranceEnd, sentenceEnd, traits } = entry.tokens;
    const chair = chairOf(entry, meeting);
    let sentence = meeting.firstSentence;
    for (let utterance = meeting.firstUtterance; utterance < meeting.endUtterance; utterance++) {
      const speaker = entry.speaker[utterance];
      for (; sentence < utteranceEnd[utterance]; sentence++) {
        const from = startOf(sentenceEnd, sentence);
        const to = sentenceEnd[sentence];
        const isStanding = leftOut[sentence] !== 0;
        if (traits[from] & Trait.Heading) this.countHeading(file, from, to, isStanding);
        if (isStanding) continue;
        this.countSentence(file, from, to, this.firstSpeaker + 1 + speaker, speaker === chair);
      }
    }
    this.firstSpeaker += entry.speakers.length + 1;
  }

  private countHeading({ terms }: CorpusFile, from: number, to: number, isStanding: boolean): void {
    for (const term of terms.subarray(from, to)) {
      const slot = term === CONTINUED ? -1 : this.slotOf[term];
      if (slot < 0) continue;
      this.inHeadings[slot]++;
      this.allInHeadings++;
      if (!isStanding) this.lastAgenda[slot] = this.firstSpeaker;
    }
  }

  private countSentence(
    { entry, terms, earlierStarts }: CorpusFile,
    from: number,
    to: number,
    speaker: number,
    isChair: boolean,
  ): void {
    const { slotOf, counts, lastSpeaker, lastAgenda, firstSpeaker } = this;
    const { traits } = entry.tokens;
    for (let token = from; token < to; token++) {
      const slot = terms[token] === CONTINUED ? -1 : slotOf[terms[token]];
      if (slot < 0 || !(traits[token] & Trait.Term)) continue;
      let next = token + 1;
      while (next < to && terms[next] === CONTINUED) next++;
      let bits = traits[token] | traits[next - 1];
      if (next > token + 1 || earlierStarts?.has(token)) bits |= Trait.Compound;
      if (isChair) bits |= Setting.ByChair;
      if (lastSpeaker[slot] >= firstSpeaker && lastSpeaker[slot] !== speaker) bits |= Setting.Reply;
      if (lastAgenda[slot] === firstSpeaker) bits |= Setting.OnAgenda;
      const changeBefore = token > from && this.hasChange(terms, token - 1, token);
      if (changeBefore || this.hasChange(terms, next, Math.min(to, next + 2)))
        bits |= Setting.Changing;
      lastSpeaker[slot] = speaker;
      for (; bits !== 0; bits &= bits - 1) counts[slot * BITS + placeOf(bits & -bits)]++;
    }
  }

  private hasChange(terms: Int32Array, from: number, to: number): boolean {
    for (let at = from; at < to; at++) {
      if (terms[at] !== CONTINUED && this.isChange[terms[at]]) return true;
    }
    return false;
  }
}

/** Whoever takes the most turns, if there are several speakers. */
function chairOf({ speaker }: Entry, meeting: EntryMeeting): number | undefined {
  const turns = new Map<number, number>();
  for (const who of speaker.subarray(meeting.firstUtterance, meeting.endUtterance)) {
    if (who >= 0) tally(turns, who);
  }
  return turns.size > 2 ? largestFirst(turns)[0][0] : undefined;
}

function placeOf(bit: number): number {
  return 31 - Math.clz32(bit);
}
