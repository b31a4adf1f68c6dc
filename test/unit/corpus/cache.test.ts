import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import path from 'node:path';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Cache } from '../../../server/corpus/cache';
import { folderOf } from '../../support/folders';

afterEach(() => vi.restoreAllMocks());

const filesIn = (folder: string) => readdirSync(folder).map((name) => path.join(folder, name));
const age = (file: string, hours: number) => {
  const then = Date.now() / 1000 - 3600 * hours;
  utimesSync(file, then, then);
};

test('a value comes back as it was at the call', async () => {
  const cache = new Cache(path.join(folderOf(), 'new'));
  const make = () => ({
    names: new Map([['__proto__', ['\ud800', '議題']]]),
    terms: new Set([1, NaN]),
    odd: Uint8Array.of(1, 2, 3),
    part: Float64Array.of(1, NaN, -0, 4).subarray(1, 3),
    long: Uint16Array.from({ length: 5001 }, (_, at) => at),
    empty: new Int32Array(0),
    shared: new Float32Array(new SharedArrayBuffer(8)).fill(0.5),
  });
  const value = make();
  const writing = cache.write('key', value);
  value.names.set('later', []);
  await writing;
  expect(await cache.read('key')).toEqual(make());
  expect(await cache.read('other')).toBeUndefined();
});

test('a file that is cut short or has a wrong bit is a miss', async () => {
  const folder = folderOf();
  const cache = new Cache(folder);
  await cache.write('key', { text: 'minutes', ids: Int32Array.of(1, 2, 3) });
  const [file] = filesIn(folder);
  const good = readFileSync(file);
  const damage = fc.oneof(
    fc.nat(good.length - 1).map((length) => good.subarray(0, length)),
    fc
      .nat(8 * good.length - 1)
      .map((bit) => good.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte))),
  );
  const property = fc.property(damage, async (bytes) => {
    writeFileSync(file, bytes);
    expect(await cache.read('key')).toBeUndefined();
  });
  await fc.assert(property, { seed: 1 });
});

test('writers that share a folder never mix their values', async () => {
  const folder = folderOf();
  const writeAndRead = async (writer: number) => {
    const cache = new Cache(folder);
    for (let round = 0; round < 10; round++) {
      await cache.write('key', new Uint8Array(100_000).fill(writer));
      expect(new Set(await cache.read<Uint8Array>('key')).size).toBe(1);
    }
  };
  await Promise.all([1, 2, 3].map(writeAndRead));
  expect(filesIn(folder)).toHaveLength(1);
});

test('past its bound it drops what was used longest ago, and only its own files', async () => {
  const folder = folderOf();
  const cache = new Cache(folder, 2500);
  const kept = async (...keys: string[]) =>
    Promise.all(keys.map(async (key) => (await cache.read(key)) !== undefined));
  for (const key of ['a', 'b']) await cache.write(key, new Uint8Array(1000));
  const abandoned = `${filesIn(folder)[0]}.${randomUUID()}`;
  writeFileSync(abandoned, '');
  writeFileSync(path.join(folder, 'notes.txt'), new Uint8Array(9000));
  for (const file of filesIn(folder)) age(file, 2);
  await cache.read('a');
  await cache.write('c', new Uint8Array(1000));
  await cache.write('too large', new Uint8Array(3000));
  expect(await kept('a', 'b', 'c', 'too large')).toEqual([true, false, true, false]);
  expect(
    filesIn(folder)
      .map((file) => path.extname(file))
      .sort(),
  ).toEqual(['.keii', '.keii', '.txt']);
});

test.each([
  ['fails', () => Promise.reject(Object.assign(new Error('full'), { code: 'ENOSPC' }))],
  ['stops short', () => Promise.resolve({ bytesWritten: 3 })],
])('when writing to a full disk %s, the old value stays', async (_, writev) => {
  const folder = folderOf();
  const cache = new Cache(folder);
  await cache.write('key', 'old');
  const handle = await open(filesIn(folder)[0]);
  await handle.close();
  vi.spyOn(Object.getPrototypeOf(handle), 'writev').mockImplementation(writev);
  await cache.write('key', 'new');
  expect(await cache.read('key')).toBe('old');
  expect(filesIn(folder)).toHaveLength(1);
});

test.skipIf(process.platform === 'win32')('only its owner can read it', async () => {
  const folder = path.join(folderOf(), 'new');
  await new Cache(folder).write('key', 1);
  for (const file of [folder, ...filesIn(folder)]) expect(statSync(file).mode & 0o077).toBe(0);
});
