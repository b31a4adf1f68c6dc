import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';

/**
 * A Python with the packages of a benchmark's `requirements.txt`: the one that `PYTHON` names, or
 * else that of `venv`, which is made on first use.
 */
export function pythonFor(benchmark: string, venv = path.join(benchmark, '.venv')): string {
  if (process.env.PYTHON) return process.env.PYTHON;
  if (!existsSync(venv)) {
    // An installation that fails must not pass for a whole one on the next run.
    const draft = `${venv}-draft`;
    // MeCab and hdbscan have no builds for a newer Python yet.
    const version = readFileSync(path.join(__dirname, '../../.python-version'), 'utf8').trim();
    execFileSync(`python${version}`, ['-m', 'venv', '--clear', draft]);
    const install = ['-m', 'pip', 'install', '-qr', path.join(benchmark, 'requirements.txt')];
    execFileSync(path.join(draft, 'bin', 'python'), install);
    renameSync(draft, venv);
  }
  return path.join(venv, 'bin', 'python');
}
