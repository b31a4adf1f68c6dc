import type { IsoDate } from '../../protocol/dates';
import type { DateSource } from '../../protocol/results';
import { dated, dayIn, findDate, findDayIn, findMonth, type WrittenDate } from './parse';

/** Something that tells when a meeting was held. */
export interface Clue extends Pick<WrittenDate, 'date' | 'dayFirst' | 'order'> {
  source: DateSource;
  /** Whether it gives the month alone, and `date` is the first of it. */
  monthOnly?: boolean;
  /** Whether it is the day on which the file says that it was made. */
  ofCreation?: boolean;
  /** Another date that the path or the header gives, far from this one. */
  disputedBy?: IsoDate;
}

/** The date in a file's own name, with what the folders add: `2019-03/mar-26.md`. */
export function dateInName(path: string): Clue | undefined {
  const folders = path.normalize('NFKC').split('/');
  const name = (folders.pop() ?? '').replace(/\.\w+$/, '');
  const whole = findDate(name);
  if (whole) return { ...whole, source: 'name' };
  const context = [name, ...folders.reverse()].join('/');
  const digits = /(?<![\d.-])(\d\d)[-_.]?(\d\d)(?![\d回.-])/.exec(name);
  const day = /^(\d\d?)(?:日|$)/.exec(name);
  const month = day && findMonth(path.slice(0, path.lastIndexOf('/') + 1));
  const split =
    findDayIn(name, context) ??
    (digits && dayIn(folders.join('/'), Number(digits[1]), Number(digits[2]))) ??
    (month && dated(parseInt(month.date), Number(month.date.slice(5, 7)), Number(day[1])));
  return split ? { date: split.date, source: 'path' } : undefined;
}

/** The date of the innermost folder that has one. */
export function dateInFolders(path: string): Clue | undefined {
  const folders = path.split('/').slice(0, -1);
  const found = [...folders.toReversed(), folders.join('/')].map(findDate).find(Boolean);
  return found && { ...found, source: 'path' };
}

/**
 * A README or index is its folder's own page, so an earlier date in its header was copied from the
 * last meeting's. Any other file may be the last meeting's minutes, handed out at this one.
 */
export function withoutStaleHeader(clue: Clue, path: string): Clue {
  const folder = /([^/]+)\/(?:readme|index)\.\w+$/i.exec(path)?.[1];
  const date = folder && findDate(folder)?.date;
  const isStale = date && clue.source === 'header' && clue.disputedBy === date && clue.date < date;
  return isStale ? { date, source: 'path', disputedBy: clue.date } : clue;
}

/** `240305_定例`. Six digits may be any number, so they count only at either end of the name. */
export function shortDateInName(path: string): Clue | undefined {
  const match = /(?:^|\/)([0-3]\d{5})(?!\d)[^/]*$|(?<!\d)([0-3]\d{5})\.\w+$/.exec(path);
  const [year, month, day] = (match?.[1] ?? match?.[2])?.match(/../g)?.map(Number) ?? [];
  const found = dated(2000 + year, month, day);
  return found && { ...found, source: 'name' };
}

export function monthInPath(path: string): Clue | undefined {
  const inName = findMonth(path.slice(path.lastIndexOf('/') + 1));
  const found = inName ?? findMonth(path);
  return found && { date: found.date, source: inName ? 'name' : 'path', monthOnly: true };
}
