// Analyses the sample, and opens it with the extension where VS Code is installed.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { findProgram, installAndBuild, node } from './steps.mjs';

/** VS Code is not on a Mac's PATH until the user asks for that. */
const MAC_CODE = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';

installAndBuild();
node(['dist/cli.js', 'analyze', 'sample', '--top', '15']);

const code = findProgram('code', 'code-insiders', 'codium', MAC_CODE);
if (!code || !openSample(code)) {
  console.log(
    '\nVS Code could not be started from here. To see the sample in an editor, run',
    '`npm run package`, install the .vsix, and run "Keii: Open the Sample".',
  );
}

/** @type {(program: string) => boolean} */
function openSample(program) {
  const args = [
    '--new-window',
    `--extensionDevelopmentPath=${path.resolve()}`,
    path.resolve('sample'),
  ];
  // On Windows `code` is a batch file, which only a shell can run.
  const { status } =
    process.platform === 'win32'
      ? spawnSync([program, ...args].map((arg) => `"${arg}"`).join(' '), {
          shell: true,
          stdio: 'inherit',
        })
      : spawnSync(program, args, { stdio: 'inherit' });
  return status === 0;
}
