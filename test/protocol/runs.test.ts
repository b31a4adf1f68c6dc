// What the server reports while it works, and how it stops.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import { answersOf, PAPER, runOnce } from '../support/engine';
import { folderOf, writeFiles } from '../support/folders';
import { minutes } from '../support/minutes';
import { Client, eventually } from './client';

const small = folderOf(minutes());
const large = folderOf(minutes(60, 400));

const phases = (client: Client) => client.all('keii/status').map(({ phase }) => phase);

test('until it is opened, the server does nothing and answers emptily', async () => {
  const client = await Client.start(small);
  await client.type('2020/2020-01-01.txt');
  await client.changed('2020');
  expect(await client.ask('status', {})).toMatchObject({ phase: 'idle', hasWords: false });
  expect(await client.ask('words', {})).toEqual([]);
  expect(await client.at('hover', '2020/2020-01-01.txt', 0, 5)).toBeNull();
  await expect(client.ask('tune', { list: 'pin', term: 'a', present: true })).rejects.toThrow(
    'No folder',
  );
  expect(await client.stop()).toBe(0);
});

test('a run reports its phases and progress, with words before objects', async () => {
  const client = await Client.on(small);
  expect([...new Set(phases(client))]).toEqual(['reading', 'words', 'objects', 'settled']);
  expect(client.all('keii/status').find(({ hasWords }) => hasWords).hasObjects).toBe(false);
  const progress = () => client.all('$/progress').map(({ value }) => value);
  await eventually(() => expect(progress().at(-1)).toEqual({ kind: 'end' }));
  expect(progress()[0]).toMatchObject({ kind: 'begin', cancellable: true });
  expect(progress()).toContainEqual({ kind: 'report', message: 'Reading files', percentage: 100 });

  const { revision } = await client.settled();
  await client.type('2020/2020-01-01.txt');
  await client.changed('2020/2020-01-01.txt');
  expect((await client.settled()).revision).toBe(revision);
});

test('a cancelled run stays stopped through edits, and a rerun completes it', async () => {
  const client = await Client.start(large);
  await client.open(PAPER);
  await client.ask('cancel', {});
  expect(await client.settled()).toMatchObject({ phase: 'cancelled', hasObjects: false });
  await client.type('2020/2020-01-01.txt');
  await client.changed('2020');
  expect((await client.ask('status', {})).phase).toBe('cancelled');

  // Reruns and cancellations overlap.
  await Promise.all(
    ['rerun', 'cancel', 'rerun', 'rerun', 'cancel', 'rerun'].map((name) => client.ask(name, {})),
  );
  await client.settled();
  expect(await answersOf(client.ask)).toEqual(await runOnce(large, PAPER));

  const source = new CancellationTokenSource();
  const asked = client.ask('clusteredObjects', {}, source.token);
  source.cancel();
  await expect(asked).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
});

test('the progress’s own button cancels', async () => {
  const client = await Client.start(large);
  client.connection.onUnhandledProgress(({ token }) =>
    client.notify('window/workDoneProgress/cancel', { token }),
  );
  await client.open();
  expect((await client.settled()).phase).toBe('cancelled');
});

test('a failure names its cause, and passes when the cause does', async () => {
  const outside = folderOf();
  const client = await Client.on(small, { ...PAPER, vectors: `${outside}/words.vec` });
  const failed = await client.settled();
  expect(failed).toMatchObject({ phase: 'failed', hasWords: true, hasObjects: false });
  expect(failed.notes[0]).toContain('words.vec');
  writeFiles(outside, { 'words.vec': '2 2\n図面 1 0\n検査 1 1\n' });
  await client.ask('rerun', {});
  expect(await client.settled()).toMatchObject({ phase: 'settled', hasObjects: true });
});

test.each([
  ['shuts the server down', (client: Client) => client.stop()],
  ['just vanishes', (client: Client) => client.process.disconnect()],
])('no process is left if, in mid-run, the window %s', async (_, leave) => {
  const client = await Client.start(large, folderOf());
  await client.open();
  await eventually(() => expect(client.all('$/progress')).not.toEqual([]));
  const exit = once(client.process, 'exit');
  await leave(client);
  const [, signal] = await exit;
  expect(signal).toBeNull();
});

test('a server that is killed leaves a cache that the next can use', async () => {
  const cacheDir = folderOf();
  const killed = await Client.on(small, {}, cacheDir);
  const written = expect.stringMatching(/keii$/);
  await eventually(() => expect(readdirSync(cacheDir)).toEqual([written, written]));
  killed.process.kill('SIGKILL');
  const next = await Client.on(small, {}, cacheDir);
  expect(JSON.stringify(next.all('$/progress'))).not.toContain('Reading files');
  expect(await answersOf(next.ask)).toEqual(await runOnce(small));
});
