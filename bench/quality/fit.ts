// Fits the two logistic models of `server/scores/weights.json` to the labelled and graded terms.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { likeness } from '../../server/engine/queries/prominence';
import { type Evidence, Witness } from '../../server/scores/evidence';
import { chanceOf } from '../../server/scores/logistic';
import { pacer } from '../../server/support/pace';
import { type Corpus, withCorpus } from './corpora';
import { Judge } from './judge';

type Inputs = Record<keyof Evidence | 'bias' | 'likeness', number>;
interface Example {
  inputs: Inputs;
  /** From 0 to 1. */
  truth: number;
}

/**
 * What is believed before any label. Labelled terms are those that rank high, among which these
 * cases are too rare to learn from.
 */
const SUBJECT_PRIOR: Partial<Inputs> = {
  clustered: 1.5,
  inTitles: -3,
  oneCharacter: -2,
  replies: 2,
  procedureHead: -3,
  abstractHead: -1,
  titled: -2,
  modifier: -2,
  numbered: -2,
  chair: -2,
};
/** There are few grades, so the story model is given only the inputs that hold across corpora. */
const STORY_INPUTS: (keyof Inputs)[] = [
  'bias',
  'changing',
  'topic',
  'particular',
  'generic',
  'honoured',
  'predicate',
  'owner',
  'onAgenda',
  'everywhere',
  'bursty',
  'abstractHead',
  'length',
  'latin',
  'likeness',
];
const PRIOR_STRENGTH = 3;
const STEPS = 8_000;
const STEP_SIZE = 0.5;
const TOP_GRADE = 3;

export async function fitWeights(
  root: string,
  corpora: Corpus[],
  moreLabels?: string,
): Promise<void> {
  const labelled: Example[] = [];
  const graded: Example[] = [];
  for (const corpus of corpora.filter(({ keptAside }) => !keptAside)) {
    const judge = new Judge(root, corpus, moreLabels);
    await withCorpus(root, corpus, 'default', async ({ view }) => {
      const { analysis, vocabulary } = view!;
      const witness = await Witness.hear(analysis.files, analysis.whole.cut, vocabulary, pacer());
      for (const term of witness.terms) {
        if (witness.isAttendee(term) || witness.isGeneralWord(term)) continue;
        const name = vocabulary.names[term];
        const [label, grade] = [judge.label(name), judge.grade(name)];
        const inputs = { bias: 1, ...witness.evidenceOn(term), likeness: likeness(analysis, term) };
        if (label !== undefined) labelled.push({ inputs, truth: +label });
        if (grade !== undefined) graded.push({ inputs, truth: grade / TOP_GRADE });
      }
    });
  }
  // Likeness is measured with the subject model's weights, so it can't be an input of that.
  const subjectInputs = Object.keys(labelled[0].inputs).filter((name) => name !== 'likeness');
  const weights = {
    subject: fit(labelled, subjectInputs as (keyof Inputs)[], SUBJECT_PRIOR),
    story: fit(graded, STORY_INPUTS, {}),
  };
  const file = path.join(__dirname, '../../server/scores/weights.json');
  writeFileSync(file, `${JSON.stringify(weights, null, 2)}\n`);
  console.log(`Fitted to ${labelled.length} labelled and ${graded.length} graded terms.`);
}

/** Gradient descent on the log loss, pulled toward the prior. */
function fit(
  examples: Example[],
  names: (keyof Inputs)[],
  believed: Partial<Inputs>,
): Partial<Inputs> {
  const rows = examples.map(({ inputs }) => names.map((name) => inputs[name]));
  const prior = names.map((name) => believed[name] ?? 0);
  let weights = prior;
  for (let step = 0; step < STEPS; step++) {
    const slope = weights.map((weight, i) => PRIOR_STRENGTH * (weight - prior[i]));
    rows.forEach((row, example) => {
      const odds = row.reduce((total, input, i) => total + input * weights[i], 0);
      const error = chanceOf(odds) - examples[example].truth;
      row.forEach((input, i) => (slope[i] += error * input));
    });
    weights = weights.map((weight, i) => weight - (STEP_SIZE * slope[i]) / rows.length);
  }
  return Object.fromEntries(names.map((name, i) => [name, Number(weights[i].toFixed(2))]));
}
