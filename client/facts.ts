// How the extension and its webviews both write a line of facts.
import type { IsoDate } from '../server/protocol/dates';
import type { Scope } from '../server/protocol/settings';

/** Joins the facts that are there. */
export function facts(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function formatSpan(from?: IsoDate | null, to?: IsoDate | null): string {
  return from === to ? (from ?? '') : `${from ?? ''} – ${to ?? ''}`.trim();
}

/** A span of dates, to the month. */
export function monthSpan(from?: IsoDate | null, to?: IsoDate | null): string {
  return formatSpan(from?.slice(0, 7), to?.slice(0, 7));
}

/** Empty for the whole folder. */
export function describeScope({ from, to, path, speaker }: Scope): string {
  return facts(formatSpan(from, to), path, speaker);
}
