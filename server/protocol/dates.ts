/** A calendar date as `YYYY-MM-DD`. It has no time zone, and sorts as text. */
export type IsoDate = string;

/** A calendar date as days since 1970-01-01. */
export type Day = number;

/** The year before the first of each Japanese era. */
export const ERAS: Record<string, number> = {
  令和: 2018,
  平成: 1988,
  昭和: 1925,
  大正: 1911,
  明治: 1867,
};
export const ERA_LETTERS: Record<string, number> = { r: 2018, h: 1988, s: 1925 };

const DAY_MS = 86_400_000;

export function toDay(date: IsoDate): Day {
  return Date.parse(date) / DAY_MS;
}

export function toIsoDate(day: Day): IsoDate {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Whether the text is a real date in the form `YYYY-MM-DD`. */
export function isIsoDate(text: string): boolean {
  const day = /^\d{4}-\d{2}-\d{2}$/.test(text) ? toDay(text) : NaN;
  return !Number.isNaN(day) && toIsoDate(day) === text;
}
