// What ranks one object above another, besides its drift.
import { expect, test } from 'vitest';
import { areOneName } from '../../../server/engine/queries/overlap';
import { findTerm } from '../../../server/corpus/vocabulary';
import { countOffshoots } from '../../../server/scores/offshoots';
import { likenessOf } from '../../../server/scores/story-chance';
import { range } from '../../../server/support/arrays';
import { pacer } from '../../../server/support/pace';
import { seededRandom } from '../../../server/support/random';
import { openEngine } from '../../support/engine';
import { folderOf } from '../../support/folders';
import { minutes, pick } from '../../support/minutes';

async function subjectsWith(add: (index: number) => string) {
  const files = Object.entries(minutes(30)).map(([name, text], index) => [name, text + add(index)]);
  const engine = openEngine(folderOf(Object.fromEntries(files)));
  await engine.settled();
  const { subjects, vocabulary } = engine.view!.analysis.basis;
  return { ...subjects!, idOf: (term: string) => findTerm(vocabulary, term) };
}

test('one thing that is planned and built is likelier to have a story than a kind of thing', async () => {
  const random = seededRandom(3);
  const nouns = '岩 砂 泥 波 風 雨 雪 霧 氷 森 林 谷 崖 沼 湖 滝 峠 島'.split(' ');
  const say = (phrase: string) => {
    const [a, b, c, d] = range(4).map(() => pick(random, nouns));
    return `○甲野　${a}と${b}で、${phrase}は${c}と${d}だ。\n`;
  };
  const { stories, idOf } = await subjectsWith(
    () =>
      say(`このゾヌペギの${pick(random, ['建設', '移転', '廃止'])}`) +
      say(`そういうムケボネの${pick(random, ['色', '重さ', '匂い'])}`),
  );
  expect(stories![idOf('ゾヌペギ')]).toBeGreaterThan(stories![idOf('ムケボネ')] + 1);
});

test('offshoots are the words in use that start with a term, at the edge of a Latin word', async () => {
  const names = ['給水', '給水塔', '給水塔点検', '給水車', 'class', 'class field', 'classic', '給'];
  const mentions = Uint32Array.of(5, 4, 1, 0, 9, 2, 3, 7);
  const offshoots = await countOffshoots(names, mentions, [0, 1, 4, 7], pacer());
  expect([...offshoots]).toEqual([2, 1, 0, 0, 1, 0, 0, 0]);
});

test('likeness is the excess similarity behind a cohesiveness, whatever the count', () => {
  const [excess, sd] = [0.2, 0.05];
  for (const documents of [2, 30, 5000]) {
    const z = (excess * Math.sqrt(documents * (documents - 1))) / sd;
    expect(likenessOf(z, documents, sd)).toBeCloseTo(Math.log(excess));
  }
  expect(likenessOf(NaN, 1, sd)).toBe(likenessOf(-3, 30, sd));
});

test('two terms are one name only if one is short for the other and they are used alike', () => {
  const names = ['collaborator summit', 'collab summit', 'travel fund', 'summit', 'collab'];
  const values = Float32Array.of(1, 0, 0.8, 0.6, 1, 0, 0, 1);
  const vectors = { dimensions: 2, values, rowOf: Int32Array.of(0, 1, 2, 3, -1) };
  const view = { vocabulary: { names }, analysis: { vectors } } as never;
  expect([1, 2, 3, 4].map((other) => areOneName(view, 0, other))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(areOneName(view, 1, 0)).toBe(true);
});
