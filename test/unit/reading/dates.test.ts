import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isIsoDate, toIsoDate } from '../../../server/protocol/dates';
import { findDate } from '../../../server/reading/dates/parse';
import { open } from './helpers';

const BODY = '電源を見直した。\n';

describe('forms', () => {
  test.each([
    '2024-03-05',
    '20240305',
    '2024/3/5',
    '2024.3.5',
    '2024年3月5日(火)',
    '令和６年３月５日',
    '令和 6年 3月 5日',
    'R6.3.5',
    'R060305',
    '令和六年三月五日',
    '二〇二四年三月五日',
    '2024年(令和6年)3月5日',
    '令和6(2024)年3月5日',
    '㋿6年3月5日',
    'March 5, 2024',
    '5th of March 2024',
    'Tue Mar 05 10:00:00 +0000 2024',
    '2024-03-05T23:30:00-0800',
    'GMT20240305-010203',
    'Tuesday 05/03/2024',
    '3/5/2024 (火)',
  ])('%s', (written) => {
    expect(findDate(written)).toMatchObject({ date: '2024-03-05' });
    expect(findDate(written)?.dayFirst).toBeUndefined();
  });

  test('the first year of an era', () => {
    expect(findDate('平成元年1月8日')?.date).toBe('1989-01-08');
  });

  test.each([
    '2024-02-30',
    '2024年13月1日',
    '120240305',
    'v1.2.3',
    '03-1234-2024',
    'market 5 2024',
  ])('%s is no date', (written) => expect(findDate(written)).toBeUndefined());

  test('any day is read back from each way of writing it', async () => {
    const kanji = (n: number) =>
      (n >= 20 ? '  二三'[Math.floor(n / 10)] : '') +
      (n >= 10 ? '十' : '') +
      ' 一二三四五六七八九'[n % 10].trim();
    const wide = (text: string) => text.replace(/\d/g, (digit) => '０１２３４５６７８９'[+digit]);
    await fc.assert(
      fc.property(fc.integer({ min: 18017, max: 30000 }), (day) => {
        const iso = toIsoDate(day);
        const [y, m, d] = iso.split('-').map(Number);
        const western = (locale: string) =>
          new Date(iso).toLocaleDateString(locale, { dateStyle: 'full', timeZone: 'UTC' });
        for (const written of [
          iso,
          iso.replaceAll('-', ''),
          `${y}/${m}/${d}`,
          wide(`${y}年${m}月${d}日`),
          `R${y - 2018}.${m}.${d}`,
          `令和${kanji(y - 2018)}年${kanji(m)}月${kanji(d)}日`,
          western('en-US'),
          western('en-GB'),
        ]) {
          expect(findDate(`第3回 ${written} 定例`)?.date, written).toBe(iso);
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('whatever is found is a real date', async () => {
    const unit = fc.constantFrom(...'0123/-. 年月日十元R', '令和', '20', '2024', 'feb', '31');
    await fc.assert(
      fc.property(fc.string({ unit, size: 'medium' }), (text) =>
        isIsoDate(findDate(text)?.date ?? '2024-01-01'),
      ),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('sources', () => {
  test.each([
    ['a.md', '---\ntitle: 定例\ndate: 2024-03-05\n---\n', 'front-matter'],
    ['a.txt', '定例会議\n日　時：令和6年3月5日 10時\n', 'header'],
    ['a.txt', '2024年3月6日\n議事録\n1. 開催日時 2024年3月5日\n', 'header'],
    ['a.md', '# 定例\n## 日時\n- 2024/3/5 10:00\n## 議事\n', 'header'],
    ['a.md', '| Date | March 5, 2024 |\n|--|--|\n\n', 'header'],
    ['a.rst', '定例\n====\n\n:日時: 2024年3月5日\n\n', 'header'],
    ['a.txt', 'https://example.com/1\n2024-03-05T09:00:00+0900\n', 'header'],
    ['令和5年度/a.txt', '日時：3月5日\n', 'header'],
    ['a.txt', 'COUNCIL\nMinutes of the meeting held on 5th March 2024 in the hall.\n', 'header'],
    ['a.txt', '議事録\n令和6年3月5日、本店において取締役会を開催した。\n', 'header'],
    ['定例_20240305.txt', '', 'name'],
    ['240305_定例.txt', '', 'name'],
    ['2024-03-05.txt', '2024年4月1日 に出荷\n2023年1月1日\n', 'name'],
    ['2024-03-05.md', '# 定例 2024年2月27日\n', 'name'],
    ['2024-03-05/minutes.md', '', 'path'],
    ['2024-03/mar-05.md', '', 'path'],
    ['2024/03/05.txt', '', 'path'],
    ['2024/0305.txt', '', 'path'],
    ['2024年/3月5日.txt', '', 'path'],
  ])('%s %j', async (path, header, dateSource) => {
    const { meetings, problems } = await open(path, header + BODY);
    expect(meetings).toMatchObject([{ date: '2024-03-05', dateSource }]);
    expect(problems).toEqual([]);
  });

  test.each([
    `次回: 2024年4月2日\n${BODY}`,
    `${BODY}2024年4月2日に出荷する。\n`,
    `We ship on 2024-04-02 by sea.\n${BODY}`,
    `${BODY}## 次回の予定\n- 第2回\n  - 日時: 2024年4月2日\n`,
    `${BODY}\n次回\n日時: 2024年4月2日\n`,
  ])('a mention dates nothing: %j', async (text) => {
    const { dates, said, complaint } = await open('a.md', text);
    expect(dates).toEqual([null]);
    expect(said).toContain('電源');
    expect(complaint).toMatch(/^undated: No date/);
  });

  test('an open order of day and month is named, unless the path settles it', async () => {
    const text = `Date: 03/05/2024\n${BODY}`;
    expect(await open('a.txt', text)).toMatchObject({
      dates: [null],
      complaint: expect.stringMatching(/2024-03-05 or 2024-05-03/),
    });
    expect((await open('2024-05-03.txt', text)).dates).toEqual(['2024-05-03']);
  });

  test('a month alone, and a header far from the name, are used and named', async () => {
    expect(await open('2024年3月定例.txt', BODY)).toMatchObject({
      dates: ['2024-03-01'],
      complaint: expect.stringMatching(/Only the month/),
    });
    expect((await open('2024-03-12.txt', `日時: 2024/3/5\n${BODY}`)).complaint).toMatch(
      /2024-03-05 is used, rather than 2024-03-12/,
    );
  });

  test('a labelled line that was copied from the last meeting loses to the title', async () => {
    const { dates, complaint } = await open(
      'a.md',
      `# 2024年3月12日 定例\n- 日時: 2024/3/5\n${BODY}`,
    );
    expect(dates).toEqual(['2024-03-12']);
    expect(complaint).toMatch(/rather than 2024-03-05/);
  });

  test.each([
    ['2024-04-02/README.md', '2024-04-02', '2024-03-05'],
    ['2024-04-02_定例/index.md', '2024-04-02', '2024-03-05'],
    ['2024-04-02/前回議事録.md', '2024-03-05', '2024-04-02'],
    ['2024-04-02/前回/README.md', '2024-03-05', '2024-04-02'],
    ['2024-02-06/README.md', '2024-03-05', '2024-02-06'],
  ])('an old header loses only in a folder’s own page: %s', async (path, used, other) => {
    const { dates, complaint } = await open(path, `- 日時: 2024/3/5\n${BODY}`);
    expect(dates).toEqual([used]);
    expect(complaint).toContain(`rather than ${other}`);
  });

  test("the user's date wins, and cures the problem", async () => {
    for (const path of ['a.txt', '2020-01-01.txt']) {
      expect(await open(path, BODY, { date: '2024-03-05' })).toMatchObject({
        meetings: [{ date: '2024-03-05', dateSource: 'user' }],
        problems: [],
      });
    }
  });
});

describe('many meetings in a file', () => {
  test.each([
    ['log.md', '# 記録\n## 2024-03-05\n電源\n## 2024-03-12\n筐体\n'],
    ['log.md', '# 2024年\n## 3月5日\n電源\n## 3月12日\n筐体\n'],
    ['log.txt', '2024/3/5(火)\n電源\n\n2024/3/12(火)\n筐体\n'],
    ['log.txt', '■2024/3/5 定例\n電源\n■2024/3/12 定例\n筐体\n'],
    [
      'log.txt',
      '第1回定例\n日時：2024年3月5日\n電源\n次回：3月12日\n第2回定例\n日時：2024年3月12日\n筐体\n',
    ],
    ['2024-03-12.md', '## 2024-03-05\n電源\n## 2024-03-12\n筐体\n'],
  ])('%s %j', async (path, text) => {
    const { dates, turns } = await open(path, text);
    expect(dates).toEqual(['2024-03-05', '2024-03-12']);
    expect(turns.map(([, words]) => /電源|筐体/.exec(words!)?.[0])).toEqual(['電源', '筐体']);
  });

  test('a log goes on past New Year', async () => {
    const { dates } = await open('log.md', '## 2023/12/26\n電源\n## 1/9\n筐体\n');
    expect(dates).toEqual(['2023-12-26', '2024-01-09']);
  });

  test('one date in the series settles the order of all', async () => {
    const { dates } = await open('log.md', '## 05/03/2024\nPower.\n## 19/03/2024\nCase.\n');
    expect(dates).toEqual(['2024-03-05', '2024-03-19']);
  });

  test.each([
    `2024年3月5日\n${BODY}2024年4月1日\n出荷\n`,
    `${BODY}## 経緯\n### 2023-04-01\n設計\n### 2023-05-01\n試作\n`,
    `# 定例\n- 日時: 2024/3/5\n## 展示会\n- 日時: 2024/6/1\n- 出展する\n`,
  ])('a history or an event in a dated file is no meeting: %j', async (text) => {
    expect((await open('2024-03-05.md', text)).dates).toEqual(['2024-03-05']);
  });
});
