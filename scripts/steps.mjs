// What the npm scripts share. Only Node's own modules may be imported: nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import path from 'node:path';

/**
 * Runs a Node script to its end, and stops here if it fails.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 * @returns {void}
 */
export function node(args, options = {}) {
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/** The npm that runs this script. */
export const NPM = /** @type {string} */ (process.env.npm_execpath);

/**
 * Installs the dependencies if they are missing or older than the lock file, then builds.
 * @returns {void}
 */
export function installAndBuild() {
  const installed = 'node_modules/.package-lock.json';
  /** @type {(file: string) => number} */
  const modified = (file) => statSync(file).mtimeMs;
  // npm writes the two files moments apart.
  if (!existsSync(installed) || modified('package-lock.json') > modified(installed) + 2000) {
    // No dependency needs its install script, and ONNX Runtime's would download CUDA libraries.
    const flags = [
      '--ignore-scripts',
      '--include=dev',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ];
    // A surrounding `npm pack --dry-run` or `npm install -g` hands its flags down.
    const own = ['--no-dry-run', '--no-global', '--prefix=.'];
    node([NPM, 'ci', ...flags, ...own], { stdio: ['ignore', 2, 2] });
  }
  node(['esbuild.mjs']);
}

/**
 * Packs the built extension.
 * @param {string} file
 * @returns {string} the full path of the .vsix
 */
export function packExtension(file) {
  const flags = ['--no-dependencies', '--allow-missing-repository', '--no-rewrite-relative-links'];
  const target = process.env.KEII_TARGET ? ['--target', process.env.KEII_TARGET] : [];
  node(['node_modules/@vscode/vsce/vsce', 'package', ...flags, ...target, '--out', file]);
  return path.resolve(file);
}

/**
 * @param {string[]} names
 * @returns {string | undefined} the full path of the first of these programs that is on PATH
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => endings.map((ending) => name + ending))
    .flatMap((name) => folders.map((folder) => path.resolve(folder, name)))
    .find(isProgram);
}

/** @returns {string | undefined} */
export function findBrowser() {
  return findProgram('chromium', 'chromium-browser', 'google-chrome');
}

/** @type {(file: string) => boolean} */
function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
