import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test.runIf(process.platform === 'linux')('a cap on address space changes no result', () => {
  const command = [process.execPath, 'dist/cli.js', 'analyze', 'sample', '--no-cache'];
  const under = (kilobytes: string) =>
    execFileSync('sh', ['-c', `ulimit -v ${kilobytes} && exec "$@"`, 'sh', ...command], {
      encoding: 'utf8',
    });
  const capped = under('6000000');
  expect(capped).toContain('採水ポンプ');
  expect(capped).toBe(under('unlimited'));
});
