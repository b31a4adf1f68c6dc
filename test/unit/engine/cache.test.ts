import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
} from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Cache } from '../../../server/corpus/cache';
import { Pool } from '../../../server/engine/pool';
import { run } from '../../support/cli';
import { answersOf, openEngine, PAPER, runOnce } from '../../support/engine';
import { folderOf, writeFiles } from '../../support/folders';
import { minutes } from '../../support/minutes';

const FILE = '2020/2020-01-01.txt';
const files = minutes();
const partsOf = (cacheDir: string) =>
  readdirSync(cacheDir).map((name) => path.join(cacheDir, name));
const inodesOf = (cacheDir: string) => partsOf(cacheDir).map((part) => statSync(part).ino);

afterEach(() => vi.restoreAllMocks());

/** From now on: the workers' jobs, and the files that they open and that they parse. */
function watchWork() {
  const spy = vi.spyOn(Pool.prototype, 'run');
  const reads = () =>
    [...spy.mock.calls.keys()].filter((at) => spy.mock.calls[at][0] === 'readFiles');
  return {
    jobs: () => spy.mock.calls.map(([name]) => name),
    opened: () => reads().flatMap((at) => spy.mock.calls[at][1].files.map(({ path }) => path)),
    parsed: () =>
      reads().flatMap((at) =>
        spy.mock.settledResults[at].value.flatMap(({ entry }) => entry?.path ?? []),
      ),
  };
}

describe.each([{}, PAPER])('with the settings %j', (settings) => {
  test('a cached run does no work, and one after a change reads only that', async () => {
    const [folder, cacheDir] = [folderOf(files), folderOf()];
    const cold = await runOnce(folder, settings, { cacheDir });
    const inodes = inodesOf(cacheDir);
    const work = watchWork();
    expect(await runOnce(folder, settings, { cacheDir })).toEqual(cold);
    expect([work.jobs(), inodesOf(cacheDir)]).toEqual([[], inodes]);

    writeFiles(folder, { [FILE]: files[FILE].replaceAll('ポンプ', 'タンク') });
    rmSync(path.join(folder, '2021'), { recursive: true });
    const changed = await runOnce(folder, settings, { cacheDir });
    expect(work.opened()).toEqual([FILE]);
    expect(changed).toEqual(await runOnce(folder, settings));
  });
});

test('what an earlier run was asked for does not show in a later one', async () => {
  const [folder, cacheDir] = [folderOf(minutes(5)), folderOf()];
  for (const [settings, more] of [
    [{}, { scope: { speaker: '甲野' } }],
    [{}, { objects: false }],
    [{ minMentions: 9 }, {}],
    [{ unit: 'utterance', exclude: [FILE] }, {}],
    [{}, {}],
  ] as const) {
    const cached = await runOnce(folder, settings, { ...more, cacheDir });
    expect(cached).toEqual(await runOnce(folder, settings, more));
  }
});

test('a live engine opens only what changed, and parses only what differs', async () => {
  const folder = folderOf(files);
  const engine = openEngine(folder, PAPER);
  await engine.settled();
  const work = watchWork();
  const touched = '2020/2020-02-01.txt';
  utimesSync(path.join(folder, touched), 1, 1);
  writeFiles(folder, { [FILE]: '灯台です。', 'build.log': '', '.git/HEAD.txt': '' });

  engine.diskChanged(['build.log', '.git/HEAD.txt'].map((name) => path.join(folder, name)));
  expect(engine.status.phase).toBe('settled');
  engine.diskChanged([path.join(folder, '2020')]);
  expect(engine.status.phase).toBe('updating');
  await engine.settled();
  expect([work.opened(), work.parsed()]).toEqual([[FILE, touched], [FILE]]);

  engine.rerun();
  await engine.settled();
  expect(work.parsed().slice(1)).toEqual(Object.keys(files));
});

test.each([
  [
    'damaged',
    async (cacheDir: string) => partsOf(cacheDir).forEach((part) => truncateSync(part, 5000)),
  ],
  [
    'from another build',
    async () => {
      vi.spyOn(Cache.prototype, 'read').mockResolvedValueOnce({ version: 'old', value: 'other' });
    },
  ],
])('a cache that is %s is silently replaced', async (_, spoil) => {
  const [folder, cacheDir] = [folderOf(files), folderOf()];
  const cold = await runOnce(folder, PAPER, { cacheDir });
  await spoil(cacheDir);
  const work = watchWork();
  expect(await runOnce(folder, PAPER, { cacheDir })).toEqual(cold);
  await runOnce(folder, PAPER, { cacheDir });
  expect(work.opened()).toEqual(Object.keys(files));
  expect(readdirSync(cacheDir)).toHaveLength(2);
});

test.each([0, 1])('a part of the cache that is out of date is not believed (%i)', async (part) => {
  const [folder, cacheDir, earlier] = [folderOf(files), folderOf(), path.join(folderOf(), 'part')];
  await runOnce(folder, PAPER, { cacheDir });
  copyFileSync(partsOf(cacheDir)[part], earlier);
  writeFiles(folder, { [FILE]: files[FILE].replaceAll('ポンプ', 'タンク') });
  const changed = await runOnce(folder, PAPER, { cacheDir });
  copyFileSync(earlier, partsOf(cacheDir)[part]);
  expect(await runOnce(folder, PAPER, { cacheDir })).toEqual(changed);
});

test('processes that share a cache, or can’t write theirs, print the same', async () => {
  const [folder, shared, readOnly] = [folderOf(files), folderOf(), folderOf()];
  chmodSync(readOnly, 0o500);
  const notAFolder = path.join(folder, FILE, 'cache');
  const analyze = (cacheDir: string) => run(['analyze', folder, '--cache-dir', cacheDir]);
  const [first, ...others] = await Promise.all([shared, shared, readOnly, notAFolder].map(analyze));
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining('words') });
  for (const other of [...others, await analyze(shared)]) expect(other).toEqual(first);
  expect(readdirSync(shared)).toHaveLength(2);
});

test('unsaved text is never stored, whenever the cache is written', async () => {
  const [folder, cacheDir] = [folderOf(files), folderOf()];
  await runOnce(folder, PAPER, { cacheDir });
  const engine = openEngine(folder, PAPER, cacheDir);
  await engine.settled();
  const expectNoSecret = async () => {
    // A file that was only touched gives a reason to write, and leaves the analysis as it is.
    utimesSync(path.join(folder, '2020/2020-02-01.txt'), 1, performance.now());
    engine.diskChanged([folder]);
    await engine.settled();
    await engine.save();
    const stored = Buffer.concat(partsOf(cacheDir).map((part) => readFileSync(part)));
    const holds = (text: string) => stored.includes(text, 0, 'utf16le');
    expect([holds('ポンプ'), holds('買収')]).toEqual([true, false]);
  };

  // First an edit that is taken back before the folder is scored again.
  const { revision } = engine.status;
  engine.setDraft(path.join(folder, FILE), `${files[FILE]}買収の話です。`);
  await vi.waitUntil(() => engine.status.revision > revision, { timeout: 60_000, interval: 5 });
  engine.setDraft(path.join(folder, FILE), undefined);
  await expectNoSecret();
  expect(await answersOf(engine.ask)).toEqual(await runOnce(folder, PAPER));

  engine.setDraft(path.join(folder, FILE), `${files[FILE]}買収の話です。`);
  await expectNoSecret();
  expect(await engine.ask('mentions', { term: '買収' })).toHaveLength(1);
});
