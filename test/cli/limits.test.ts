import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';

const COMMAND = [process.execPath, 'dist/cli.js', 'analyze', 'sample', '--no-cache'];
const shell = (kilobytes: string) => [
  '-c',
  `ulimit -v ${kilobytes} && exec "$@"`,
  'sh',
  ...COMMAND,
];

test.runIf(process.platform === 'linux')('a cap on address space changes no result', () => {
  const under = (kilobytes: string) => execFileSync('sh', shell(kilobytes), { encoding: 'utf8' });
  const capped = under('3000000');
  expect(capped).toContain('採水ポンプ');
  expect(capped).toBe(under('unlimited'));
});

test.runIf(process.platform === 'linux')(
  'under a cap, a stopped command stops working',
  async () => {
    const command = spawn('sh', shell('3000000'));
    const ended = Promise.all([text(command.stdout), once(command, 'exit')]);
    const children = `/proc/${command.pid}/task/${command.pid}/children`;
    await expect
      .poll(() => readFileSync(children, 'utf8'), { interval: 5, timeout: 30_000 })
      .not.toBe('');
    command.kill();
    expect(await ended).toEqual(['', [null, 'SIGTERM']]);
  },
);
