import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseGradeTable } from '../../../server/engine/evaluation/grade-table';
import { toDay, toIsoDate } from '../../../server/protocol/dates';
import { measure } from '../../../server/scores/evaluation';
import { drawFragments, similarOrder } from '../../../server/scores/evaluation-fragments';
import { seededRandom } from '../../../server/support/random';
import { mention } from '../../fixtures/results';

describe('measure', () => {
  it.each([
    ['CubeSat minutes', [1, 1, 1, 2, 3, 0, 1, 3, 1, 2], 0.9, 7.197],
    ['council minutes', [0, 1, 0, 1, 3, 0, 0, 0, 1, 1], 0.5, 3.409],
    ['tweets', [0, 0, 0, 1, 1, 2, 0, 1, 1, 1], 0.6, 2.654],
  ])('gives the published figures for %s', (_, grades, precision, dcg) => {
    expect(measure(grades).precision).toBe(precision);
    expect(measure(grades).dcg).toBeCloseTo(dcg, 3);
  });

  it('never counts an ungraded term as 0', () => {
    expect(measure([3, null, 0])).toEqual({
      precision: 0.5,
      dcg: null,
      counts: [1, 0, 0, 1],
      ungraded: 1,
    });
    expect(measure([null]).precision).toBeNull();
  });

  it('takes DCG from the first ten alone', () => {
    expect(measure([...Array(10).fill(3), null, 3]).dcg).toBeCloseTo(15.763, 3);
  });
});

describe('fragments', () => {
  const onDays = (days) => days.map((day, line) => mention({ date: toIsoDate(day), line }));

  it('are four from each fifth of the span, however uneven the mentions', () => {
    const days = [0, 20, 40, 60, 99].flatMap((day, i) => Array(i === 0 ? 500 : 5).fill(day));
    const drawn = drawFragments(onDays(days), seededRandom(1)).map(({ date }) => toDay(date));
    expect(drawn).toEqual([0, 20, 40, 60, 99].flatMap((day) => Array(4).fill(day)));
  });

  it('are twenty distinct ones or all, oldest first, and the same every time', async () => {
    await fc.assert(
      fc.property(fc.array(fc.nat(400), { maxLength: 60, size: 'max' }), (days) => {
        const mentions = onDays(days.sort((a, b) => a - b));
        const drawn = drawFragments(mentions, seededRandom(1));
        expect(drawn).toHaveLength(Math.min(20, days.length));
        expect(drawn).toEqual(mentions.filter((one) => drawn.includes(one)));
        expect(drawFragments(mentions, seededRandom(1))).toEqual(drawn);
        expect(similarOrder(drawn).toSorted((a, b) => a - b)).toEqual([...drawn.keys()]);
      }),
      { seed: 1 },
    );
  });

  it('pair the most alike mentions of different dates first', () => {
    const fragments = [
      ['2020-01-01', '駐車場の料金'],
      ['2020-01-01', '駐車場の料金'],
      ['2021-01-01', '耐震工事の設計'],
      ['2022-01-01', '会員募集'],
      ['2023-01-01', '耐震工事の完了'],
    ].map(([date, after]) => mention({ date, before: '', after }));
    expect(similarOrder(fragments).slice(0, 2)).toEqual([2, 4]);
  });
});

describe('a table of grades', () => {
  it.each([
    'term,grade\na,3\nb,\nc,0\n',
    '\ufeff"Term", Grade \r\n"a,x",３\r\nb\r\n\r\nc, 0.0\r\n,\r\n',
    'grade\tterm\r3\ta;b\r\tb,c\r0\tc',
    'sep=;\nRound "1, June\n;\nterm;grade\na;3\nb;\nc;0',
    '```csv\nterm,grade\na,3\nb,\nc,0\n```\n',
    'rank;term;grade\n3;c;0\n1;a;3\n2;b;\n',
  ])('is read as it is saved: %j', (text) => {
    expect(parseGradeTable(text)).toEqual([{ method: null, grades: [3, null, 0] }]);
  });

  it('keeps methods apart', () => {
    expect(parseGradeTable('method,term,grade\n__proto__,a,1\nsmr,a,2\n__proto__,b,0')).toEqual([
      { method: '__proto__', grades: [1, 0] },
      { method: 'smr', grades: [2] },
    ]);
  });

  it.each([
    ['term,grade\na,1\nb,4', /Line 3.*"4"/],
    ['Round 1\n\nterm,grade\na,4', /Line 4/],
    ['term,grade\na,1.5', /Line 2/],
    ['word,score\na,1', /term and grade/],
    ['term,grade\n', /no terms/],
    ['rank,term,grade\n1,a,1\n3,b,1', /Line 3.*ranks/],
  ])('is refused with the cause: %j', (text, cause) => {
    expect(() => parseGradeTable(text)).toThrow(cause);
  });
});
