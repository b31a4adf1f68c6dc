import { ERA_LETTERS, ERAS, type IsoDate } from '../../protocol/dates';
import { parseNumeral } from '../numerals';

/** A date as it stands in a text. */
export interface WrittenDate {
  /** Offsets into the text after NFKC normalisation. */
  start: number;
  end: number;
  date: IsoDate;
  /** What it means if the day comes first, where that is open: `03/05/2024`. */
  dayFirst?: IsoDate;
  /** The order that it proves its writer to use: `25/03/2024`. */
  order?: Order;
}

export type Order = 'month-first' | 'day-first';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];

const N = '[0-9〇一二三四五六七八九十千]';
const YEAR = '(?:19|20)\\d\\d';
const MONTH =
  '(?<![a-z])(?<m>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?' +
  '|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\\.?';
const DAY = '(?<d>\\d\\d?)(?:st|nd|rd|th)?';
const GAP = '[-_ ,/]{0,3}';
const JAPANESE_YEAR = `(?:(?<era>${Object.keys(ERAS).join('|')}|(?<![a-z])[rhs]) *(?<y>元|${N}{1,3})|(?<!${N})(?<y4>${N}{4,5}))`;
const JAPANESE_DAY = `(?<m>${N}{1,2}) *月 *(?<d>${N}{1,3}) *日`;

const compile = (sources: string[]): RegExp[] => sources.map((source) => new RegExp(source, 'gi'));

const FULL = compile([
  `${JAPANESE_YEAR} *(?:\\([^()]{2,8}\\))? *年 *(?:\\([^()]{2,8}\\))? *${JAPANESE_DAY}`,
  `(?<!\\d)(?<y>${YEAR})(?<s>[-/._ ]) ?(?<m>\\d\\d?)\\k<s> ?(?<d>\\d\\d?)(?!\\d)`,
  `(?<!\\d)(?<y>${YEAR})[-_]?(?<m>\\d\\d)(?<d>\\d\\d)(?=\\D|$|(?:\\d\\d){2,3}(?!\\d))`,
  `(?<era>令和|平成|昭和|(?<![a-z])[rhs]) ?(?<y>元|\\d\\d?)(?<s>[-/._])(?<m>\\d\\d?)\\k<s>(?<d>\\d\\d?)(?!\\d)`,
  `(?<era>(?<![a-z])[rh])(?<y>\\d\\d)(?<m>\\d\\d)(?<d>\\d\\d)(?!\\d)`,
  `${MONTH}${GAP}${DAY}(?: ?[-–&] ?\\d\\d?(?:st|nd|rd|th)?)?(?: [\\d:]{8} [-+\\w]{3,5})?[-_ ,]{1,3}(?<y>${YEAR})(?!\\d)`,
  `(?<![\\d#a-z])${DAY}(?: of)?${GAP}${MONTH}${GAP}(?<y>${YEAR})(?!\\d)`,
  `(?<!\\d)(?<y>${YEAR})${GAP}${MONTH}${GAP}${DAY}(?!\\d)`,
  `(?<!\\d)(?<a>\\d\\d?)(?<s>[-/._])(?<b>\\d\\d?)\\k<s>(?<y>${YEAR})(?!\\d)`,
]);
const MONTH_AND_DAY = compile([
  JAPANESE_DAY,
  `${MONTH}${GAP}${DAY}(?!\\d)`,
  `(?<!\\d)${DAY}${GAP}${MONTH}`,
]);
const YEAR_AND_MONTH = compile([
  `${JAPANESE_YEAR} *年[/ ]*(?<m>${N}{1,2}) *月`,
  `(?<!\\d)(?<y>${YEAR})[-/._](?<m>\\d\\d?)(?![\\d回])`,
  `${MONTH}${GAP}(?<y>${YEAR})(?!\\d)`,
  `(?<!\\d)(?<y>${YEAR})${GAP}${MONTH}`,
]);
const YEAR_ALONE = compile([
  `${JAPANESE_YEAR} *年(?<fiscal>度)?`,
  `(?<!\\d)(?<fiscal>FY)?(?<y>${YEAR})(?!\\d)`,
  '(?<![^/])(?<era>[rh])(?<y>\\d\\d?)(?![^/])',
]);

const HAS_NUMBER = new RegExp(`元|${N}`);

type Parts = Record<string, string | undefined>;

