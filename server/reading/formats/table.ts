import type { Columns } from '../../protocol/settings';
import { chooseColumns, INHERITED } from './columns';
import { Excerpt, type Chunk } from './excerpt';
import { FaultError, type Entry, type Extraction } from './messages';

export interface Table {
  names: string[];
  rows: string[][];
  /** Where the value of a cell stands in the source. */
  locate(row: number, column: number): Chunk[];
}

const SAMPLE_ROWS = 200;

/** One entry for each row that has text. */
export function extractTable(source: string, table: Table, wanted: Columns): Extraction {
  const step = Math.ceil(table.rows.length / SAMPLE_ROWS);
  const sample = table.rows.filter((_, index) => index % step === 0);
  const columns = chooseColumns(table.names, sample, wanted);
  const isDiet = table.names.includes('speechOrder');
  const subtype = table.names.indexOf('subtype');
  const excerpt = new Excerpt(source);
  const entries: Entry[] = [];
  table.rows.forEach((row, index) => {
    const speaker = columns.speaker < 0 ? '' : (row[columns.speaker]?.trim() ?? '');
    // The Diet's API gives the roll as a speech, and Slack its notices as messages.
    if (speaker === '会議録情報' || (subtype >= 0 && /^(channel|group)_/.test(row[subtype] ?? '')))
      return;
    const start = excerpt.length;
    for (const column of columns.text) {
      if (!row[column]?.trim()) continue;
      for (const chunk of table.locate(index, column)) excerpt.add(chunk);
      excerpt.insert('\n');
    }
    const date = columns.date < 0 ? null : (row[columns.date]?.trim() ?? '');
    if (excerpt.length > start) entries.push({ start, end: excerpt.length, speaker, date });
  });
  return { ...excerpt.finish(), entries, flowing: isDiet };
}

/** An object of JSON or an element of XML: its values by name, and the one that holds it. */
export interface TreeRecord {
  /** Records of one kind make a table. */
  kind: string;
  values: Map<string, { value: string; locate(): Chunk[] }>;
  parent?: TreeRecord;
}

/** Of the kinds of record in a tree, reads the one that holds the most text. */
export function extractTree(source: string, records: TreeRecord[], wanted: Columns): Extraction {
  const kinds = Map.groupBy(records, ({ kind }) => kind);
  let best: Extraction | undefined;
  let fault = new FaultError('no-text-column');
  for (const alike of kinds.values()) {
    try {
      const extraction = extractTable(source, tableOf(alike), wanted);
      if (extraction.text.length > (best?.text.length ?? -1)) best = extraction;
    } catch (error) {
      if (!(error instanceof FaultError)) throw error;
      fault = error;
    }
  }
  if (!best) throw fault;
  return best;
}

/** More names than this are the keys of a map, not the columns of a table. */
const MOST_COLUMNS = 300;

/** A speech takes the values of its meeting, such as the date, as columns of its own. */
function tableOf(records: TreeRecord[]): Table {
  const columns = new Map<string, number>();
  const rows = records.map((record) => {
    const row: string[] = [];
    for (let holder: TreeRecord | undefined = record; holder; holder = holder.parent) {
      if (holder.values.size > MOST_COLUMNS) continue;
      for (const [key, { value }] of holder.values) {
        const name = holder === record ? key : INHERITED + key;
        if (!columns.has(name) && columns.size < MOST_COLUMNS) columns.set(name, columns.size);
        const column = columns.get(name);
        if (column !== undefined) row[column] ??= value;
      }
    }
    return row;
  });
  const names = [...columns.keys()];
  return {
    names,
    rows,
    locate: (row, column) => records[row].values.get(names[column])?.locate() ?? [],
  };
}
