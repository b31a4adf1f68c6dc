import { slabCopy } from '../support/slabs';
import { LONGEST_SENTENCE, type Sentence } from './sentence';
import type { SpellingTable } from './spellings';
import { grown } from './tables';
import type { Tokens } from './types';

/** Collects one file's tokens, in arrays that the next file uses again. */
export class TokenWriter {
  /** `Trait` bits for every token of the current sentence. */
  sentenceTraits = 0;

  private count = 0;
  private spelling = new Uint32Array(LONGEST_SENTENCE * 8);
  private start = new Uint32Array(this.spelling.length);
  private length = new Uint16Array(this.spelling.length);
  private traits = new Uint16Array(this.spelling.length);
  private sentenceStart = 0;
  private sentenceEnd: number[] = [];
  private sentenceFrom: number[] = [];
  private sentenceTo: number[] = [];
  private utteranceEnd: number[] = [];

  constructor(
    private readonly sentence: Sentence,
    private readonly spellings: SpellingTable,
  ) {}

  /** Adds a token that covers the cells from `from` up to `to`. */
  add(from: number, to: number, spelling: number, traits: number): void {
    const token = this.count++;
    const start = this.sentence.starts[from];
    this.spelling[token] = this.spellings.use(spelling);
    this.start[token] = start;
    this.length[token] = Math.min(this.sentence.ends[to - 1] - start, 0xffff);
    this.traits[token] = traits | this.sentenceTraits;
  }

  endSentence(from: number, to: number): void {
    if (this.count === this.sentenceStart) return;
    this.sentenceStart = this.count;
    this.sentenceEnd.push(this.count);
    this.sentenceFrom.push(from);
    this.sentenceTo.push(to);
    if (this.count + LONGEST_SENTENCE > this.spelling.length) {
      this.spelling = grown(this.spelling, 0);
      this.start = grown(this.start, 0);
      this.length = grown(this.length, 0);
      this.traits = grown(this.traits, 0);
    }
  }

  endUtterance(): void {
    this.utteranceEnd.push(this.sentenceEnd.length);
  }

  /** Ends the file. */
  take(): Tokens {
    const { count } = this;
    this.count = this.sentenceStart = 0;
    const spellings = this.spellings.takeUsed();
    const spelling = this.spelling.subarray(0, count);
    return {
      spellings,
      spelling:
        spellings.keys.length <= 0x10000
          ? slabCopy(Uint16Array, spelling)
          : slabCopy(Uint32Array, spelling),
      start: slabCopy(Uint32Array, this.start.subarray(0, count)),
      length: slabCopy(Uint16Array, this.length.subarray(0, count)),
      traits: slabCopy(Uint16Array, this.traits.subarray(0, count)),
      sentenceEnd: drain(this.sentenceEnd),
      sentenceFrom: drain(this.sentenceFrom),
      sentenceTo: drain(this.sentenceTo),
      utteranceEnd: drain(this.utteranceEnd),
    };
  }
}

function drain(numbers: number[]): Uint32Array {
  const array = slabCopy(Uint32Array, numbers);
  numbers.length = 0;
  return array;
}
