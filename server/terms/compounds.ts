import { traitsInSentence } from './roles';
import { isAlphanumeric, NEVER_FIRST, type Sentence, unitsOf } from './sentence';
import type { SpellingTable } from './spellings';
import { Kind, Tag, TAG_COUNT } from './tags';
import { Trait } from './types';
import type { Words } from './words';
import type { TokenWriter } from './writer';

/** A longer run of nouns is a list or a title without its spaces, not a term. */
const LONGEST_TERM = 40;
const HONORIFIC_O = 0x304a;

/** What the last noun of a term says of it. */
const HEAD_TRAITS = new Uint16Array(TAG_COUNT);
HEAD_TRAITS[Tag.Action] = HEAD_TRAITS[Tag.ActionSuffix] = Trait.Action;
HEAD_TRAITS[Tag.Quality] = Trait.Modifier;

const isNoun = (tag: Tag): boolean => tag >= Tag.Noun && tag <= Tag.Latin;
const isSuffix = (tag: Tag): boolean => tag >= Tag.Suffix && tag <= Tag.AdjectiveSuffix;
const isPart = (tag: Tag): boolean => isNoun(tag) || isSuffix(tag) || tag === Tag.Prefix;

/** Writes each run of nouns as one term, and verbs and adjectives as context. */
export class CompoundWriter {
  /** The cell after the last Latin term written. */
  private latinEnd = -1;

  constructor(
    private readonly sentence: Sentence,
    private readonly spellings: SpellingTable,
    private readonly tokens: TokenWriter,
  ) {}

  write(words: Words): void {
    const { from, to, tags, extras, count } = words;

    this.latinEnd = -2;
    if (this.sentence.japanese) this.retag(words);
    for (let word = 0; word < count;) {
      const first = word++;
      const tag = tags[first];
      if (isPart(tag)) {
        while (isPart(tags[word]) && from[word] === to[word - 1]) word++;
        this.writeRun(words, first, word);
      } else if (tag === Tag.Kept) {
        this.writeTerm(words, first, word, 0);
      } else if (tag === Tag.Adverb) {
        this.tokens.add(from[first], to[first], extras[first], Trait.Modifier);
      } else if (tag >= Tag.Verb && tag <= Tag.Adjective) {
        const spelling = this.sentence.spellBaseForm(from[first], to[first], extras[first]);
        this.tokens.add(from[first], to[first], spelling, Trait.Predicate);
      }
    }
  }

  /** Corrects the dictionary's tags where the neighbours show them to be wrong. */
  private retag({ from, to, tags, count }: Words): void {
    const { kinds, normals } = this.sentence;
    for (let word = 0; word < count; word++) {
      const tag = tags[word];
      if (tag === Tag.Symbol) continue;
      const start = from[word];
      const end = to[word];
      const previous = word > 0 ? tags[word - 1] : Tag.Symbol;
      const before = word > 0 && to[word - 1] === start ? previous : Tag.Symbol;
      const after = from[word + 1] === end ? tags[word + 1] : Tag.Symbol;
      const script = kinds[start];

      if (previous === Tag.Number || before === Tag.Counter) {
        const lone = end - start === 1 && script === Kind.Kanji && before === Tag.Number;
        if (tag === Tag.Counter || isSuffix(tag) || (lone && isPart(tag))) {
          tags[word] = Tag.Counter;
          continue;
        }
      }
      if (tag === Tag.Counter) {
        tags[word] = isNoun(before) ? Tag.Suffix : Tag.Pointer;
      } else if (isPart(tag)) {
        // 供する is a verb, and so is お示しする.
        const humble = before === Tag.Other && normals[start - 1] === HONORIFIC_O;
        const verb = humble
          ? kinds[end - 1] === Kind.Hiragana
          : end - start === 1 && !isPart(before);
        if (verb && after === Tag.Do) tags[word] = Tag.Other;
      } else if (tag === Tag.Kept) {
        continue;
      } else if (tag === Tag.Stray) {
        const afterKana = start > 0 && kinds[start - 1] !== Kind.Kanji;
        if ((afterKana && isNoun(before)) || (kinds[end] === script && isNoun(after))) {
          tags[word] = Tag.Unknown;
        } else if (
          before === Tag.Case &&
          word > 1 &&
          isNoun(tags[word - 2]) &&
          kinds[start - 2] === script
        ) {
          // No particle follows が like this: しながわ.
          tags[word - 1] = tags[word] = Tag.Unknown;
        }
      } else if (script === Kind.Katakana) {
        // A piece of a loanword that the dictionary lacks.
        if (kinds[end] === script || (start > 0 && kinds[start - 1] === script)) {
          tags[word] = Tag.Unknown;
        }
      } else if (tag >= Tag.Stop || tag === Tag.Adverb) {
        if (isNoun(before) || isNoun(after) || after === Tag.Suffix) tags[word] = Tag.Latin;
      } else if (tag >= Tag.Verb && tag <= Tag.Adjective && script === Kind.Kanji) {
        const bare = kinds[end - 1] === Kind.Kanji;
        const inRun = isNoun(after) || isSuffix(after);
        if (bare ? inRun : tag === Tag.VerbStem && servesAsNoun(previous, after)) {
          tags[word] = bare ? Tag.Noun : Tag.Action;
        }
      }
    }
  }

