// The dictionary cuts a name that it lacks: にこにこ|プラザ, 町会・|自治会. The folder shows where it
// starts, since the same characters keep coming before the last piece. Those are its lead.
import type { Pace } from '../support/pace';
import { hashText } from '../terms/hash';
import { unitsOf } from '../terms/sentence';
import { Trait } from '../terms/types';
import { spellingText, textOf } from './entry';
import { CONTINUED, type CorpusFile, termStart } from './file';
import { countPhrase, type Vocabulary } from './vocabulary';

/** For some terms: the text before them that is part of their name. */
export type Leads = Map<number, string>;

const MIN_USES = 10;
/** Of a term's uses, the share that must have the lead. */
const MIN_SHARE = 0.5;
/** Inside a name, the next character is this certain. */
const INSIDE = 0.9;
/** Before a name, no character is this common. Otherwise it is a formula that has the term in it. */
const OUTSIDE = 0.7;
const LONGEST_LEAD = 8;

/** By UTF-16 unit: kana and kanji, less the particles. */
const MAY_END_LEAD = new Uint8Array(2 ** 16).fill(1, 0x3041, 0x30fd).fill(1, 0x4e00, 0xa000);
for (const particle of unitsOf('のがをはにでとやもへ')) MAY_END_LEAD[particle] = 0;
const NUMERAL = /[\p{N}一二三四五六七八九十]/u;
const OF_NAMES = /^[\p{Script=Han}ぁ-ゑんァ-ヺー・]+$/u;
/** A lead is a word and a dot, or is in one script. 新しい only describes what follows. */
const LEAD = /^(?:[^・].*・|[ぁ-んー]{3,}|[^ぁ-ん・]{2,})$/u;
const CLAUSE_END =
  /(?:[てで]いる|[あすなれけゆよ]る|よび|[しれっ]た|いう|ない|[うん]な|から|より|[しっい]て)$/;
const DATE_WORD = /^[今昨来本前次各]?(?:年度?|[月日回])|^現在$/;

export async function learnLeads(
  files: CorpusFile[],
  vocabulary: Vocabulary,
  pace: Pace,
): Promise<Leads> {
  const uses = new Uint32Array(vocabulary.names.length);
  const attached = new Uint32Array(uses.length);
  for (const file of files) {
    countAttached(file, uses, attached);
    await pace();
  }
  const needed = (term: number): number => Math.max(MIN_USES, MIN_SHARE * uses[term]);
  const isCandidate = Uint8Array.from(attached, (count, term) => +(count >= needed(term)));
  const textsBefore = new Map<number, string[]>();
  for (const file of files) {
    for (const token of tokensOf(file, isCandidate)) {
      const start = file.entry.tokens.start[token];
      const text = textOf(file.entry, Math.max(0, start - LONGEST_LEAD - 1), start);
      if (!textsBefore.get(file.terms[token])?.push(text))
        textsBefore.set(file.terms[token], [text]);
    }
    await pace();
  }

  const leads: Leads = new Map();
  for (const [term, texts] of textsBefore) {
    const lead = sharedEnding(texts, needed(term));
    if (LEAD.test(lead) && !CLAUSE_END.test(lead) && !DATE_WORD.test(lead)) leads.set(term, lead);
  }
  return withLongerTerms(leads, vocabulary.names);
}

/** What leads プラザ also leads プラザ運営費, however rare that is. */
function withLongerTerms(leads: Leads, names: string[]): Leads {
  const byInitial = Map.groupBy(leads.keys(), (term) => names[term][0]);
  const all = new Map(leads);
  names.forEach((name, term) => {
    const head = byInitial.get(name[0])?.find((other) => name.startsWith(names[other]));
    if (head !== undefined && !leads.has(term)) all.set(term, leads.get(head)!);
  });
  return all;
}

/** Gives a function that makes each use of a term with its lead a term of its own. */
export function leadJoiner(leads: Leads, vocabulary: Vocabulary): (file: CorpusFile) => void {
  const hasLead = new Uint8Array(vocabulary.names.length);
  for (const term of leads.keys()) hasLead[term] = 1;
  return (file) => {
    const { entry, terms } = file;
    const { start, spelling } = entry.tokens;
    for (const last of tokensOf(file, hasLead)) {
      const lead = leads.get(terms[last])!;
      const from = start[last] - lead.length;
      if (from < 0 || textOf(entry, from, start[last]) !== lead) continue;
      const first = firstTermFrom(file, from, last);
      if (first === undefined) continue;
      const name = lead + spellingText(entry, spelling[last]);
      terms.fill(CONTINUED, first, last + 1);
      terms[first] = countPhrase(vocabulary, hashText(name), () => name);
      if (start[first] > from) (file.earlierStarts ??= new Map()).set(first, from);
    }
  };
}

function countAttached(
  { entry, terms }: CorpusFile,
  uses: Uint32Array,
  attached: Uint32Array,
): void {
  const { units } = entry;
  const { start, traits } = entry.tokens;
  for (let token = 0; token < terms.length; token++) {
    if (!(traits[token] & Trait.Term) || terms[token] === CONTINUED) continue;
    uses[terms[token]]++;
    if (start[token] > 0) attached[terms[token]] += MAY_END_LEAD[units[start[token] - 1]];
  }
}

/** The tokens that are a whole use of a wanted term. */
function tokensOf({ entry, terms }: CorpusFile, isWanted: Uint8Array): number[] {
  const tokens: number[] = [];
  for (let token = 0; token < terms.length; token++) {
    if (terms[token] === CONTINUED || isWanted[terms[token]] !== 1) continue;
    if (entry.tokens.traits[token] & Trait.Term && terms[token + 1] !== CONTINUED)
      tokens.push(token);
  }
  return tokens;
}

/** What at least `needed` of the texts end in, if it has a clear start; otherwise nothing. */
function sharedEnding(texts: string[], needed: number): string {
  for (let ending = ''; ending.length <= LONGEST_LEAD;) {
    const before = (text: string): string => text.at(-ending.length - 1) ?? '';
    const [[character, sharing]] = [...Map.groupBy(texts, before)].sort(
      (a, b) => b[1].length - a[1].length,
    );
    const share = sharing.length / texts.length;
    if (ending && share < OUTSIDE) {
      const isCounter =
        texts.filter((text) => NUMERAL.test(before(text))).length > texts.length / 2;
      return isCounter ? '' : ending;
    }
    const isPart = ending
      ? share >= INSIDE
      : sharing.length >= needed && MAY_END_LEAD[character.charCodeAt(0)];
    if (!isPart || !OF_NAMES.test(character)) break;
    [ending, texts] = [character + ending, sharing];
  }
  return '';
}

/** The first term from an offset up to a token; none if the offset is inside a term. */
function firstTermFrom(file: CorpusFile, from: number, last: number): number | undefined {
  const { start, length, traits } = file.entry.tokens;
  let first = last;
  for (let token = last - 1; token >= 0 && start[token] + length[token] > from; token--) {
    if (!(traits[token] & Trait.Term)) continue;
    if (termStart(file, token) < from) return undefined;
    first = token;
  }
  return file.terms[first] === CONTINUED ? undefined : first;
}
