import { type Sentence, unitsOf } from './sentence';
import { Tag, TAG_COUNT } from './tags';
import { Trait } from './types';
import type { Words } from './words';

function byTag(traits: Partial<Record<Tag, number>>): Uint16Array {
  return Object.assign(new Uint16Array(TAG_COUNT), traits);
}

/** What a word says of the term after it, and of the term before it. */
const AS_PREVIOUS = byTag({
  [Tag.Number]: Trait.Numbered,
  [Tag.Counter]: Trait.Numbered,
  [Tag.No]: Trait.Specified,
  [Tag.Na]: Trait.Specified,
  [Tag.Near]: Trait.Specified | Trait.Particular,
  [Tag.Demonstrative]: Trait.Specified | Trait.Generic,
  [Tag.ClauseEnd]: Trait.Specified,
  [Tag.Do]: Trait.Specified,
  [Tag.Verb]: Trait.Specified,
  [Tag.Adjective]: Trait.Specified,
  [Tag.This]: Trait.Specified | Trait.Particular,
  [Tag.Any]: Trait.Generic,
  [Tag.Of]: Trait.Owner,
  [Tag.On]: Trait.Topic,
  [Tag.To]: Trait.Predicate,
  [Tag.Mister]: Trait.Titled,
});
const AS_NEXT = byTag({
  [Tag.Number]: Trait.Numbered,
  [Tag.Honorific]: Trait.Titled,
  [Tag.Do]: Trait.Predicate,
  [Tag.Na]: Trait.Predicate,
  [Tag.About]: Trait.Topic,
  [Tag.No]: Trait.Owner,
});

const CLOSING_QUOTES = new Map(
  ['「」', '『』', '“”', '""', "''", '``'].map((pair) => [pair.charCodeAt(0), pair.charCodeAt(1)]),
);
const PEOPLE = unitsOf('方皆');
const AT_SIGN = 0x40;
const PERIOD = 0x2e;

/** The `Trait` bits that the words around it give to the term from word `first` up to `end`. */
export function traitsInSentence(
  { normals }: Sentence,
  { from, to, tags }: Words,
  first: number,
  end: number,
): number {
  let traits = 0;
  let previous = first - 1;
  let next = end;
  if (previous >= 0 && tags[previous] === Tag.Symbol) {
    const symbol = normals[from[previous]];
    if (symbol === AT_SIGN && to[previous] === from[first]) traits |= Trait.Titled;
    else if (symbol === PERIOD) previous--;
    else if (CLOSING_QUOTES.get(symbol) === normals[to[end - 1]]) {
      previous--;
      next++;
    }
  }
  if (previous >= 0) {
    traits |= AS_PREVIOUS[tags[previous]];
    // "About the budget" is about the budget.
    const determined = tags[previous] >= Tag.Article && tags[previous] <= Tag.Any;
    if (determined && previous > 0) {
      traits |= AS_PREVIOUS[tags[previous - 1]] & (Trait.Topic | Trait.Owner);
    }
  }
  // So is 予算等について.
  if (tags[next] === Tag.Plural) next++;
  // 町会の方 and 町会の皆様 are people, but 町会の方針 is not.
  const pointer = tags[next + 1] === Tag.Pointer || tags[next + 1] === Tag.Dependent;
  if (tags[next] === Tag.No && pointer && PEOPLE.has(normals[from[next + 1]])) {
    traits |= Trait.Titled;
  }
  return traits | AS_NEXT[tags[next]];
}
