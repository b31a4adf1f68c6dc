// Prints the table "Every command" of docs/performance.md: npm run bench:commands -- FOLDER...
import path from 'node:path';
import { DIST, inTurn, run, type Run } from '../speed/processes';
import { inScratchFolder } from '../support/scratch';

/** Each cached figure is the median of this many runs. */
const ROUNDS = 3;

async function main(folders: string[]): Promise<void> {
  if (folders.length === 0) throw new Error('Usage: npm run bench:commands -- FOLDER...');
  const columns: Map<string, Run>[] = [];
  for (const folder of folders) {
    columns.push(await inScratchFolder(async (work) => timeCommands(folder, work)));
  }
  const row = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
  row(['command', ...folders.map((folder) => path.basename(folder))]);
  row(['---', ...folders.map(() => '---:')]);
  for (const name of columns[0].keys()) {
    row([name, ...columns.map((runs) => runs.get(name)!.seconds.toFixed(2))]);
  }
}

/** A cold run, and then each command from its cache. Those about a term take the top object. */
function timeCommands(folder: string, work: string): Map<string, Run> {
  const keii = ([command, ...rest]: string[]): Run =>
    run([
      ...[process.execPath, path.join(DIST, 'cli.js'), command, folder, ...rest],
      ...['--cache-dir', path.join(work, 'cache')],
    ]);
  const cold = keii(['analyze', '--format', 'json']);
  const { term } = JSON.parse(cold.output).objects[0];
  const commands: Record<string, string[]> = {
    '`analyze`': ['analyze'],
    '`words`': ['words'],
    '`objects`': ['objects'],
    '`story`': ['story', term],
    '`story --storylines`': ['story', term, '--storylines'],
    '`mentions`': ['mentions', term],
    '`documents`': ['documents'],
    '`export words`': ['export', 'words'],
    '`chart overview`, as SVG': ['chart', 'overview'],
    '`chart overview`, as PNG': ['chart', 'overview', '--output', path.join(work, 'chart.png')],
    '`report`': ['report'],
  };
  const runs = inTurn(ROUNDS, ...Object.values(commands).map((command) => () => keii(command)));
  const cached = Object.keys(commands).map((name, index) => [name, runs[index]] as const);
  return new Map([['`analyze`, cold', cold], ...cached]);
}

void main(process.argv.slice(2));
