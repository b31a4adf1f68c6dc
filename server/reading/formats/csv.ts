import { parse, type Options } from 'csv-parse/sync';
import type { Columns } from '../../protocol/settings';
import { findDate } from '../dates/parse';
import { isColumnName } from './columns';
import { unescaped, type Chunk } from './excerpt';
import type { Extraction } from './messages';
import { extractTable } from './table';

const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
};
/** How far down a header may stand, under titles and notes. */
const TOP_ROWS = 30;

/** CSV and TSV as spreadsheets save them: any separator, with or without titles and a header. */
export function extractCsv(source: string, wanted: Columns): Extraction {
  const { delimiter, header } = findLayout(source, wanted);
  const all = parseRows(source, delimiter);
  const { firstCells, starts, ends } = locateCells(source, all);
  const names = all[header] ?? all[0].map((_, at) => String(at + 1));
  const isHeader = (row: string[]): boolean =>
    header >= 0 && row.every((cell, at) => cell === names[at]);
  const body = [...all.keys()].filter((at) => at > header && !isHeader(all[at]));
  const rows = body.map((at) => all[at]);
  const isOverlong = (row: string[]): boolean =>
    header >= 0 && row.length > names.length && row.slice(names.length).some((cell) => cell.trim());
  let lastIsText = false;
  const locate = (row: number, column: number): Chunk[] => {
    // Separators that were typed into the last column, without quotes, are part of it.
    const isLast = column === names.length - 1;
    lastIsText ||= isLast;
    const first = firstCells[body[row]];
    const start = starts[first + column];
    const end = ends[first + (isLast && isOverlong(rows[row]) ? rows[row].length - 1 : column)];
    if (source[start - 1] === '"') return unescaped(source, start, end, /""/g, () => '"');
    return [{ value: source.slice(start, end), start, end }];
  };
  const extraction = extractTable(source, { names, rows, locate }, wanted);
  const overlong = lastIsText ? [] : body.filter((at) => isOverlong(all[at]));
  const detail = overlong
    .slice(0, 5)
    .map((at) => at + 1)
    .join(', ');
  return { ...extraction, loss: detail ? { code: 'bad-records', detail } : undefined };
}

/** The library is slow for each byte, so it is shown one `x` for each run of plain characters. */
function parseRows(source: string, delimiter: string): string[][] {
  const plain = new RegExp(`[^${delimiter}"\r\n\0]+`, 'g');
  const runs = source.match(plain) ?? [];
  let next = 0;
  const nextRun = (): string => runs[next++];
  return parse(source.replace(plain, 'x'), { ...LENIENT, delimiter }).map((row) =>
    row.map((cell) => (cell === 'x' ? nextRun() : cell.replaceAll('x', nextRun))),
  );
}

/** The separator under which most column names are known, or else most rows agree in width. */
function findLayout(source: string, wanted: Columns): { delimiter: string; header: number } {
  const layouts = [',', '\t', ';', '|'].map((delimiter) => {
    const options = { ...LENIENT, delimiter, to: TOP_ROWS, skip_records_with_error: true };
    const rows = parse(source.slice(0, 200_000), options);
    const known = rows.map((row) => row.filter((cell) => isColumnName(cell, wanted)).length);
    const widths = rows.map((row) => row.filter((cell) => cell.trim()).length);
    const usual =
      widths
        .filter(Boolean)
        .sort((a, b) => a - b)
        .at(widths.filter(Boolean).length / 2) ?? 0;
    const first = widths.findIndex((width) => width >= usual);
    const most = Math.max(0, ...known.slice(0, first + 3));
    const isData = rows[first]?.some(
      (cell) => findDate(cell) || cell.length > 40 || cell.includes('。'),
    );
    const header = most > 1 || !(isData ?? true) ? (most > 0 ? known.indexOf(most) : first) : -1;
    return {
      delimiter,
      header: header < 0 && most > 0 && known.indexOf(most) < first ? known.indexOf(most) : header,
      score: most * 1000 + usual,
    };
  });
  return layouts.reduce((best, layout) => (layout.score > best.score ? layout : best));
}

/** The library gives values without their places, so each is followed through the source. */
function locateCells(
  source: string,
  rows: string[][],
): Record<'firstCells' | 'starts' | 'ends', number[]> {
  const starts: number[] = [];
  const ends: number[] = [];
  let at = 0;
  const firstCells = rows.map((row) => {
    for (const value of row) {
      const escaped = source[at] === '"' ? value.replaceAll('"', '""') : undefined;
      const quoted = escaped !== undefined && source.startsWith(`${escaped}"`, at + 1);
      // Stray quotes leave no telling how long a value was, but for its own last characters.
      const stray = !quoted && !source.startsWith(value, at);
      const tail = stray ? value.slice(value.lastIndexOf('"') + 1) : '';
      const end = quoted
        ? at + 1 + escaped.length
        : stray
          ? Math.max(at, source.indexOf(tail, at + value.length - tail.length)) + tail.length
          : at + value.length;
      starts.push(quoted ? at + 1 : at);
      ends.push(end);
      at = end + (source[end] === '"' ? 2 : 1);
    }
    if (source[at - 1] === '\r' && source[at] === '\n') at++;
    return starts.length - row.length;
  });
  return { firstCells, starts, ends };
}
