// The commands whose result is taken away: the report, a table or a chart.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import * as l10n from '@vscode/l10n';
import { Argument, type Command, Option } from 'commander';
import { FOLDER_CHARTS, gatherChart, TERM_CHARTS } from '../export/chart-data';
import {
  type Chart,
  FOLDER_TABLES,
  type Origin,
  REPORT_STORIES,
  TABLE_FORMATS,
  type TableFormat,
  type TableSource,
  TERM_TABLES,
  type Translation,
} from '../protocol/export';
import type { Ask } from '../protocol/queries';
import { assetPath } from '../support/assets';
import { addRoundOptions, type RoundOptions, storedRound } from './evaluate';
import { EXIT, Failure } from './failure';
import { folderCommand, type FolderOptions, positiveInteger, rowLimit } from './options';
import { outputFile, tableFormatOf, write } from './output-file';
import { withEngine } from './run';

interface Options extends FolderOptions, RoundOptions {
  output?: string;
  language: string;
  top?: number;
  stories?: number;
  format?: TableFormat;
  font?: string;
}

/** The tables and charts that are ready before objects are found. */
const OF_WORDS = /^(words|topics|agreement|files|problems|left-out|mentions|map)$/;

export function addExportCommands(program: Command): void {
  const add = (name: string, description: string): Command =>
    folderCommand(program, name, description).option(
      '-o, --output <file>',
      'write here, not to stdout',
      outputFile,
    );
  const language = (): Option =>
    new Option('--language <code>', 'of the labels').choices(['en', 'ja']).default('en');

  add('report', 'one HTML page with the overview and the top stories')
    .option(
      '--stories <n>',
      `how many stories to tell (default: ${REPORT_STORIES})`,
      positiveInteger,
    )
    .addOption(language())
    .action(writeReport);

  add('export', 'one table, whole')
    .addArgument(new Argument('<table>', 'which').choices([...FOLDER_TABLES, ...TERM_TABLES]))
    .argument('[term]', `for ${TERM_TABLES.join(', ')}`)
    .addOption(
      new Option('--format <format>', 'default: csv, or as the output’s name ends').choices(
        TABLE_FORMATS,
      ),
    )
    .option('--top <n|all>', 'how many words or objects', rowLimit)
    .action(writeTable);

  const chart = add('chart', 'one chart as SVG, or as PNG if the output ends in .png')
    .addArgument(
      new Argument('<chart>', 'which').choices([...FOLDER_CHARTS, 'grades', ...TERM_CHARTS]),
    )
    .argument('[terms...]', `one for ${TERM_CHARTS.join(', ')}; a timeline compares several`)
    .option('--top <n>', 'how many objects or words', positiveInteger)
    .option('--font <file>', 'the font of a PNG')
    .addOption(language())
    .action(writeChart);
  addRoundOptions(chart);
}

async function writeReport(target: string, options: Options): Promise<void> {
  const { exportReport } = await import('../export/report');
  const translation = await translate(options.language);
  const plan = {
    title: path.basename(path.resolve(target)),
    translation,
    stories: options.stories,
  };
  await withEngine(target, options, { objects: true }, async ({ ask, settings }) =>
    write(options.output, await exportReport(ask, { ...plan, settings })),
  );
}

async function writeTable(
  target: string,
  name: string,
  term: string | undefined,
  options: Options,
): Promise<void> {
  const terms = term === undefined ? [] : [term];
  expectTerms(name, terms, isOneOf(TERM_TABLES, name));
  const source = (term === undefined ? { name, top: options.top } : { name, term }) as TableSource;
  const { format = tableFormatOf(options.output) } = options;
  const { exportTable } = await import('../export/tables');
  await withEngine(target, options, { objects: !OF_WORDS.test(name) }, async ({ ask }) => {
    await expectKnown(ask, terms);
    await write(options.output, await exportTable(ask, { source, format }));
  });
}

async function writeChart(
  target: string,
  kind: Chart['kind'],
  terms: string[],
  options: Options,
): Promise<void> {
  expectTerms(kind, kind === 'timeline' ? terms.slice(0, 1) : terms, isOneOf(TERM_CHARTS, kind));
  const { chartPng, chartSvg } = await import('../export/chart');
  const translation = await translate(options.language);
  const save = async (chart: Chart, origin: Origin): Promise<void> => {
    const svg = chartSvg(chart, origin, translation);
    await write(
      options.output,
      /\.png$/i.test(options.output ?? '') ? await chartPng(svg, options.font) : svg,
    );
  };
  if (kind === 'grades') {
    const round = await storedRound(target, options);
    return save({ kind, results: round.results }, round);
  }
  await withEngine(target, options, { objects: !OF_WORDS.test(kind) }, async ({ ask, status }) => {
    await expectKnown(ask, terms);
    await save(await gatherChart(ask, kind, terms, options.top), status);
  });
}

function isOneOf(names: readonly string[], name: string): boolean {
  return names.includes(name);
}

function expectTerms(name: string, terms: string[], needsOne: boolean): void {
  if (terms.length === Number(needsOne)) return;
  throw new Failure(`${name} takes ${needsOne ? 'one term' : 'no term'}`, EXIT.usage);
}

async function expectKnown(ask: Ask, terms: string[]): Promise<void> {
  for (const term of terms) {
    if (!(await ask('card', { term })))
      throw new Failure(`"${term}" is not a term here`, EXIT.usage);
  }
}

async function translate(language: string): Promise<Translation> {
  if (language === 'en') return { language, bundle: {} };
  const bundle = JSON.parse(
    await readFile(assetPath(`../l10n/bundle.l10n.${language}.json`), 'utf8'),
  );
  l10n.config({ contents: bundle });
  return { language, bundle };
}
