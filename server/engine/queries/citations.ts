// What minutes only point to, such as a page or a ticket, tells little of how a story went.
import { textOf } from '../../corpus/entry';
import type { Vocabulary } from '../../corpus/vocabulary';
import { formatOf } from '../../reading/kinds';
import { tally } from '../../support/arrays';
import { memoized } from '../../support/memo';
import type { Hit } from './hits';

/** By format: the rest of a link's text, up to where it ends. */
const TO_END_OF_LINK: Partial<Record<string, RegExp>> = {
  markdown: /^(?:[^[\]\n]|\[[^[\]\n]{0,40}\]){0,200}\]\(/,
  rest: /^[^`\n]{0,200}(?:<[^<>\s]+>)?`_/,
};
const LONGEST_LINK = 2000;
const HOST = /\.(?:com|org|net|edu|gov|io|jp)$/;
const NUMBERED = /^([A-Z]{2,10})-\d+$/;
/** With this many numbers after one prefix, they are tickets, and not names such as SHA-256. */
const LEAST_TICKETS = 10;

/** Whether the mention stands in the text of a link, which is mostly the title of another page. */
export function isInLink({ file: { entry }, token }: Hit): boolean {
  const toEnd = TO_END_OF_LINK[formatOf(entry.path) ?? ''];
  const start = entry.tokens.start[token];
  return toEnd?.test(textOf(entry, start, start + LONGEST_LINK)) ?? false;
}

/** Whether the term is the name of a host, or the number of a ticket. */
export function isAddress(vocabulary: Vocabulary, term: number): boolean {
  const name = vocabulary.names[term];
  const prefix = NUMBERED.exec(name)?.[1];
  return prefix ? numbersAfter(vocabulary).get(prefix)! >= LEAST_TICKETS : HOST.test(name);
}

const numbersAfter = memoized(({ names }: Vocabulary) => {
  const counts = new Map<string | undefined, number>();
  for (const name of names) tally(counts, NUMBERED.exec(name)?.[1]);
  return counts;
});
