import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { readWordVectors } from '../../../server/embedding/word-vectors';
import { rowOf } from '../../../server/scores/clustering/rows';
import { seededRandom } from '../../../server/support/random';

const folder = mkdtempSync(path.join(tmpdir(), 'keii-vectors-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(content, ...wanted) {
  const file = path.join(folder, 'vectors');
  writeFileSync(file, content);
  const found = await readWordVectors(file, wanted, (word) => word.normalize('NFKC').toLowerCase());
  const vectors = wanted.flatMap((word, index) =>
    found.rows[index] < 0 ? [] : [[word, [...rowOf(found, found.rows[index])]]],
  );
  return { dimensions: found.dimensions, vectors: Object.fromEntries(vectors) };
}

// Large enough for entries to straddle the chunks in which a file is read.
const random = seededRandom(1);
const entries = Array.from({ length: 6000 }, (_, i) => ({
  word: `語${i}`,
  vector: Array.from({ length: 100 }, () => Math.fround(random() - 0.5)),
}));
const header = '6000 100\n';
const lines = entries.map(({ word, vector }) => `${word} ${vector.join(' ')}`);
const text = header + lines.join('\n') + '\n';
const binary = (ending) =>
  Buffer.concat([
    Buffer.from(header),
    ...entries.flatMap(({ word, vector }) => [
      Buffer.from(`${word} `),
      Buffer.from(Float32Array.from(vector).buffer),
      Buffer.from(ending),
    ]),
  ]);

describe('readWordVectors', () => {
  it.each([
    ['text', () => text],
    ['text without a header or a last newline', () => lines.join('\n')],
    ['text with a BOM, CRLF and trailing spaces', () => '\ufeff' + text.replaceAll('\n', ' \r\n')],
    ['binary', () => binary('\n')],
    ['binary without newlines', () => binary('')],
    ['gzipped text', () => gzipSync(text, { level: 1 })],
    ['gzipped binary', () => gzipSync(binary('\n'), { level: 1 })],
  ])('reads %s', async (_, content) => {
    const kept = entries.filter((_, i) => i % 7 === 0 || i === 5999);
    expect(await read(content(), 'absent', ...kept.map(({ word }) => word))).toEqual({
      dimensions: 100,
      vectors: Object.fromEntries(kept.map(({ word, vector }) => [word, vector])),
    });
  });

  it('prefers the exact word, then the first folded one, then an article title', async () => {
    const file = '[Tokyo] 1 1\nＤＣ 2 2\ndc 3 3\nUSB 4 4\nUsb 5 5\nTOKYO 6 6\n##京都## 7 7\n';
    expect((await read(file, 'dc', 'usb', 'tokyo', '京都')).vectors).toEqual({
      dc: [3, 3],
      usb: [4, 4],
      tokyo: [6, 6],
      京都: [7, 7],
    });
  });

  it('takes numbers and spaces inside a word', async () => {
    const { vectors } = await read('2 2\n2024 1 2\n. . . 3 4\n', '2024', '. . .');
    expect(vectors).toEqual({ 2024: [1, 2], '. . .': [3, 4] });
  });

  it.each([
    ['a short line', () => '3 2\na 1 2\nb 1\nc 1 2\n', /line 3: a word and 2 numbers/],
    ['a short first line', () => '2 3\na 1 2\nb 1 2 3\n', /line 2: a word and 3 numbers/],
    ['a long line', () => 'a 1 2\nb 1 2 3\n', /line 2: a word and 2 numbers/],
    ['a field that is no number', () => 'b 1 2\nc nan 2\n', /line 2/],
    ['a malformed number', () => 'b 1 2\na 1.2.3 2\n', /line 2: .*not a number/],
    ['missing lines', () => '3 2\na 1 2\n', /line 3: .*after 1 of its 3 words/],
    ['a cut binary file', () => binary('\n').subarray(0, -9), /word 6000, byte \d+: .*middle/],
    ['a cut archive', () => gzipSync(text, { level: 1 }).subarray(0, 2e6), /line \d+: unexpected/],
    ['an empty file', () => '', /not a word2vec file/],
    ['prose', () => 'Minutes of the board\n', /not a word2vec file/],
  ])('gives the place of %s', async (_, content, message) => {
    await expect(read(content(), 'a')).rejects.toThrow(message);
  });

  it('notices bytes lost from the middle of a binary file', async () => {
    const whole = binary('\n');
    const damaged = Buffer.concat([whole.subarray(0, 41_000), whole.subarray(41_101)]);
    await expect(read(damaged)).rejects.toThrow(/word 10\d, byte/);
  });

  it('names a missing file', async () => {
    await expect(readWordVectors(path.join(folder, 'gone'), [], String)).rejects.toThrow(
      /gone cannot be read/,
    );
  });
});
