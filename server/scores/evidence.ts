// What the folder shows about whether a term names a subject and has a story, as numbers to be weighed.
import { textOf } from '../corpus/entry';
import type { FileDocuments } from '../corpus/documents';
import type { CorpusFile } from '../corpus/file';
import { findTerm, findTerms, type Vocabulary } from '../corpus/vocabulary';
import { range, sum, tally } from '../support/arrays';
import type { Pace } from '../support/pace';
import { sensesOf } from '../terms/english';
import { Trait } from '../terms/types';
import { type Spread, spreadOf } from './burstiness';
import { CHANGE_WORDS } from './change-words';
import { GENERAL_WORDS, generalHead } from './general-words';
import { countOffshoots } from './offshoots';
import { Setting, Usage } from './usage';

/** Each is 0 where it says nothing. A role is the log of its rate against that of other terms. */
export interface Evidence {
  /** It comes in runs of neighbouring passages. */
  clustered: number;
  /** It belongs to some meetings more than others. */
  bursty: number;
  /** Headings name it, as an agenda names its items. */
  heading: number;
  onAgenda: number;
  /** The share of the meetings that use it. */
  everywhere: number;
  /** It stands in the titles of many files, as the body's own name does. */
  inTitles: number;
  procedureHead: number;
  abstractHead: number;
  personHead: number;
  proper: number;
  /** The share of its mentions that have a title, and that as a role. */
  titled: number;
  honoured: number;
  action: number;
  modifier: number;
  compound: number;
  predicate: number;
  topic: number;
  owner: number;
  specified: number;
  particular: number;
  generic: number;
  changing: number;
  numbered: number;
  chair: number;
  replies: number;
  oneCharacter: number;
  /** The logs of its length, and of how many words start with it, for so common a term. */
  length: number;
  offshoots: number;
  latin: number;
  /** The log of the number of WordNet's classes that it falls in. Common words have many. */
  senses: number;
}

/** A term is judged from three mentions; in a folder of a few pages, from fewer. */
const MIN_MENTIONS = 3;
const WORDS_PER_MENTION = 400;
/** What a term's own mentions show is mixed with this many that are like the average. */
const PRIOR_MENTIONS = 8;
/** A stretch is this many passages. */
const STRETCH = 3;
/** With fewer meetings than this, stretches stand in for them. */
const MIN_MEETINGS = 8;
/** Fewer titles than this may well name a subject that had meetings of its own. */
const MIN_TITLES = 15;
/** A name is an attendee's if they attend at least this many meetings for each that mentions it. */
const MIN_ATTENDANCE = 0.25;
/** A kanji says about as much as this many letters. */
const LETTERS_PER_KANJI = 2.5;
/** What a mention in passing counts for, beside 1 more for one under a heading that names it. */
const IN_PASSING = 0.4;
/** One heading at one meeting says little, so the agenda is trusted more slowly than grammar. */
const AGENDA_PRIOR_MENTIONS = 20;

/** The folder's testimony on its terms. */
export class Witness {
  private readonly general: Set<number>;
  private readonly attended = new Map<number, number>();
  private readonly titles = new Map<number, number>();

  private constructor(
    private readonly vocabulary: Vocabulary,
    private readonly files: CorpusFile[],
    readonly spread: Spread,
    private readonly local: Spread,
    private readonly usage: Usage,
    private readonly offshoots: Uint32Array,
    /** The terms that are used often enough to judge. */
    readonly terms: number[],
  ) {
    this.general = findTerms(vocabulary, GENERAL_WORDS);
    const known = new Map<string, number>();
    const count = (counts: Map<number, number>, texts: string[]): void => {
      for (const text of texts) if (!known.has(text)) known.set(text, findTerm(vocabulary, text));
      for (const term of new Set(texts.map((text) => known.get(text)!))) tally(counts, term);
    };
    for (const { entry } of files) {
      count(this.attended, entry.people);
      count(this.titles, titleWords(textOf(entry, 0, 1000)));
    }
  }

