// Installs the `npm pack` tarball and the committed HEAD outside the checkout, and runs each.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { NPM } from './steps.mjs';

const scratch = mkdtempSync(path.join(tmpdir(), 'keii-install-'));
/** @type {(cwd: string, ...args: string[]) => string} */
const npm = (cwd, ...args) =>
  execFileSync(process.execPath, [NPM, '--loglevel=error', ...args], { cwd, encoding: 'utf8' });

try {
  npm('.', 'pack', '--pack-destination', scratch);
  const sources = {
    tarball: path.join(scratch, readdirSync(scratch)[0]),
    git: `git+${pathToFileURL(path.resolve())}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const project = path.join(scratch, name);
    mkdirSync(project);
    writeFileSync(path.join(project, 'package.json'), '{}');
    npm(project, 'install', '--no-audit', '--no-fund', `--prefix=${project}`, source);
    const analyze = ['keii', 'analyze', 'node_modules/keii/sample', '--format=json', '--no-cache'];
    const { words, objects } = JSON.parse(
      npm(project, 'exec', '--no', `--prefix=${project}`, '--', ...analyze),
    );
    assert(
      words.length > 0 && objects.length > 0,
      `The ${name} install found nothing in the sample.`,
    );
    console.log(`${name}: ${words.length} words and ${objects.length} objects in the sample`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
