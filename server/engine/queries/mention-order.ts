import type { Order, SortKey } from '../../protocol/concordance';
import type { Mention } from '../../protocol/results';
import { memoized } from '../../support/memo';
import { mapPaced, type Pace } from '../../support/pace';

/** How much context decides the order. */
const KEY_LENGTH = 16;

/**
 * Sorts mentions that are oldest first, as ties remain. The left context is read outwards from the
 * term, as in any concordance. Those without a date or speaker come last in both directions.
 */
export async function sortMentions(
  mentions: Mention[],
  { key, descending }: Order,
  pace: Pace,
): Promise<Mention[]> {
  if (key === 'date' && !descending) return mentions;
  const sign = descending ? -1 : 1;
  const keyed = await mapPaced(mentions, pace, (mention) => ({
    mention,
    value: sortValue(mention, key),
  }));
  return keyed
    .sort(({ value: a }, { value: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return a === b ? 0 : a < b ? -sign : sign;
    })
    .map(({ mention }) => mention);
}

function sortValue(mention: Mention, key: SortKey): string | null {
  if (key === 'before')
    return [...fold(mention.before.trimEnd().slice(-KEY_LENGTH))].reverse().join('');
  const value = mention[key];
  return value === null
    ? null
    : fold(value.trimStart().slice(0, key === 'after' ? KEY_LENGTH : undefined));
}

const searchable = memoized(({ before, text, after, speaker, date }: Mention) =>
  fold([before + text + after, speaker, date].join('\n')),
);

/** The mentions that hold every typed word, whatever its case or width. */
export async function filterMentions(
  mentions: Mention[],
  typed: string,
  pace: Pace,
): Promise<Mention[]> {
  const words = fold(typed).split(/\s+/).filter(Boolean);
  if (words.length === 0) return mentions;
  const matches = await mapPaced(mentions, pace, (mention) =>
    words.every((word) => searchable(mention).includes(word)),
  );
  return mentions.filter((_, index) => matches[index]);
}

function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
