import type { Mention } from '../../../server/protocol/results';

export type SortKey = 'date' | 'speaker' | 'before' | 'text' | 'after';

export interface Order {
  key: SortKey;
  descending: boolean;
}

/** How much context decides the order. */
const KEY_LENGTH = 16;

/**
 * The left context is read outwards from the term, as in any concordance. Ties stay oldest first,
 * and mentions without a date or speaker come last in both directions.
 */
export function sortMentions(mentions: Mention[], { key, descending }: Order): Mention[] {
  const sign = descending ? -1 : 1;
  return mentions
    .map((mention) => ({ mention, value: sortValue(mention, key) }))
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

const searchable = new WeakMap<Mention, string>();

/** The mentions that hold every typed word, whatever its case or width. */
export function filterMentions(mentions: Mention[], typed: string): Mention[] {
  const words = fold(typed).split(/\s+/).filter(Boolean);
  if (words.length === 0) return mentions;
  return mentions.filter((mention) => {
    if (!searchable.has(mention)) {
      const { before, text, after, speaker, date } = mention;
      searchable.set(mention, fold([before + text + after, speaker, date].join('\n')));
    }
    return words.every((word) => searchable.get(mention)!.includes(word));
  });
}

function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