/** The first full date in a short text, in any Western or Japanese form. */
export function findDate(text: string): WrittenDate | undefined {
  return earliest(text, FULL, (parts, normal) => {
    const year = yearOf(parts);
    if (parts.a && parts.b) return eitherOrder(year, Number(parts.a), Number(parts.b), normal);
    return dated(year, monthOf(parts), parseNumeral(parts.d ?? ''));
  });
}

/** A date that is written without its year, which the `context` around it gives. */
export function findDayIn(text: string, context: string): WrittenDate | undefined {
  return earliest(text, MONTH_AND_DAY, (parts) =>
    dayIn(context, monthOf(parts), parseNumeral(parts.d ?? '')),
  );
}

/** That month and day of the year that the context names. A fiscal year begins in April. */
export function dayIn(context: string, month: number, day: number): { date: IsoDate } | undefined {
  return earliest(context, YEAR_ALONE, (parts) =>
    dated(yearOf(parts) + (parts.fiscal && month < 4 ? 1 : 0), month, day),
  );
}

/** The first day of the first month that is named with its year. */
export function findMonth(text: string): WrittenDate | undefined {
  return earliest(text, YEAR_AND_MONTH, (parts) => dated(yearOf(parts), monthOf(parts), 1));
}

/** The date itself, or nothing if it is open to two readings and no order settles it. */
export function settle(written: Meaning, order: Order | undefined): IsoDate | undefined {
  if (!written.dayFirst || order === 'month-first') return written.date;
  return order && written.dayFirst;
}

/** The order of day and month that the dates agree on, if any of them shows it. */
export function commonOrder(dates: (Meaning | undefined)[]): Order | undefined {
  const orders = new Set(dates.flatMap((date) => date?.order ?? []));
  return orders.size === 1 ? [...orders][0] : undefined;
}

/** That day, if the calendar has it. */
export function dated(year: number, month: number, day: number): { date: IsoDate } | undefined {
  if (!(year >= 1868 && year < 2100 && day <= 31)) return undefined;
  if (new Date(Date.UTC(year, month - 1, day)).getUTCMonth() !== month - 1) return undefined;
  return { date: `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}` };
}

export type Meaning = Omit<WrittenDate, 'start' | 'end'>;

function earliest(
  text: string,
  patterns: RegExp[],
  interpret: (parts: Parts, normal: string) => Meaning | undefined,
): WrittenDate | undefined {
  const normal = text.normalize('NFKC');
  if (!HAS_NUMBER.test(normal)) return undefined;
  let best: WrittenDate | undefined;
  for (const pattern of patterns) {
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(normal)) && match.index < (best?.start ?? Infinity);) {
      const end = pattern.lastIndex;
      const meaning = interpret(match.groups ?? {}, normal);
      if (meaning) best = { start: match.index, end, ...meaning };
    }
    if (best?.start === 0) break;
  }
  return best;
}

function yearOf({ era, y, y4 }: Parts): number {
  const year = y === '元' ? 1 : parseNumeral(y ?? y4 ?? '');
  if (!era) return year;
  return year > 0 ? year + (ERAS[era] ?? ERA_LETTERS[era.toLowerCase()]) : NaN;
}

function monthOf({ m = '' }: Parts): number {
  return MONTHS.indexOf(m.slice(0, 3).toLowerCase()) + 1 || parseNumeral(m);
}

/** `03/05/2024`: settled by a number over 12, or by a weekday that fits only one reading. */
function eitherOrder(year: number, a: number, b: number, text: string): Meaning | undefined {
  const weekday = /\b(sun|mon|tue|wed|thu|fri|sat)(?:[a-z]*day)?\b|\(([日月火水木金土])/i.exec(
    text,
  );
  const fits = (reading?: { date: IsoDate }): boolean => {
    const day = new Date(reading?.date ?? NaN).getUTCDay();
    return weekday?.[2]
      ? weekday[2] === '日月火水木金土'[day]
      : weekday?.[1].toLowerCase() === WEEKDAYS[day];
  };
  const monthFirst = dated(year, a, b);
  const dayFirst = dated(year, b, a);
  if (a === b || !(monthFirst ?? dayFirst)) return monthFirst;
  if (monthFirst && dayFirst && fits(monthFirst) === fits(dayFirst)) {
    return { ...monthFirst, dayFirst: dayFirst.date };
  }
  if (monthFirst && (!dayFirst || fits(monthFirst))) return { ...monthFirst, order: 'month-first' };
  return dayFirst && { ...dayFirst, order: 'day-first' };
}
