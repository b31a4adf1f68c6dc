import type { FileDocuments } from '../corpus/documents';
import type { CorpusFile } from '../corpus/file';
import type { Vocabulary } from '../corpus/vocabulary';
import { sum } from '../support/arrays';
import type { Pace } from '../support/pace';
import { type Evidence, Witness } from './evidence';
import { chanceOf, logOdds } from './logistic';
import { storyOdds } from './story-chance';
import WEIGHTS from './weights.json';

/** Whether a term can be listed and, if not, why. */
export const Verdict = { Rare: 0, Subject: 1, Person: 2, General: 3 } as const;

/** What the whole folder says about each term. */
export interface Subjects {
  burstiness: Float32Array;
  /** Its weight in a document's vector. */
  weights: Float32Array;
  /** What its cohesiveness is multiplied by. */
  emphasis: Float32Array;
  /** That it names a subject. */
  chances: Float32Array;
  /** The log of the odds that it has a story. Missing where there is no grammar to go by. */
  stories?: Float32Array;
  verdicts: Uint8Array;
}

/** The chance of being a subject, for the terms that the evidence is not asked about. */
const CHANCE = { rare: 0.3, ruledOut: 0.05 };
/** Below this chance a term is not listed, unless it is a name. */
const MIN_CHANCE = 0.1;
/** A page or two shows too little of how a word is used to keep it off the list. */
const TINY_FOLDER_TERMS = 400;

export async function judgeSubjects(
  files: CorpusFile[],
  cut: FileDocuments[],
  vocabulary: Vocabulary,
  pace: Pace,
): Promise<Subjects> {
  const witness = await Witness.hear(files, cut, vocabulary, pace);
  const { burstiness } = witness.spread;
  const chances = new Float32Array(vocabulary.names.length).fill(CHANCE.rare);
  const verdicts = new Uint8Array(chances.length);
  if (vocabulary.mode === 'whitespace') {
    // Text that is already split has no grammar to go by, and every token is a candidate.
    verdicts.fill(Verdict.Subject);
    chances.fill(1);
    return { burstiness, weights: burstiness, emphasis: chances, chances, verdicts };
  }
  const agenda = new Float32Array(chances.length).fill(1);
  const stories = new Float32Array(chances.length);
  const isTiny = sum(witness.spread.mentions) < TINY_FOLDER_TERMS;
  const judge = (term: number): void => {
    chances[term] = CHANCE.ruledOut;
    verdicts[term] = witness.isAttendee(term) ? Verdict.Person : Verdict.General;
    if (witness.isAttendee(term) || witness.isGeneralWord(term)) return;
    const evidence = witness.evidenceOn(term);
    chances[term] = chanceOf(logOdds(WEIGHTS.subject, evidence));
    stories[term] = storyOdds(evidence);
    agenda[term] = witness.agendaFactor(term);
    if (isTiny || chances[term] >= MIN_CHANCE || isName(evidence)) verdicts[term] = Verdict.Subject;
  };
  const { terms } = witness;
  for (let from = 0; from < terms.length; from += 1000) {
    terms.slice(from, from + 1000).forEach(judge);
    await pace();
  }
  return {
    burstiness,
    weights: burstiness.map((value, term) => value * chances[term]),
    emphasis: chances.map((chance, term) => chance ** 2 * agenda[term]),
    chances,
    stories,
    verdicts,
  };
}

/** A name is listed, if low, even when it is spread as evenly as a filler: a project's own can be. */
function isName({ proper, procedureHead, titled, inTitles }: Evidence): boolean {
  return proper > 0.5 && titled < 0.5 && !procedureHead && !inTitles;
}
