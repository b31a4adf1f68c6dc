import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

const FLAG = '--disable-wasm-trap-handler';
/** Passed on, or the second process would outlive this one. */
const STOP_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM'] as const;

/**
 * V8 reserves 10 GB of addresses for each WebAssembly memory, and glibc 64 MB for each thread. Under
 * `ulimit -v`, as on shared servers, that fails however little is used. Both can be turned off only
 * at the start, so there the command is run by a second process, and this one ends with it.
 */
export async function restartUnderAddressLimit(): Promise<void> {
  if (process.execArgv.includes(FLAG) || !hasAddressLimit()) return;
  const passOn = (signal: NodeJS.Signals): void => void child.kill(signal);
  for (const name of STOP_SIGNALS) process.on(name, passOn);
  const child = spawn(process.execPath, [FLAG, ...process.execArgv, ...process.argv.slice(1)], {
    stdio: 'inherit',
    env: { MALLOC_ARENA_MAX: '2', ...process.env },
  });
  const [status, signal] = await once(child, 'exit');
  for (const name of STOP_SIGNALS) process.off(name, passOn);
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
