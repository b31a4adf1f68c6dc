import * as fc from 'fast-check';
import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { extract } from '../../../server/reading/extraction';
import { LIMITS } from '../../../server/reading/limits';
import { docx, isWellFormed, open, paragraph, pdf, printed } from './helpers';

const EXTENSIONS = ['txt', 'md', 'rst', 'html', 'vtt', 'csv', 'json', 'xml'];

test('a PDF that spins is stopped, and the next file is read', async () => {
  // Each form draws the next ten times over.
  const objects = Array.from({ length: 12 }, (_, at) => {
    const content = at < 11 ? '/X Do '.repeat(10) : 'BT /F1 1 Tf <0041> Tj ET';
    return (
      `<< /Subtype /Form /BBox [0 0 9 9] /Resources << /Font << /F1 3 0 R >> /XObject << /X ${at + 5} 0 R >> >> ` +
      `/Length ${content.length} >>\nstream\n${content}\nendstream`
    );
  });
  const bytes = pdf(['/X Do'], { resources: '/XObject << /X 4 0 R >>', objects });
  expect(await extract({ format: 'pdf', bytes }, 1)).toMatchObject({ fault: { code: 'time' } });
  expect((await open('a.pdf', pdf([printed(['電源'])]))).said).toBe('電源');
});

test('a Word file that expands too far is refused', async () => {
  const file = docx(' '.repeat(LIMITS.expandedBytes));
  expect((await open('a.docx', file)).complaint).toMatch(/^skipped: .*expands/);
});

test.each([
  ['a.json', '['.repeat(200_000), /nested/],
  ['a.html', '<div>'.repeat(200_000), /nested/],
  ['a.xml', '<a>'.repeat(200_000), /nested/],
  ['a.txt', 'a\n'.repeat(LIMITS.lines + 1), /lines/],
  ['a.docx', docx(paragraph('電源')).slice(0, 150), /damaged/],
  ['a.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /damaged/],
  ['a.pdf', pdf([printed(['電源'])]).subarray(0, 200), /damaged/],
])('%s is refused, %#', async (path, content, cause) => {
  const { meetings, complaint } = await open(path, content);
  expect(meetings).toEqual([]);
  expect(complaint).toMatch(cause);
});

test('any mixture of syntax gives spans in order, and never a crash', async () => {
  const unit = fc.constantFrom(
    ...'\n\n\n\r \t　○（）【】()[]<>{}:：,"|#*-=`。@\\&;!',
    '甲野',
    '委員',
    '電源',
    'Ann',
    '日時：',
    '出席者',
    '2024-03-05',
    '2024/4/1\n',
    '\n## ',
    '---\n',
    '```',
    '.. ',
    'https://a.b/',
    '<p>',
    '<br>',
    '<tr><td>',
    '&amp;',
    '<!--',
    '-->',
    'date,text\n',
    '{"text":"',
    '"}\n',
    '<a><text>',
    '</text>',
    '\n\n00:00:01.000 --> 00:00:02.000\n',
  );
  await fc.assert(
    fc.property(
      fc.constantFrom(...EXTENSIONS),
      fc.string({ unit, maxLength: 60, size: 'max' }),
      async (extension, text) => {
        const reading = await open(`a.${extension}`, text);
        expect(isWellFormed(reading)).toBe(true);
        expect(reading.complaint).not.toMatch(
          /undefined|not a function|Invalid (count|array|time)/,
        );
      },
    ),
    { seed: 1, numRuns: 1500 },
  );
});

test('any cell is found again where a spreadsheet or a program saved it', async () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'電源ab ,;"\n\t\\'), maxLength: 8 })
    .map((text) => `電${text}源`);
  const squeeze = (text: string | null) => text!.replace(/\s+/g, '');
  await fc.assert(
    fc.property(
      fc.array(cell, { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      fc.boolean(),
      async (texts, delimiter, quoted) => {
        const rows = texts.map((text) => ({ other: text, text, date: '2024-03-05' }));
        const csv = stringify(rows, {
          header: true,
          delimiter,
          quoted,
          record_delimiter: 'windows',
          quoted_match: /\n/,
        });
        for (const reading of [
          await open('a.csv', csv),
          await open('a.json', JSON.stringify(rows)),
        ]) {
          expect(reading.extracted).toBe(false);
          expect(reading.turns.map(([, words]) => squeeze(words))).toEqual(texts.map(squeeze));
        }
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});
