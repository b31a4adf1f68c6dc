import type { Place } from '../protocol/results';
import { countUpTo } from '../support/arrays';
import { memoized } from '../support/memo';
import { type Entry, textOf } from './entry';

export interface Position {
  line: number;
  character: number;
}

const lineStarts = memoized((entry: Entry): number[] => {
  const text = textOf(entry);
  const starts = [0];
  const lineBreak = /\r\n?|\n/g;
  while (lineBreak.test(text)) starts.push(lineBreak.lastIndex);
  return starts;
});

export function positionAt(entry: Entry, offset: number): Position {
  const starts = lineStarts(entry);
  const line = countUpTo(starts, offset) - 1;
  return { line, character: offset - starts[line] };
}

/** As in LSP, a position past the end of its line is at that end. */
export function offsetAt(entry: Entry, { line, character }: Position): number {
  const { length } = entry.units;
  const starts = lineStarts(entry);
  const start = starts[line] ?? length;
  const next = starts[line + 1];
  const end =
    next === undefined ? length : next - (textOf(entry, next - 2, next) === '\r\n' ? 2 : 1);
  return Math.min(start + character, end);
}

export function placeOf(entry: Entry, from: number, to: number): Place {
  return { path: entry.path, ...positionAt(entry, from), length: to - from };
}
