import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const FLAG = '--disable-wasm-trap-handler';

/**
 * V8 reserves 10 GB of addresses for each WebAssembly memory, and glibc 64 MB for each thread. Under
 * `ulimit -v`, as on shared servers, that fails however little is used. Both can be turned off only
 * at the start, so there the command is run by a second process, and this one ends with it.
 */
export function restartUnderAddressLimit(): void {
  if (process.execArgv.includes(FLAG) || !hasAddressLimit()) return;
  const { status, signal } = spawnSync(
    process.execPath,
    [FLAG, ...process.execArgv, ...process.argv.slice(1)],
    { stdio: 'inherit', env: { MALLOC_ARENA_MAX: '2', ...process.env } },
  );
  if (signal) process.kill(process.pid, signal);
  process.exit(status ?? 1);
}

function hasAddressLimit(): boolean {
  try {
    return /^Max address space +\d/m.test(readFileSync('/proc/self/limits', 'utf8'));
  } catch {
    // Only Linux has the file, and enforces the limit.
    return false;
  }
}
