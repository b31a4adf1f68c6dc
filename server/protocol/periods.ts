// Periods as a user types them, in the editor or on the command line.
import { ERA_LETTERS, ERAS, type IsoDate, isIsoDate, toDay, toIsoDate } from './dates';

export interface TypedPeriod {
  from?: IsoDate;
  to?: IsoDate;
}

const DATE = /^(\d{4})(?:[-/.年](\d{1,2})(?:[-/.月](\d{1,2})日?|月)?|年)?$/;

const ERA_YEAR = new RegExp(`^(${Object.keys(ERAS).join('|')}|[rhs])(元|\\d\\d?)(?!\\d)`, 'i');

/** Reads a year, a fiscal year, a month or a day, or up to two of them around `..`. */
export function parsePeriod(typed: string): TypedPeriod | undefined {
  const ends = typed.normalize('NFKC').split(/\.\.+|[~〜–]| - | to /);
  const [first, last] = [ends[0], ends.at(-1) ?? ''].map((end) => end.replace(/\s/g, ''));
  const from = first ? bounds(first)?.from : undefined;
  const to = last ? bounds(last)?.to : undefined;
  if (ends.length > 2 || (first && !from) || (last && !to) || !(from ?? to)) return undefined;
  return from && to && from > to ? undefined : { from, to };
}

/** Reads one day. */
export function parseDay(typed: string): IsoDate | undefined {
  const period = parsePeriod(typed);
  return period?.from === period?.to ? period?.from : undefined;
}

function bounds(typed: string): Required<TypedPeriod> | undefined {
  const text = typed.replace(ERA_YEAR, (_, era: string, year: string) =>
    String((ERAS[era] ?? ERA_LETTERS[era.toLowerCase()]) + (year === '元' ? 1 : Number(year))),
  );
  const fiscal = Number(/^(\d{4})年度$/.exec(text)?.[1]);
  if (fiscal) return { from: `${fiscal}-04-01`, to: `${fiscal + 1}-03-31` };
  const [, year, month, day] = DATE.exec(text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')) ?? [];
  if (!year) return undefined;
  const from = [year, month ?? '1', day ?? '1'].map((part) => part.padStart(2, '0')).join('-');
  if (!isIsoDate(from)) return undefined;
  if (day) return { from, to: from };
  if (!month) return { from, to: `${year}-12-31` };
  const nextMonth = `${toIsoDate(toDay(from) + 31).slice(0, 7)}-01`;
  return { from, to: toIsoDate(toDay(nextMonth) - 1) };
}
