import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatTable } from '../../../server/export/table';

const rows = [
  { term: '図書館', score: -1.23456, count: 12, terms: ['a', 'b'] },
  { term: 'Wi-Fi', score: null, count: 3, terms: [] },
];

describe('formatTable', () => {
  it('aligns wide characters and numbers', () => {
    expect(formatTable(rows, 'table').split('\n')).toEqual([
      'term     score  count  terms',
      '図書館  -1.235     12  a, b',
      'Wi-Fi               3',
      '',
    ]);
  });

  it('lets no control character reach a terminal', () => {
    const text = formatTable([{ term: 'a\u001b[2J\u009b\u202eb\r\nc' }], 'table');
    expect(text).toBe('term\na[2Jb c\n');
  });

  it('writes CSV for Excel, with negative numbers as numbers', () => {
    expect(formatTable(rows, 'csv')).toBe(
      '\ufeffterm,score,count,terms\r\n図書館,-1.23456,12,"a, b"\r\nWi-Fi,,3,\r\n',
    );
  });

  it('keeps any text in one CSV cell that is no formula', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@＝＋\t\r\n",;a語') });
    await fc.assert(
      fc.property(text, (term) => {
        const records = parse(formatTable([{ term, terms: [term] }], 'csv'), { bom: true });
        const cell = /^[=+\-@＝＋\t\r]/.test(term) ? `'${term}` : term;
        expect(records.slice(1)).toEqual([[cell, cell]]);
      }),
      { seed: 1 },
    );
  });

  it('keeps text as text in Markdown', () => {
    const term = '<img onerror=x>|[x](command:y)\nhttps://example.org';
    expect(formatTable([{ term, n: 1 }], 'markdown').split('\n')).toEqual([
      '| term | n |',
      '| --- | ---: |',
      '| \\<img onerror=x\\>\\|\\[x\\](command:y) https\\://example.org | 1 |',
      '',
    ]);
  });

  it('takes the given columns, even without rows', () => {
    expect(JSON.parse(formatTable(rows, 'json', ['score', 'constructor']))).toEqual([
      { score: -1.23456, constructor: null },
      { score: null, constructor: null },
    ]);
    expect(formatTable([], 'csv', ['term'])).toBe('\ufeffterm\r\n');
    expect(formatTable([], 'table')).toBe('');
  });
});
