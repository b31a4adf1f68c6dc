import * as l10n from '@vscode/l10n';
import { parse } from 'csv-parse/sync';
import { GRADES, type Grade } from '../../protocol/evaluation';

export interface GradedRanking {
  /** Null where the table has no `method` column. */
  method: string | null;
  /** In rank order. */
  grades: (Grade | null)[];
}

interface Line {
  record: Record<string, string | undefined>;
  info: { lines: number };
}

const SEPARATOR = /[,;\t]/;

/**
 * Reads a table with the columns `term` and `grade`, and perhaps `method` and `rank`. Without
 * `rank` the rows are in rank order. An empty grade is an ungraded term; any other that is not
 * 0 to 3 is an error, since a guess would give a wrong figure.
 */
export function parseGradeTable(text: string): GradedRanking[] {
  // NFKC turns what is typed with a Japanese keyboard into plain digits and spaces.
  const rows = text.normalize('NFKC').split(/\r\n?|\n/);
  const header = rows.findIndex((row) => namesColumns(row.split(SEPARATOR)));
  if (header < 0)
    throw new Error(l10n.t('No line names the columns term and grade. Add a header.'));
  // Titles above the header are blanked, so that messages give the file's own line numbers.
  const lines: Line[] = parse(rows.fill('', 0, header).join('\n'), {
    columns: (names: string[]) => names.map(plainName),
    // Only the header can tell the separator, as a term may hold any of them.
    delimiter: SEPARATOR.exec(rows[header])![0],
    // The end of a Markdown fence would pass for an ungraded term.
    comment: '```',
    comment_no_infix: true,
    bom: true,
    info: true,
    trim: true,
    relax_quotes: true,
    relax_column_count_less: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
  });
  if (lines.length === 0) throw new Error(l10n.t('The table has no terms.'));

  const methods = Map.groupBy(lines, ({ record }) => record.method ?? null);
  return [...methods].map(([method, rows]) => ({ method, grades: inRankOrder(rows).map(gradeOf) }));
}

function namesColumns(cells: string[]): boolean {
  return ['term', 'grade'].every((name) => cells.map(plainName).includes(name));
}

function plainName(cell: string): string {
  return cell.replaceAll('"', '').trim().toLowerCase();
}

function inRankOrder(lines: Line[]): Line[] {
  if (lines[0].record.rank === undefined) return lines;
  const sorted = lines.toSorted((a, b) => Number(a.record.rank) - Number(b.record.rank));
  const stray = sorted.find(({ record }, i) => Number(record.rank) !== i + 1);
  if (!stray) return sorted;
  throw new Error(
    l10n.t('Line {0}: the ranks must count from 1, without a gap or a repeat.', stray.info.lines),
  );
}

function gradeOf({ record: { grade: text }, info }: Line): Grade | null {
  if (!text?.trim()) return null;
  const grade = GRADES.find((value) => value === Number(text));
  if (grade !== undefined) return grade;
  throw new Error(
    l10n.t('Line {0}: the grade "{1}" is not 0, 1, 2, 3 or empty.', info.lines, text),
  );
}
