import type { Span, Utterance } from '../reading/types';
import { CompoundWriter } from './compounds';
import type { Dictionary } from './dictionary';
import { KeptTerms } from './kept';
import { Segmenter } from './segmenter';
import { LONG_VOWEL, Sentence } from './sentence';
import { SpellingTable } from './spellings';
import { viewTables } from './tables';
import { Kind, Tag } from './tags';
import { type TermMode, type Tokens, Trait } from './types';
import type { Words } from './words';
import { TokenWriter } from './writer';

export interface TokenizerOptions {
  mode: TermMode;
  /** Texts to keep as one term, in any spelling. */
  keep: string[];
}

/** Cuts Japanese and English text into tokens. Make one a thread, and use it for every file. */
export class Tokenizer {
  private readonly mode: TermMode;
  private readonly sentence: Sentence;
  private readonly segmenter: Segmenter;
  private readonly kept: KeptTerms | null;
  private readonly tokens: TokenWriter;
  private readonly compounds: CompoundWriter;

  constructor(dictionary: SharedArrayBuffer, { mode, keep }: TokenizerOptions) {
    const tables = viewTables<Dictionary>(dictionary);
    const spellings = new SpellingTable(mode);
    this.mode = mode;
    this.sentence = new Sentence(tables, spellings, mode === 'whitespace');
    this.segmenter = new Segmenter(tables, this.sentence, spellings);
    this.kept = keep.length > 0 ? new KeptTerms(keep, this.sentence, spellings) : null;
    this.tokens = new TokenWriter(this.sentence, spellings);
    this.compounds = new CompoundWriter(this.sentence, spellings, this.tokens);
  }

  tokenize(text: string, utterances: Utterance[]): Tokens {
    this.sentence.setText(text);
    for (const { spans } of utterances) {
      this.tokens.sentenceTraits = 0;
      for (let i = 0; i < spans.length; i++) {
        const wrapped = i + 1 < spans.length && spans[i + 1].joins === 'run';
        this.readSpan(spans[i], wrapped ? spans[i + 1].start : -1);
      }
      this.endSentence();
      this.tokens.endUtterance();
    }
    return this.tokens.take();
  }

  private readSpan({ start, end, joins }: Span, resumes: number): void {
    const { sentence } = this;
    if (joins === 'word') sentence.addSpace();
    else if (joins !== 'run') {
      this.endSentence();
      this.tokens.sentenceTraits = joins === 'heading' ? Trait.Heading : 0;
    }
    for (let at = start; at < end;) {
      at = sentence.read(at, end, resumes);
      if (sentence.complete) this.endSentence();
    }
  }

  private endSentence(): void {
    const { sentence } = this;
    sentence.settle();
    if (sentence.length > 0) {
      this.writeTokens();
      let first = 0;
      while (sentence.kinds[first] === Kind.Space) first++;
      this.tokens.endSentence(sentence.starts[first], sentence.ends[sentence.length - 1]);
    }
    sentence.clear();
  }

  private writeTokens(): void {
    if (this.mode === 'whitespace') return this.writeSpaced();
    const cut = this.segmenter.cut();
    const words = this.kept ? this.kept.join(cut) : cut;
    if (this.mode === 'compounds') this.compounds.write(words);
    else this.writeWords(words, this.mode === 'words');
  }

  private writeWords({ from, to, tags, extras, count }: Words, withContext: boolean): void {
    for (let word = 0; word < count; word++) {
      const tag = tags[word];
      const noun = (tag >= Tag.Noun && tag <= Tag.Pointer) || tag === Tag.Adverb;
      const term = noun ? this.sentence.kinds[from[word]] !== Kind.Digit : tag === Tag.Kept;
      if (!term && (!withContext || tag === Tag.Symbol)) continue;
      // As in すごーい.
      if (
        tag === Tag.Unknown &&
        this.sentence.normals[from[word]] === LONG_VOWEL &&
        to[word] - from[word] === 1
      )
        continue;
      const spelled = tag === Tag.Latin || tag >= Tag.Stop;
      const spelling = spelled ? extras[word] : this.sentence.spell(from[word], to[word]);
      this.tokens.add(from[word], to[word], spelling, term ? Trait.Term : 0);
    }
  }

  private writeSpaced(): void {
    const { kinds, length } = this.sentence;
    for (let from = 0, to = 0; from < length; from = ++to) {
      while (kinds[to] !== Kind.Space) to++;
      if (to > from) this.tokens.add(from, to, this.sentence.spell(from, to), Trait.Term);
    }
  }
}
