// The default preset, end to end.
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Engine } from '../../../server/engine/engine';
import { DEFAULT_SETTINGS } from '../../../server/protocol/settings';
import { range, sum } from '../../../server/support/arrays';
import { seededRandom, shuffled } from '../../../server/support/random';
import { openEngine } from '../../support/engine';
import { dateOf, folderOf } from '../../support/folders';
import { minutes, pick } from '../../support/minutes';

const termsOf = (rows: { term: string }[]) => rows.map(({ term }) => term);

async function askAbout(files: Record<string, string>) {
  const engine = openEngine(folderOf(files));
  await engine.settled();
  return engine.ask;
}

/** Made-up minutes with something added to each meeting. */
const minutesWith = (add: (index: number) => string, meetings = 30) =>
  Object.fromEntries(
    Object.entries(minutes(meetings)).map(([name, text], index) => [name, text + add(index)]),
  );

describe('the sample', () => {
  const THINGS = '通信モジュール バッテリー 濁度センサー 採水ポンプ 防水ハッチ フィルター'.split(
    ' ',
  );
  const engine = new Engine({ objects: true });
  const { ask } = engine;
  beforeAll(async () => {
    engine.open([path.resolve('sample')], DEFAULT_SETTINGS);
    await engine.settled();
  });
  afterAll(() => engine.close());

  test('has its six things at the top of both lists, and no problem', async () => {
    // What they are all for, 採水, is among the words too.
    expect(new Set(termsOf(await ask('words', { top: 7 })))).toEqual(new Set([...THINGS, '採水']));
    expect(new Set(termsOf(await ask('objects', { top: 6 })))).toEqual(new Set(THINGS));
    expect(engine.status).toMatchObject({ problems: 0, notes: [] });
  });

  test('has no object once its dates are shuffled', async () => {
    const { listed } = await ask('chance', {});
    expect(listed.real).toBeGreaterThanOrEqual(THINGS.length);
    expect(listed.shuffled).toBe(0);
  });

  test('tells the pump’s story in periods that hold every mention', async () => {
    const { card, periods, pairs } = (await ask('story', { term: '採水ポンプ' }))!;
    const periodOf = (term: string) => periods.findIndex(({ terms }) => terms.includes(term));
    expect(periodOf('ダイヤフラム式')).toBe(0);
    expect(periodOf('チューブ式')).toBeGreaterThan(periodOf('詰まり'));
    expect(periodOf('詰まり')).toBeGreaterThan(0);
    expect(sum(periods.map(({ mentions }) => mentions))).toBe(card.mentions);
    for (const { sentence, from, to } of periods) {
      expect(sentence.text).toContain('採水ポンプ');
      expect([from, sentence.date, to].toSorted()).toEqual([from, sentence.date, to]);
    }
    expect(pairs.length).toBeGreaterThan(0);
    expect(pairs.filter((pair) => pair.earlierDate >= pair.laterDate)).toEqual([]);
  });

  test('has the radio as what is rising', async () => {
    expect(termsOf(await ask('trends', { top: 1 }))).toEqual(['通信モジュール']);
  });
});

test('a term whose context moves is an object; one as frequent with a steady context is not', async () => {
  const random = seededRandom(5);
  const words = '岩 砂 泥 波 風 雨 雪 霧 氷 森 林 谷 崖 沼 湖 滝 峠 島'.split(' ');
  const say = (term: string, choices: string[]) => {
    const [a, b, c, d, e] = range(5).map(() => pick(random, choices));
    return `○甲野　${a}と${b}と${c}の${term}について、${d}と${e}が見えた。\n`;
  };
  const ask = await askAbout(
    minutesWith((index) => {
      const moving = words.slice(Math.floor(index / 2.5), Math.floor(index / 2.5) + 6);
      const both = range(4).flatMap(() => [say('ゾヌペギ', moving), say('ムケボネ', words)]);
      return shuffled(both, random).join('');
    }),
  );
  const objects = termsOf(await ask('objects', {}));
  expect(objects).toContain('ゾヌペギ');
  expect(objects).not.toContain('ムケボネ');
  expect(await ask('card', { term: 'ムケボネ' })).toMatchObject({ drift: expect.any(Number) });
});

test('a form is left out whatever fills it', async () => {
  const ask = await askAbout(
    minutesWith(
      (n) => `○乙川　請負代金は${n + 1}00万円、履行場所は${n + 1}丁目、保証金は免除です。\n`,
    ),
  );
  expect(termsOf(await ask('words', {}))).not.toContain('請負代金');
  expect(await ask('leftOut', {})).toContainEqual(
    expect.objectContaining({ reason: 'set-phrase', count: 30 }),
  );
});

test('a retweet counts once', async () => {
  const post = '新しい給水塔の外壁に大きな亀裂を見つけて管理人に知らせた';
  const rows = range(3).map((n) => `${dateOf(0)},user${n},${n ? 'RT @user0: ' : ''}${post}`);
  const ask = await askAbout({ 'posts.csv': ['date,user,text', ...rows].join('\n') });
  expect(await ask('card', { term: '亀裂' })).toMatchObject({ documents: 1, mentions: 3 });
});

test('attendees are no subjects, but a person whom the text is about can be', async () => {
  const random = seededRandom(2);
  const deeds = '肖像画 書簡 日記 銅像 生家 遺品 伝記 詩集'.split(' ');
  const about = (name: string) =>
    `○丙山　${name}の${pick(random, deeds)}について、${name}が${pick(random, deeds)}に残した。\n`;
  const ask = await askAbout(
    minutesWith((index) =>
      index % 4
        ? ''
        : range(4)
            .map(() => about('夏目漱石') + about('甲野'))
            .join(''),
    ),
  );
  const words = termsOf(await ask('words', {}));
  expect(words).toContain('夏目漱石');
  expect(words).not.toContain('甲野');
});

test('a part finds the compounds that hold it, but not a word that only has its letters', async () => {
  const ask = await askAbout({
    '2024-03-05.txt': '京都駅前を歩いた。\n東京都に届け出た。\n京都の宿を取った。\n',
  });
  const mentions = await ask('mentions', { term: '京都' });
  expect(mentions.map(({ text }) => text)).toEqual(['京都駅前', '京都']);
});

test('English words that recur together are one term', async () => {
  const verbs = ['broke', 'leaked', 'failed', 'cracked', 'rattled', 'froze'];
  const ask = await askAbout(
    Object.fromEntries(
      verbs.map((verb, n) => [`${dateOf(n)}.md`, `The heat pump${n % 3 ? '' : 's'} ${verb}.\n`]),
    ),
  );
  expect(await ask('card', { term: 'Heat Pumps' })).toMatchObject({
    term: 'heat pump',
    mentions: 6,
  });
});

test('with too few dates, recurring terms are shown untested, and a note says so', async () => {
  const ask = await askAbout(minutes(5));
  const objects = await ask('objects', {});
  expect(objects.length).toBeGreaterThan(0);
  expect(objects.filter(({ drift }) => drift !== null)).toEqual([]);
  expect((await ask('status', {})).notes.join()).toContain('untested');
});

test('a folder of a few lines lists its everyday nouns too', async () => {
  const ask = await askAbout({
    '2024-03-05.txt': 'The pump failed.',
    '2024-03-12.txt': 'We replaced the seal of the pump.',
  });
  expect(termsOf(await ask('words', {}))).toEqual(expect.arrayContaining(['pump', 'seal']));
});
