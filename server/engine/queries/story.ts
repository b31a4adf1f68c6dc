import { speakerOf, textOf } from '../../corpus/entry';
import { type Day, toIsoDate } from '../../protocol/dates';
import type { QueryParams } from '../../protocol/queries';
import type { Period, SpeakerCount, Story } from '../../protocol/results';
import { ContextComparer } from '../../scores/date-contexts';
import { periodEnds } from '../../scores/periods';
import { countUpTo, largestFirst, startOf, tally } from '../../support/arrays';
import { Trait } from '../../terms/types';
import type { Task } from '../task';
import type { View } from '../view';
import { cardOf } from './card';
import { isInLink } from './citations';
import { fragmentsOf, smrOfGroups } from './fragments';
import { type Hit, hitsOf, isScored } from './hits';
import { lookUpFamily, membersOf } from './lookup';
import { markingTerms } from './marking';
import { mentionOf, sentenceTerms } from './mentions';
import { explainSmr } from './smr-pairs';

const MARKING_TERMS = 6;
/** A telling sentence is shown up to this far on each side of the mention. */
const SENTENCE_REACH = 160;
const LINK = /:\/\/|\]\(|\s<h/;

export async function story(
  view: View,
  { term }: QueryParams<'story'>,
  task: Task,
): Promise<Story | null> {
  const family = lookUpFamily(view, term);
  if (!family) return null;
  const members = membersOf(family);
  const hits = hitsOf(view, members);
  if (hits.length === 0) return null;
  const card = await cardOf(view, family);
  const speakers = countSpeakers(hits);
  if (!view.analysis.objects) return { card, periods: [], pairs: [], speakers };

  const dated = hits.filter((hit) => hit.day !== null && isScored(hit));
  // SMR is of the term itself, without its compounds.
  const own = {
    term: members[0],
    hits: dated.filter(({ file, token }) => file.terms[token] === family.term),
  };
  const needsSmr = card.smr === null && own.hits.length > 0;
  const [pairs, smrs, periods] = await Promise.all([
    explainSmr(view, own, task),
    needsSmr ? smrOfGroups(view, [own], task) : [card.smr],
    task.pace().then(() => periodsOf(view, hits, members)),
  ]);
  return { card: { ...card, smr: smrs[0] }, periods, pairs, speakers };
}

/** The scored mentions decide the cuts and the terms; every dated mention then falls in a period. */
function periodsOf(view: View, hits: Hit[], members: number[]): Period[] {
  const dated = hits.filter(({ day }) => day !== null);
  if (dated.length === 0) return [];
  const days = dated.map(({ day }) => day!);
  const cuts = cutDays(view, dated.filter(isScored), members[0]);
  const ends = [...cuts.map((day) => countUpTo(days, day)), dated.length];
  const groups = ends.map((end, period) => dated.slice(startOf(ends, period), end));
  const scored = groups.map((group) => group.filter(isScored));
  const marking = markingTerms(view, scored, new Set(members), MARKING_TERMS);
  return groups.map((group, period) => {
    const telling = mostTelling(
      scored[period].length > 0 ? scored[period] : group,
      marking[period],
    );
    return {
      from: toIsoDate(group[0].day!),
      to: toIsoDate(group.at(-1)!.day!),
      mentions: group.length,
      terms: [...marking[period].keys()].map((term) => view.vocabulary.names[term]),
      sentence: mentionOf(telling, SENTENCE_REACH),
    };
  });
}

/** The last day of each period but the last. */
function cutDays(view: View, hits: Hit[], term: number): Day[] {
  const { stream, places } = fragmentsOf(view, [{ term, hits }]);
  const weights = view.analysis.objects!.contextWeights;
  const contexts = new ContextComparer(stream, places, weights).compare(0);
  const gaps = contexts.stepEnd.map((_, step) => {
    const first = startOf(contexts.stepEnd, step);
    return first && (hits[first].day! - hits[first - 1].day!) / (hits.at(-1)!.day! - hits[0].day!);
  });
  return periodEnds(contexts, gaps)
    .slice(0, -1)
    .map((step) => hits[contexts.stepEnd[step - 1] - 1].day!);
}

/** The mention whose sentence holds the most of the marking terms, for a readable length. */
function mostTelling(hits: Hit[], marking: Map<number, number>): Hit {
  const markers = [...marking.keys()];
  const worths = [...marking.values()].map(Math.sqrt);
  let best = { hit: hits[0], merit: 0 };
  for (const hit of hits) {
    const terms = sentenceTerms(hit);
    const held = markers.reduce(
      (all, term, at) => all + (terms.includes(term) ? worths[at] : 0),
      1,
    );
    const { sentenceFrom, sentenceTo } = hit.file.entry.tokens;
    const length = sentenceTo[hit.sentence] - sentenceFrom[hit.sentence];
    // A few words tell little, and a sentence that runs on has every term by chance.
    const atBest = (held * Math.min(1, terms.length / 8)) / Math.max(1, length / 120);
    const merit = atBest > best.merit ? atBest * worthOfForm(hit) : 0;
    if (merit > best.merit) best = { hit, merit };
  }
  return best.hit;
}

/** A statement tells what happened. A label or a string of nouns tells less, and a title least. */
function worthOfForm(hit: Hit): number {
  const { tokens } = hit.file.entry;
  if (tokens.traits[hit.token] & Trait.Heading || isInLink(hit)) return 0.05;
  const [from, to] = [tokens.sentenceFrom[hit.sentence], tokens.sentenceTo[hit.sentence]];
  if (LINK.test(textOf(hit.file.entry, from, to + 2))) return 0.2;
  const hasVerb = tokens.traits
    .subarray(startOf(tokens.sentenceEnd, hit.sentence), tokens.sentenceEnd[hit.sentence])
    .some((traits) => !(traits & Trait.Term) || traits & Trait.Predicate);
  return hasVerb ? 1 : 0.4;
}

function countSpeakers(hits: Hit[]): SpeakerCount[] {
  const counts = new Map<string, number>();
  for (const { file, sentence } of hits) {
    const speaker = speakerOf(file.entry, sentence);
    if (speaker !== null) tally(counts, speaker);
  }
  return largestFirst(counts).map(([speaker, mentions]) => ({ speaker, mentions }));
}
