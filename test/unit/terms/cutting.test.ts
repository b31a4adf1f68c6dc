import { describe, expect, it } from 'vitest';
import { listed, terms, termsIn, tokenize, tokenizerFor, whole } from './helpers';

describe('compounds', () => {
  it.each([
    ['児童相談所の再開発をJR東海と話した', '児童相談所 再開発 JR東海'],
    ['不登校と子ども食堂とまちづくり', '不登校 子ども食堂 まちづくり'],
    ['保育園等で甲野さんが具体的に', '保育園 甲野 具体'],
    ['今回学校給食を、現在図書館を', '学校給食 図書館'],
    ['医療的ケアと就学前教育と工事中の橋', '医療的ケア 就学前教育 工事 橋'],
    ['これは令和元年4月の第2次計画のことです', '計画'],
    ['5日（土・祝）に水を', '水'],
    ['3校で12名、５０％', ''],
    ['ES6とV8と5Gを10kmで', 'ES6 V8 5G'],
    ['各学校からのご意見', '学校 意見'],
    ['田中委員と鈴木総務課長', '田中 鈴木 総務課長'],
    ['高齢者の見守り活動と障がい者支援', '高齢者 見守り活動 障がい者支援'],
    ['案をお示しして、議題に供します', '案 議題'],
    ['センサ・カメラ', 'センサ カメラ'],
    ['Go言語とIT化', 'Go言語 IT化'],
    ['ーーーー----', ''],
    ['最後は予算', '予算'],
  ])('%s', (text, expected) => expect(terms(text)).toBe(expected));

  it('gives verbs and adjectives as context in their dictionary form, but not light ones', () => {
    const tokens = listed(tokenize('費用が増えて難しかったと思いますが、検討いたします。'));
    const context = tokens.filter(({ traits }) => !traits.includes('Term'));
    expect(context.map(({ text }) => text)).toEqual(['増える', '難しい']);
  });
});

describe('English', () => {
  it.each([
    ["Um, we don't think Bob's Node.js port needs C++.", 'Bob Node.js port C++'],
    ['Wi-Fi, DC-DC, C# and R&D', 'Wi-Fi DC-DC C# R&D'],
    ['On March 3rd at 10am, v1.2.3 of it', ''],
    ['The IT budget--it grew', 'IT budget grew'],
    ['The 予算 for Zoomの契約', '予算 Zoom 契約'],
  ])('%s', (text, expected) => expect(terms(text)).toBe(expected));
});

describe('traits', () => {
  it.each([
    ['田中さんが来た', '田中', 'Titled'],
    ['この再開発について', '再開発', 'Particular Action Compound Topic Specified'],
    ['横浜の港', '横浜', 'Proper Owner'],
    ['それを検討する', '検討', 'Action Predicate'],
    ['重要な点', '重要', 'Modifier Predicate'],
    ['「図書館」等について', '図書館', 'Topic'],
    ['住民の皆様に', '住民', 'Titled Owner'],
    ['椅子3脚', '椅子', 'Numbered'],
    ['各学校で', '学校', 'Generic Specified'],
    ['夏目漱石を読む', '夏目漱石', 'Proper Compound'],
    ['A talk about the budget', 'budget', 'Action Topic'],
    ['Such a budget', 'budget', 'Action Generic'],
    ['In this budget', 'budget', 'Particular Action Specified'],
    ['We will decide', 'decide', 'Action Modifier Predicate'],
    ['Ask Mr. Kono', 'Kono', 'Proper Titled'],
    ['ping: @kono', 'kono', 'Titled'],
    ['Proposal: optional syntax', 'syntax', 'Adjoins'],
    ['Proposal, syntax', 'Proposal', ''],
    ['Proposal,syntax', 'syntax', ''],
  ])('%s', (text, term, expected) => {
    const { traits } = termsIn(tokenize(text)).find((token) => token.text === term);
    expect(traits.slice(1).join(' ')).toBe(expected);
  });
});

describe('dictionary words', () => {
  it.each([
    ['😂😂議題を確認した', '議題 確認'],
    ['🇯🇵日本の議題', '日本 議題'],
    ['(案)。次の議題', '案 次 議題'],
    ['50%、次の議題', '次 議題'],
    ['𠮷田さんの議題', '𠮷 田 さん 議題'],
    ['議題\0と\ud800予算\udc00', '議題 予算'],
    ['これは７月に本件を見るのことのようだ', '本件'],
    ['令和元年', '令和 元年'],
    ['児童相談所', '児童 相談 所'],
  ])('%s', (text, expected) => {
    expect(terms(text, 'words')).toBe(expected);
    for (const token of listed(tokenize(text, 'words'))) {
      expect(text.slice(token.start, token.start + token.length)).toBe(token.text);
    }
  });
});

describe('sentences', () => {
  const sentencesOf = (text) => {
    const { sentenceFrom, sentenceTo } = tokenize(text);
    return [...sentenceFrom].map((from, i) => text.slice(from, sentenceTo[i]));
  };

  it.each([
    [
      '予算。橋．道路！公園？　学校\r\n図書館',
      ['予算。', '橋．', '道路！', '公園？', '学校', '図書館'],
    ],
    ['「予算です。」はい。幅は１．５倍', ['「予算です。」', '幅は１．５倍']],
    [
      'Dr. Kono likes Node.js, e.g. v1.2. Ship it!',
      ['Dr. Kono likes Node.js, e.g. v1.2.', 'Ship it!'],
    ],
  ])('%s', (text, expected) => expect(sentencesOf(text)).toEqual(expected));

  it('follows the spans', () => {
    const text = '# 予算\n児童相\n談所 **red** 橋';
    const span = (part, joins) => {
      const start = text.indexOf(part);
      return { start, end: start + part.length, joins };
    };
    const spans = [
      span('予算', 'heading'),
      span('児童相', 'sentence'),
      span('談所', 'run'),
      span('red', 'word'),
    ];
    const utterances = [spans, [], [span('橋', 'run')]].map((spans) => ({ spans }));
    const tokens = tokenize(text, 'compounds', utterances);
    expect(listed(tokens)).toMatchObject([
      { text: '予算', traits: ['Term', 'Heading'] },
      { text: '児童相談所', start: 5, length: 6, traits: ['Term', 'Compound'] },
      { text: 'red' },
      { text: '橋' },
    ]);
    expect([...tokens.sentenceEnd]).toEqual([1, 3, 4]);
    expect([...tokens.utteranceEnd]).toEqual([2, 2, 3]);
  });
});

describe('kept texts', () => {
  const filler = Array.from({ length: 40_000 }, (_, i) => `用語${i}番`);
  const keep = [
    '',
    ' ',
    ...filler,
    '風の丘センター',
    'すまいる',
    '京都',
    'ビル管理',
    'Bill of Rights',
    'private field',
  ];

  it.each(['compounds', 'nouns'])('are one term in %s mode', (mode) => {
    const tokenizer = tokenizerFor(mode, keep);
    const found = (text) => termsIn(tokenizer.tokenize(text, whole(text))).map((t) => t.text);
    expect(found('風の丘ｾﾝﾀで用語３９９９９番を')).toEqual(['風の丘ｾﾝﾀ', '用語３９９９９番']);
    expect(found('私はすまいるに')).toContain('すまいる');
    expect(found('A bill of rights for Private Fields.')).toEqual([
      'bill of rights',
      'Private Fields',
    ]);
    expect(found('東京都')).not.toContain('京都');
    expect(found('ビール管理')).toEqual(mode === 'nouns' ? ['ビール', '管理'] : ['ビール管理']);
  });
});
