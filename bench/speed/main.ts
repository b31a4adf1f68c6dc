// Prints the table in docs/performance.md: npm run bench -- CORPORA [GROUP...]
import { mkdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import path from 'node:path';
import envPaths from 'env-paths';
import { agreement, coldRuns, shapes, tenfold } from './cold';
import { Inputs } from './inputs';
import { sample, session } from './live';
import { HEADER, markdownOf, type Row } from './table';

const GROUPS: Record<string, (inputs: Inputs) => Iterable<Row> | AsyncIterable<Row>> = {
  agreement,
  education: (inputs) =>
    coldRuns(inputs, 'education', inputs.corpus('education'), { rounds: 5, megabytes: 400 }),
  large: (inputs) => coldRuns(inputs, 'large', inputs.large(), { rounds: 3, megabytes: 1024 }),
  sample,
  'live-education': (inputs) =>
    session(inputs, 'education', inputs.corpus('education'), { editMs: 100, megabytes: 400 }),
  'live-large': (inputs) =>
    session(inputs, 'large', inputs.large(), { editMs: 300, megabytes: 1024 }),
  tenfold,
  shapes,
};

async function main([corpora, ...chosen]: string[]): Promise<void> {
  if (!corpora || !chosen.every((name) => Object.hasOwn(GROUPS, name))) {
    console.error(`Usage: npm run bench -- CORPORA [${Object.keys(GROUPS).join(' | ')}]...`);
    process.exit(2);
  }
  const work = envPaths('keii-bench', { suffix: '' }).cache;
  mkdirSync(work, { recursive: true });
  const inputs = new Inputs(path.resolve(corpora), work);
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`;
  console.log(`${machine}; load ${loadavg()[0]} at the start. Inputs are kept in ${work}.\n`);
  console.log(HEADER);
  for (const name of chosen.length > 0 ? chosen : Object.keys(GROUPS)) {
    for await (const row of GROUPS[name](inputs)) console.log(markdownOf(row));
  }
}

void main(process.argv.slice(2));
