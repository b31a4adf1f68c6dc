// The mentions panel's list. It can be long, so the server sorts it and sends the rows in sight.
import type { MentionFilter } from './queries';
import type { Mention } from './results';

export type SortKey = 'date' | 'speaker' | 'before' | 'text' | 'after';

export interface Order {
  key: SortKey;
  descending: boolean;
}

export const OLDEST_FIRST: Order = { key: 'date', descending: false };

/** Which mentions are listed. */
export interface Listing {
  filter: Omit<MentionFilter, 'storyline' | 'limit'>;
  /** A storyline's label, which outlasts its id. */
  storyline?: string;
  /** The text in the filter box. */
  typed?: string;
}

/** More rows than any screen shows. */
export const PAGE_ROWS = 150;

export interface ConcordanceQuery extends Listing {
  order: Order;
  /** Only this page, and the one on each side of it. */
  page?: number;
}

export interface Concordance {
  total: number;
  /** How many of them hold the typed words. */
  matching: number;
  /** The place of `rows` among those. */
  first: number;
  rows: Mention[];
}
