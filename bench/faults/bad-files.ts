import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';
import type { Problem } from '../../server/protocol/results';
import { seededRandom } from '../../server/support/random';
import { DIST, run } from '../speed/processes';

/** Node reserves this for compiled code. It counts as writable, though it is hardly touched. */
const NODE_CODE_BYTES = 2 ** 29;
/** Seconds of processor, bytes that can be written to, and bytes of address space. */
const CAPS = ['--cpu=20', `--data=${2 ** 30 + NODE_CODE_BYTES}`, `--as=${4 * 2 ** 30}`];

/** Analyses a folder under hard caps, before and after bad files are put in it, and prints the cost. */
export function runBesideBadFiles(folder: string): void {
  const command = ['prlimit', ...CAPS, process.execPath, path.join(DIST, 'cli.js')];
  const analyze = (label: string): void => {
    const options = ['analyze', folder, '--no-cache', '--format', 'json'];
    const { seconds, cpuSeconds, megabytes, output } = run([...command, ...options]);
    const cpu = cpuSeconds.toFixed(1);
    console.log(`${label}: ${seconds} s (${cpu} s of processor), ${Math.round(megabytes)} MB`);
    for (const { path, message } of JSON.parse(output).problems as Problem[]) {
      console.log(`  ${path}: ${message}`);
    }
  };
  analyze('The minutes alone');
  addBadFiles(folder);
  analyze('With bad files');
}

function addBadFiles(folder: string): void {
  const random = seededRandom(1);
  const noise = new Uint8Array(2_000_000).map(() => 256 * random());
  const word = zipSync({ 'word/document.xml': strToU8(`<w:p>${noise.join(' ')}</w:p>`) });
  const files: Record<string, string | Uint8Array> = {
    'huge.txt': '',
    'one-kana.txt': 'ア'.repeat(700_000),
    'one-kanji.md': '議'.repeat(700_000),
    'one-letter.txt': 'a'.repeat(2_000_000),
    'one-dash.md': '-'.repeat(2_000_000),
    'brackets.txt': '（'.repeat(200_000),
    'brackets.md': '['.repeat(200_000),
    'brackets.json': '['.repeat(200_000),
    'brackets.html': '<div>'.repeat(200_000),
    'cut.docx': word.subarray(0, word.length >> 1),
    'cut.pdf': '%PDF-1.4\n1 0 obj\n<< /Type /Catalog /Pages 2 0 R >>\nendobj\n2 0 obj\n<< /Ty',
  };
  for (const ending of ['txt', 'csv', 'docx', 'pdf']) files[`noise.${ending}`] = noise;
  const inFolder = (name: string): string => path.join(folder, name);
  for (const [name, content] of Object.entries(files)) writeFileSync(inFolder(name), content);
  truncateSync(inFolder('huge.txt'), 8 * 2 ** 30);
  execFileSync('mkfifo', [inFolder('pipe.txt')]);
  symlinkSync(folder, inFolder('loop'));
}
