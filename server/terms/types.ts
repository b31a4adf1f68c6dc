/**
 * How text is cut into tokens.
 * - `compounds`: a run of nouns is one term; verbs and adjectives are context; the rest is dropped.
 * - `words`: every word. Nouns and unknown words are terms, and the rest is context.
 * - `nouns`: the terms of `words` alone.
 * - `whitespace`: whatever stands between spaces is a term, as it stands.
 */
export type TermMode = 'compounds' | 'words' | 'nouns' | 'whitespace';

/**
 * A 53-bit hash of a term's folded form, which all its spellings share. Terms are told apart by
 * it, so that no string is made for a token.
 */
export type TermKey = number;

/** Bits that say what a token is, and how its sentence uses it. Only `compounds` sets them all. */
export const Trait = {
  /** It can be listed. Other tokens are only context. */
  Term: 1 << 0,
  /** It is one particular thing: after この, 本 or "this". */
  Particular: 1 << 1,
  /** It holds a place, a body, a full name or an unknown word. English: capitalised mid-sentence. */
  Proper: 1 << 2,
  /** Its last noun names an action (サ変). English: its lemma can be a verb. */
  Action: 1 << 3,
  /** Its last noun is adjectival, adverbial or a time word. English: it can't be a noun. */
  Modifier: 1 << 4,
  /** It is made of more than one dictionary word. */
  Compound: 1 << 5,
  /** A title or honorific goes with it: さん, 氏, 委員, の皆様, Mr, or a leading @. */
  Titled: 1 << 6,
  /** It is used as a verb or adjective: before する, できる, いたす or な; after "to", "will", "we". */
  Predicate: 1 << 7,
  /** It is talked about: before について or に関して; after "about" or "on". */
  Topic: 1 << 8,
  /** Before の. English: after "of" or "for". */
  Owner: 1 << 9,
  /** It is one of a kind: after その, 各, そういう; "a", "such", "some". */
  Generic: 1 << 10,
  /** Something before it specifies it: の, a demonstrative or a clause; "this", "such". */
  Specified: 1 << 11,
  /** A number stands right before or after it. */
  Numbered: 1 << 12,
  /** It stands in a heading. */
  Heading: 1 << 13,
  /** A Latin-script term with only a space between it and the one before: a phrase, perhaps. */
  Adjoins: 1 << 14,
} as const;

/** The distinct spellings in one file. */
export interface Spellings {
  keys: Float64Array;
  /** A hash of the exact spelling. */
  hashes: Float64Array;
  /** The spellings end to end, free of line wraps; spelling `i` ends at `ends[i]`. */
  characters: Uint16Array;
  ends: Uint32Array;
}

/** One file's tokens in text order, as flat arrays. Offsets are UTF-16, in the original text. */
export interface Tokens {
  spellings: Spellings;
  /** For each token: an index into `spellings`, where it stands, and its `Trait` bits. */
  spelling: Uint16Array | Uint32Array;
  start: Uint32Array;
  length: Uint16Array;
  traits: Uint16Array;
  /** For each sentence that has a token: the index after its last token, and where it stands. */
  sentenceEnd: Uint32Array;
  sentenceFrom: Uint32Array;
  sentenceTo: Uint32Array;
  /** For each utterance, even one with no sentence: the index after its last sentence. */
  utteranceEnd: Uint32Array;
}
