/**
 * Reads each folder in CORPORA with no settings, and prints what was found and the time a MB.
 *
 *     npm run build && npm run bench:reading -- CORPORA [NAME...]
 */
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DEFAULT_SETTINGS } from '../../server/protocol/settings';
import { discover, type FoundFile } from '../../server/reading/discover';
import { MB } from '../../server/reading/limits';
import { read } from '../../server/reading/read';
import type { Reading } from '../../server/reading/types';
import { sum } from '../../server/support/arrays';
import { printTable, type Row } from '../support/table';
import { timed } from '../support/timing';

interface Measured {
  file: FoundFile;
  /** Processor time of all threads. */
  milliseconds: number;
  dateSource: string;
  speakers: string[];
  turns: number;
  signedTurns: number;
  problems: Reading['problems'];
}

async function main([root, ...names]: string[]): Promise<void> {
  if (!root) throw new Error('Usage: npm run bench:reading -- CORPORA [NAME...]');
  const corpora: Row[] = [];
  const all: Measured[] = [];
  for (const name of names.length > 0 ? names : readdirSync(root)) {
    const began = performance.now();
    const { files } = await discover(path.join(root, name), DEFAULT_SETTINGS);
    const listing = Math.round(performance.now() - began);
    const measured: Measured[] = [];
    for (const file of files) measured.push(await measure(file));
    all.push(...measured);
    const sources = [...Map.groupBy(measured, ({ dateSource }) => dateSource)];
    corpora.push({
      name,
      ...speed(measured),
      'list ms': listing,
      dates: sources.map(([source, alike]) => `${source} ${alike.length}`).join(', '),
      speakers: new Set(measured.flatMap(({ speakers }) => speakers)).size,
      'signed %': Math.round(
        (100 * total(measured, (each) => each.signedTurns)) / total(measured, (each) => each.turns),
      ),
      problems: total(measured, ({ problems }) => problems.length),
    });
  }
  printTable(corpora);

  // A second reading leaves out the one-off cost of starting each format's library.
  const formats: Row[] = [];
  for (const [extension, first] of Map.groupBy(all, ({ file }) => path.extname(file.path))) {
    const again: Measured[] = [];
    await measure(first[0].file);
    for (const { file } of first) again.push(await measure(file));
    formats.push({ extension, ...speed(again) });
  }
  printTable(formats);
}

async function measure(file: FoundFile): Promise<Measured> {
  const content = readFileSync(file.absolute);
  const { columns } = DEFAULT_SETTINGS;
  const { result, cpu } = await timed(() => read({ path: file.path, content, columns }));
  const { meetings, problems } = result;
  const turns = meetings.flatMap(({ utterances }) => utterances);
  const signed = turns.flatMap(({ speaker }) => speaker ?? []);
  return {
    file,
    milliseconds: cpu * 1000,
    dateSource: meetings[0]?.dateSource ?? 'none',
    speakers: [...new Set(signed)],
    turns: turns.length,
    signedTurns: signed.length,
    problems,
  };
}

function speed(measured: Measured[]): Row {
  const megabytes = total(measured, ({ file }) => file.size) / MB;
  const milliseconds = total(measured, (each) => each.milliseconds);
  return {
    files: measured.length,
    MB: megabytes,
    'ms/MB': Math.round(milliseconds / megabytes),
  };
}

function total(measured: Measured[], value: (each: Measured) => number): number {
  return sum(measured.map(value));
}

void main(process.argv.slice(2));
