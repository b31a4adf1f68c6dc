// Names that the dictionary cuts are made whole from the folder's own uses.
import { expect, test } from 'vitest';
import { tokenAt } from '../../../server/engine/queries/in-text';
import { range } from '../../../server/support/arrays';
import { openEngine } from '../../support/engine';
import { dateOf, folderOf } from '../../support/folders';

const BEFORE = ['区の', '次に、', '先月は', '駅前にある「', 'それでも', '近くで'];

/** Twelve meetings, each with one line made from something that comes before the name. */
async function engineWith(line: (before: string, index: number) => string, more = {}) {
  const files = range(12).map((n) => [`${dateOf(n)}.txt`, `${line(BEFORE[n % 6], n)}\n`]);
  const engine = openEngine(folderOf({ ...Object.fromEntries(files), ...more }));
  await engine.settled();
  return engine;
}

test.each(['にこにこプラザ', '町会・自治会', '放課後等デイサービス', 'マリリン・モンロー'])(
  '%s is one term, whose mentions cover all of it',
  async (name) => {
    const { ask, view } = await engineWith((before) => `${before}${name}を調べた。`);
    const mentions = await ask('mentions', { term: name });
    expect(mentions.map(({ text }) => text)).toEqual(range(12).map(() => name));
    const [file] = view!.analysis.files;
    for (const offset of range(name.length)) {
      const token = tokenAt(file, { line: 0, character: BEFORE[0].length + offset + 1 })!;
      expect(view!.vocabulary.names[file.terms[token]]).toBe(name);
    }
  },
);

test('each part still finds the whole, once, and a use without the lead stays as it is', async () => {
  const { ask } = await engineWith((before) => `${before}町会・自治会を調べた。`, {
    '2030-01-01.txt': '団地の自治会に聞いた。',
  });
  expect(await ask('mentions', { term: '町会' })).toHaveLength(12);
  const texts = (await ask('mentions', { term: '自治会' })).map(({ text }) => text);
  expect(texts).toEqual([...range(12).map(() => '町会・自治会'), '自治会']);
});

test('a longer name that starts the same way is whole too, however rare', async () => {
  const { ask } = await engineWith((before) => `${before}にこにこプラザを調べた。`, {
    '2030-01-01.txt': '今年のにこにこプラザ運営費は高い。',
  });
  const mentions = await ask('mentions', { term: 'にこにこプラザ' });
  expect(mentions.at(-1)!.text).toBe('にこにこプラザ運営費');
});

test.each<[string, (before: string, index: number) => string]>([
  ['an adjective', (before) => `${before}新しい給水塔を調べた。`],
  [
    'a clause',
    (before, n) => `${before}${['点検', '管理', '補修'][n % 3]}している給水塔を調べた。`,
  ],
  ['a counter', (before, n) => `${before}${n + 1}メートル給水塔を調べた。`],
  ['a time', (before) => `${before}今回給水塔を調べた。`],
  ['a formula', () => 'では、いよいよ給水塔を調べた。'],
])('%s is no part of the name that follows', async (_, line) => {
  const { view } = await engineWith(line);
  expect(view!.vocabulary.names.filter((name) => name.includes('給水塔'))).toEqual(['給水塔']);
});