  static async hear(
    files: CorpusFile[],
    cut: FileDocuments[],
    vocabulary: Vocabulary,
    pace: Pace,
  ): Promise<Witness> {
    const width = vocabulary.names.length;
    const local = spreadOf(cut, width, STRETCH);
    await pace();
    const byMeeting = spreadOf(cut, width, Infinity);
    const spread = byMeeting.sittings < MIN_MEETINGS ? local : byMeeting;
    const least = Math.min(MIN_MENTIONS, 1 + Math.floor(sum(spread.mentions) / WORDS_PER_MENTION));
    const terms = range(width).filter((term) => spread.mentions[term] >= least);
    const isChange = new Uint8Array(width);
    for (const word of findTerms(vocabulary, CHANGE_WORDS)) isChange[word] = 1;
    const usage = await new Usage(terms, isChange).count(files, pace);
    const offshoots = await countOffshoots(vocabulary.names, spread.mentions, terms, pace);
    return new Witness(vocabulary, files, spread, local, usage, offshoots, terms);
  }

  isGeneralWord(term: number): boolean {
    return this.general.has(term);
  }

  /** A witness who came once and is talked about for a year is a subject, not an attendee. */
  isAttendee(term: number): boolean {
    const attended = this.attended.get(term);
    const mentioned = Math.min(this.files.length, this.spread.sittingCounts[term]);
    return attended !== undefined && attended >= MIN_ATTENDANCE * mentioned;
  }

  /** Over 1 if it is discussed as an item of its own more than most. 1 where there are no headings. */
  agendaFactor(term: number): number {
    const excess = this.excess(term, Setting.OnAgenda, AGENDA_PRIOR_MENTIONS);
    return 1 + excess / (IN_PASSING + this.usage.usualShare(Setting.OnAgenda));
  }

  evidenceOn(term: number): Evidence {
    const { spread, usage, files } = this;
    const name = this.vocabulary.names[term].normalize('NFKC').toLowerCase();
    const latin = /^[ -ɏ]+$/.test(name);
    const trust = this.trust(term, PRIOR_MENTIONS);
    const role = (bit: number): number =>
      Math.log(1 + this.excess(term, bit) / (usage.usualShare(bit) + 0.02));
    const head = generalHead(name);
    return {
      clustered: Math.log(0.1 + trust * this.local.burstiness[term] + (1 - trust) * 0.5),
      bursty: Math.log(0.1 + spread.burstiness[term]),
      heading: Math.log((1 + usage.headings(term)) / (1 + usage.usualHeadings(term))),
      onAgenda: role(Setting.OnAgenda),
      everywhere: spread.sittingCounts[term] / spread.sittings,
      inTitles: +((this.titles.get(term) ?? 0) >= Math.max(MIN_TITLES, files.length / 5)),
      procedureHead: +(head === 'procedure'),
      abstractHead: +(head === 'abstract'),
      personHead: +(head === 'person'),
      proper: usage.share(term, Trait.Proper),
      titled: usage.share(term, Trait.Titled),
      honoured: role(Trait.Titled),
      action: usage.share(term, Trait.Action),
      modifier: latin && /[^e]ed$/.test(name) ? 1 : usage.share(term, Trait.Modifier),
      compound: usage.share(term, Trait.Compound),
      predicate: role(Trait.Predicate),
      topic: role(Trait.Topic),
      owner: role(Trait.Owner),
      specified: role(Trait.Specified),
      particular: role(Trait.Particular),
      generic: role(Trait.Generic),
      changing: role(Setting.Changing),
      numbered: trust * usage.share(term, Trait.Numbered),
      chair: this.excess(term, Setting.ByChair),
      replies: this.excess(term, Setting.Reply),
      oneCharacter: +(name.length === 1),
      length: Math.log(latin ? name.length / LETTERS_PER_KANJI : name.length),
      offshoots: Math.log((1 + this.offshoots[term]) / Math.sqrt(spread.mentions[term])),
      latin: +latin,
      senses: latin ? Math.log(1 + sensesOf(name)) : 0,
    };
  }

  /** How much greater a share of its mentions than usual have a bit, so far as it can be trusted. */
  private excess(term: number, bit: number, prior = PRIOR_MENTIONS): number {
    return this.trust(term, prior) * (this.usage.share(term, bit) - this.usage.usualShare(bit));
  }

  private trust(term: number, prior: number): number {
    return this.spread.mentions[term] / (this.spread.mentions[term] + prior);
  }
}

function titleWords(text: string): string[] {
  const [title = ''] = /\p{L}.{0,200}/u.exec(text) ?? [];
  return title.split(/[\s()（）]+/);
}
