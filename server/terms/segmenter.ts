import type { Dictionary } from './dictionary';
import { type Cut, latticeOf } from './lattice';
import { isAlphanumeric, type Sentence } from './sentence';
import type { SpellingTable } from './spellings';
import { Kind, Tag } from './tags';
import { latinWordEnd, Words } from './words';

const COMMA = 0x2c;
const IDEOGRAPHIC_COMMA = 0x3001;
const APOSTROPHE = 0x27;

/** Cuts a sentence into words, by the means that its script needs. */
export class Segmenter {
  private readonly words = new Words();
  private readonly cutClause: Cut;

  constructor(
    dictionary: Dictionary,
    private readonly sentence: Sentence,
    private readonly spellings: SpellingTable,
  ) {
    this.cutClause = latticeOf(dictionary, sentence, this.words);
  }

  /** The words of the present sentence, which last until the next is cut. */
  cut(): Words {
    const { words } = this;
    words.count = 0;
    if (this.sentence.japanese) this.cutClauses();
    else this.cutSpaced(words);
    if (this.sentence.alphanumeric) this.describeLatin(words);
    words.close();
    return words;
  }

  private cutClauses(): void {
    const { normals, kinds, length } = this.sentence;
    for (let from = 0, to = 0; from < length; from = to) {
      while (to < length) {
        const normal = normals[to++];
        if (normal === IDEOGRAPHIC_COMMA || (normal === COMMA && kinds[to] !== Kind.Digit)) break;
      }
      this.cutClause(from, to);
    }
  }

  private cutSpaced(words: Words): void {
    const { kinds, length } = this.sentence;
    for (let cell = 0; cell < length;) {
      const start = cell++;
      if (isAlphanumeric(kinds[start])) {
        cell = latinWordEnd(this.sentence, cell, length);
        words.add(start, cell, Tag.Latin, 0);
      } else if (kinds[start] !== Kind.Space) words.add(start, cell, Tag.Symbol, 0);
    }
  }

  /** Tells terms from numbers and stop words. */
  private describeLatin({ from, to, tags, extras, count }: Words): void {
    const { sentence, spellings } = this;
    for (let word = 0; word < count; word++) {
      if (tags[word] !== Tag.Latin) continue;
      const start = from[word];
      extras[word] = sentence.spell(start, to[word]);
      const possessive =
        to[word] - start === 1 &&
        start > 1 &&
        sentence.normals[start - 1] === APOSTROPHE &&
        isAlphanumeric(sentence.kinds[start - 2]);
      tags[word] = possessive ? Tag.Symbol : spellings.description(extras[word]) & 0xff;
    }
  }
}
