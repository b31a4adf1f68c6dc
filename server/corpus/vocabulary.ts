import { slabArray } from '../support/slabs';
import { keyOf } from '../terms/key';
import { grown } from '../terms/tables';
import type { TermKey, TermMode } from '../terms/types';
import { type Entry, spellingText } from './entry';
import { ABSENT, intern, type KeyTable, lookUp, newKeyTable } from './key-table';

/** The folder's terms and context words, numbered. It only ever grows. */
export interface Vocabulary {
  mode: TermMode;
  /** A term's id is the number of its key. */
  terms: KeyTable;
  /** The keys that the user has merged into others. */
  merged: Map<TermKey, TermKey>;
  /** For each term: its commonest spelling. */
  names: string[];
  /** The distinct spellings, numbered by their hashes, and each one's text, term and count. */
  spellings: KeyTable;
  spellingText: string[];
  spellingTerm: number[];
  spellingCount: number[];
}

/** `merge` maps a spelling to the term that it counts as. */
export function newVocabulary(mode: TermMode, merge: Record<string, string>): Vocabulary {
  return {
    mode,
    terms: newKeyTable(),
    merged: mergedKeys(mode, merge),
    names: [],
    spellings: newKeyTable(),
    spellingText: [],
    spellingTerm: [],
    spellingCount: [],
  };
}

/** For each spelling of the file that is being numbered: its number in the vocabulary. */
let spellingIds = new Int32Array(0);

/** Adds a file's words to the vocabulary, and gives the term id of each of its tokens. */
export function numberTokens(vocabulary: Vocabulary, entry: Entry): Int32Array {
  const { spellingTerm, spellingCount } = vocabulary;
  const { spelling, spellings } = entry.tokens;
  const { hashes, keys } = spellings;
  if (spellingIds.length < hashes.length) spellingIds = grown(spellingIds, hashes.length);
  const ids = spellingIds;
  for (let local = 0; local < hashes.length; local++) {
    ids[local] = intern(vocabulary.spellings, hashes[local]);
    if (ids[local] === spellingTerm.length) {
      addSpelling(vocabulary, spellingText(entry, local), keys[local]);
    }
  }

  const terms = slabArray(Int32Array, spelling.length);
  for (let token = 0; token < spelling.length; token++) {
    const id = ids[spelling[token]];
    spellingCount[id]++;
    terms[token] = spellingTerm[id];
  }
  return terms;
}

/** Counts one use of a phrase, and gives its term. `hash` stands for its exact spelling. */
export function countPhrase(vocabulary: Vocabulary, hash: number, spell: () => string): number {
  const id = intern(vocabulary.spellings, hash);
  if (id === vocabulary.spellingText.length) {
    const text = spell();
    addSpelling(vocabulary, text, keyOf(text, vocabulary.mode));
  }
  vocabulary.spellingCount[id]++;
  return vocabulary.spellingTerm[id];
}

/** Names each term by its commonest spelling, or by the first of those that tie. */
export function chooseNames(vocabulary: Vocabulary): void {
  const best = new Float64Array(vocabulary.names.length);
  vocabulary.spellingTerm.forEach((term, spelling) => {
    if (vocabulary.spellingCount[spelling] <= best[term]) return;
    best[term] = vocabulary.spellingCount[spelling];
    vocabulary.names[term] = vocabulary.spellingText[spelling];
  });
}

/** The id of the term that the text spells, or `ABSENT`. */
export function findTerm(vocabulary: Vocabulary, text: string): number {
  const key = keyOf(text, vocabulary.mode);
  return lookUp(vocabulary.terms, vocabulary.merged.get(key) ?? key);
}

/** The ids of those of the texts that are terms. */
export function findTerms(vocabulary: Vocabulary, texts: Iterable<string>): Set<number> {
  const terms = new Set(Array.from(texts, (text) => findTerm(vocabulary, text)));
  terms.delete(ABSENT);
  return terms;
}

function addSpelling(vocabulary: Vocabulary, text: string, key: TermKey): void {
  const term = intern(vocabulary.terms, vocabulary.merged.get(key) ?? key);
  if (term === vocabulary.names.length) vocabulary.names.push(text);
  vocabulary.spellingText.push(text);
  vocabulary.spellingTerm.push(term);
  vocabulary.spellingCount.push(0);
}

/** Follows chains of merges, and survives circles of them. */
function mergedKeys(mode: TermMode, merge: Record<string, string>): Map<TermKey, TermKey> {
  const parents = new Map<TermKey, TermKey>();
  const root = (key: TermKey): TermKey => {
    while (parents.has(key)) key = parents.get(key)!;
    return key;
  };
  for (const [spelling, term] of Object.entries(merge)) {
    const [from, to] = [root(keyOf(spelling, mode)), root(keyOf(term, mode))];
    if (from !== to) parents.set(from, to);
  }
  return new Map([...parents.keys()].map((key) => [key, root(key)]));
}