  private writeRun(words: Words, first: number, end: number): void {
    const { from, to, tags } = words;
    let traits = 0;
    for (; end > first; end--) {
      const tag = tags[end - 1];
      // Without its suffix, a single kanji is only a fragment: 法的, 庁内.
      const needed = end - first === 2 && to[first] - from[first] === 1 && tag !== Tag.Prefix;
      if (tag === Tag.AdjectiveSuffix) traits |= Trait.Modifier | Trait.Predicate;
      if (tag < Tag.InnerSuffix || needed) break;
    }
    while (first < end && isSuffix(tags[first]) && !this.startsTerm(words, first, end)) first++;
    if (first === end) return;

    if (end - first > 1 && tags[end - 1] === Tag.Role) {
      traits |= Trait.Titled;
      let name = first;
      while (tags[name] === Tag.Person) name++;
      // A lone kanji after a one-kanji name is the rest of that name.
      if (
        name === first + 1 &&
        name < end - 1 &&
        to[name] - from[first] === 2 &&
        tags[name] !== Tag.Prefix
      )
        name++;
      if (name > first) {
        this.writeTerm(words, first, name, Trait.Titled);
        if (name === end - 1) return;
        first = name;
      }
    }
    this.writeTerm(words, first, end, traits);
  }

  /** A kanji that was taken for a suffix, with nothing to follow, starts the noun after it. */
  private startsTerm({ from, tags }: Words, word: number, end: number): boolean {
    if (tags[word] !== Tag.Suffix || this.sentence.kinds[from[word]] === Kind.Hiragana)
      return false;
    return word + 1 < end || this.sentence.kinds[from[word]] === Kind.Katakana;
  }

  private writeTerm(words: Words, first: number, end: number, traits: number): void {
    const { sentence } = this;
    const { kinds } = sentence;
    const { tags } = words;
    const from = words.from[first];
    const to = words.to[end - 1];
    const head = tags[end - 1];
    const single = end - first === 1;
    if (head !== Tag.Kept) {
      if (to - from > LONGEST_TERM || (to - from === 1 && kinds[from] !== Kind.Kanji)) return;
      if (to - from === 1 && isWeekday(sentence.normals, from)) return;
      if (kinds[from] === Kind.Katakana && NEVER_FIRST.has(sentence.normals[from])) return;
      if (single && head === Tag.Unknown && kinds[from] === Kind.Hiragana) return;
    }

    traits |= Trait.Term | HEAD_TRAITS[head] | traitsInSentence(sentence, words, first, end);
    let spelling: number;
    if (single && head === Tag.Latin) {
      spelling = words.extras[first];
      traits |= this.spellings.description(spelling) >> 8;
      if (first === 0 && !sentence.japanese) traits &= ~Trait.Proper;
    } else {
      spelling = sentence.spell(from, to);
      for (let word = first; word < end; word++) {
        const tag = tags[word];
        if (tag === Tag.Proper || (tag >= Tag.Unknown && tag <= Tag.Latin)) traits |= Trait.Proper;
      }
      if (!single) traits |= Trait.Compound;
      // Colleagues go by one name. Someone who is named in full is being talked about.
      if (!single && tags[first] === Tag.Person && head === Tag.Person) traits |= Trait.Proper;
    }

    if (single && isAlphanumeric(kinds[from]) && kinds[to - 1] < Kind.Hiragana) {
      if (from === this.latinEnd + 1 && kinds[from - 1] === Kind.Space) traits |= Trait.Adjoins;
      this.latinEnd = to;
    }
    this.tokens.add(from, to, spelling, traits);
  }
}

const WEEKDAYS = unitsOf('月火水木金土日祝');
const AROUND_WEEKDAY = unitsOf('()・');

function isWeekday(normals: Uint16Array, cell: number): boolean {
  return (
    cell > 0 &&
    WEEKDAYS.has(normals[cell]) &&
    AROUND_WEEKDAY.has(normals[cell - 1]) &&
    AROUND_WEEKDAY.has(normals[cell + 1])
  );
}

/** Whether a verb stem between these words is a noun: 見守りを, の見守り活動, 読み聞かせ会. */
function servesAsNoun(before: Tag, after: Tag): boolean {
  if (after === Tag.No || after === Tag.Case || after === Tag.Suffix) return true;
  return isNoun(after) && (before === Tag.No || before === Tag.Symbol || isNoun(before));
}
