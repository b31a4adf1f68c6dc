import { expect, it } from 'vitest';
import { parseDay, parsePeriod } from '../../../server/protocol/periods';

it.each([
  ['2024', '2024-01-01', '2024-12-31'],
  ['2024年', '2024-01-01', '2024-12-31'],
  ['2024-02', '2024-02-01', '2024-02-29'],
  ['2023/12', '2023-12-01', '2023-12-31'],
  ['2023-04..2024-03', '2023-04-01', '2024-03-31'],
  ['２０２３年４月～２０２４年３月５日', '2023-04-01', '2024-03-05'],
  ['2022 - 2023', '2022-01-01', '2023-12-31'],
  ['2023年度', '2023-04-01', '2024-03-31'],
  ['令和元年度〜R6.3.5', '2019-04-01', '2024-03-05'],
  ['平成30年4月', '2018-04-01', '2018-04-30'],
  ['2023-04..', '2023-04-01', undefined],
  ['..2023', undefined, '2023-12-31'],
])('reads the period %s', (typed, from, to) => {
  expect(parsePeriod(typed)).toEqual({ from, to });
});

it.each([
  '',
  '..',
  '202',
  '2024-13',
  '2023-02-29',
  '2024..2023',
  '2024111',
  '2022-2023',
  '2021..2022..2023',
])('takes "%s" for no period', (typed) => expect(parsePeriod(typed)).toBeUndefined());

it('reads a day however it is typed, and nothing longer', () => {
  for (const typed of ['2024-03-05', '20240305', ' 2024/3/5', '2024年 3月 5日']) {
    expect(parseDay(typed)).toBe('2024-03-05');
  }
  expect(parseDay('2024-03')).toBeUndefined();
  expect(parseDay('2024-03-05..')).toBeUndefined();
});
