/** What sort of character a UTF-16 unit is. */
export const enum Kind {
  Space,
  Symbol,
  Digit,
  /** A letter of any script that puts spaces between words. */
  Letter,
  Hiragana,
  Katakana,
  Kanji,
  /** These never stay in a sentence as they are: each needs a look at its neighbours. */
  LineBreak = 8,
  FullStop,
  Mark,
  Surrogate,
  LookAlike,
}

/** What a word does in a sentence. The order matters: ranges of tags are tested. */
export const enum Tag {
  Symbol,
  Number,

  // Nouns that a compound is made of.
  Noun,
  Action,
  /** Adjectival nouns, and time words that form compounds: 重要, 夜間. */
  Quality,
  Proper,
  Person,
  /** A post that also serves as a title: 委員, 課長. */
  Role,
  Unknown,
  Latin,
  Suffix,
  ActionSuffix,
  /** Suffixes that belong to a compound only inside it: 医療的ケア, 就学前教育. */
  InnerSuffix,
  AdjectiveSuffix,

  // Other nouns.
  Counter,
  Honorific,
  /** 等, たち. */
  Plural,
  /** Adverbial nouns, dates, and other nouns that point rather than name. */
  Pointer,
  /** A text that the user keeps as one term. */
  Kept,

  /** Pronouns and dependent nouns: これ, こと, の. */
  Dependent,
  Prefix,
  Verb,
  /** The form of a verb that can serve as a noun: 見守り. */
  VerbStem,
  Adjective,
  /** An English adverb. */
  Adverb,

  // Function words, by what they say of the term before them...
  Other,
  /** A lone hiragana that seldom is a word: more often, a piece of a name. */
  Stray,
  Do,
  Na,
  About,
  No,
  Case,
  // ...or after them.
  /** A plain verb ending or light verb, which ends a clause that describes the next noun. */
  ClauseEnd,
  /** この, 本. */
  Near,
  /** その, 各, そういう. */
  Demonstrative,
  /** From here on, English. */
  Stop,
  Article,
  This,
  /** Determiners that pick no one thing: a, such, some. */
  Any,
  Of,
  On,
  To,
  Mister,
}

export const TAG_COUNT = 64;
