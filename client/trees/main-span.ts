import type { IsoDate } from '../../server/protocol/dates';
import type { DateCount } from '../../server/protocol/results';
import { monthSpan } from '../facts';

/** The share of mentions that is left off each end. */
const TAIL = 0.1;
/** A span of fewer months is written to the month. */
const LONG_MONTHS = 24;

/**
 * When a term was mainly discussed, from its dates in order. Its first and last date say little: in
 * a large folder nearly every term has a stray mention at both ends.
 */
export function mainSpan(dates: DateCount[]): string {
  const dated = dates.filter(({ date }) => date !== null);
  const total = dated.reduce((sum, { mentions }) => sum + mentions, 0);
  const pastTail = (order: DateCount[]): IsoDate => {
    let seen = 0;
    return order.find(({ mentions }) => (seen += mentions) > TAIL * total)!.date!;
  };
  const ends = [pastTail(dated), pastTail([...dated].reverse())];
  const [first, last] = ends.map(
    (date) => 12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7)),
  );
  return last - first < LONG_MONTHS
    ? monthSpan(ends[0], ends[1])
    : ends.map((date) => date.slice(0, 4)).join('–');
}
