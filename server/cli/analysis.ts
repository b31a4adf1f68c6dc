// The commands that print what the engine finds.
import { type Command, Option } from 'commander';
import type { Engine } from '../engine/engine';
import { OBJECT_COLUMNS, STORYLINE_COLUMNS, WORD_COLUMNS } from '../export/columns';
import { MENTION_COLUMNS, type TableFormat } from '../protocol/export';
import { type Ranking, RANKINGS } from '../protocol/settings';
import { folderCommand, type FolderOptions, formatOption, rowLimit } from './options';
import { print, type Section, showProgress, warn } from './output';
import { withEngine } from './run';

interface Options extends FolderOptions {
  format: TableFormat;
  top?: number;
  rankBy?: Ranking;
  topics?: boolean;
  rising?: boolean;
  storylines?: boolean;
  leftOut?: boolean;
}

const DEFAULT_TOP = 30;

export function addAnalysisCommands(program: Command): void {
  const add = (name: string, description: string, top = String(DEFAULT_TOP)): Command =>
    folderCommand(program, name, description)
      .addOption(formatOption())
      .option('--top <n|all>', `rows in each list (default: ${top})`, rowLimit)
      .option('--storylines', 'cluster the fragments around mentions');

  const lists = [
    ['analyze', 'annotation words and diachronic objects', { words: true, objects: true }],
    ['words', 'annotation words: what the folder is about', { words: true, objects: false }],
    [
      'objects',
      'diachronic objects: what was worked on over time',
      { words: false, objects: true },
    ],
  ] as const;
  for (const [name, description, wanted] of lists) {
    const command = add(name, description).action((target: string, options: Options) =>
      withEngine(target, options, wanted, (engine) => printLists(engine, options, wanted)),
    );
    if (!wanted.words) continue;
    command
      .addOption(new Option('--rank-by <score>', 'how to order the words').choices(RANKINGS))
      .option('--topics', 'also group the words into topics')
      .option('--rising', 'also list what is new or rising in the latest meetings');
  }

  add('story', 'how one term’s story went')
    .argument('<term>')
    .action((target: string, term: string, options: Options) =>
      withEngine(target, options, { objects: true }, (engine) => printStory(engine, term, options)),
    );

  add('mentions', 'every mention of a term, oldest first', 'all')
    .argument('<term>')
    .action((target: string, term: string, options: Options) =>
      withEngine(target, options, { objects: false }, async ({ ask }) => {
        const rows = await ask('mentions', { term, limit: options.top });
        if (rows.length === 0) await warnUnknown(ask, term);
        print(options.format, [{ name: 'mentions', rows, columns: MENTION_COLUMNS }]);
      }),
    );

  add('documents', 'what was read, and how', 'all')
    .option('--left-out', 'also list the set phrases and copies that are not scored')
    .action((target: string, options: Options) =>
      withEngine(target, options, { objects: false }, (engine) => printDocuments(engine, options)),
    );
}

async function printLists(
  { ask, status }: Engine,
  { format, top = DEFAULT_TOP, rankBy, ...options }: Options,
  wanted: { words: boolean; objects: boolean },
): Promise<void> {
  const sections: Section[] = [];
  if (wanted.words) {
    const rows = await ask('words', { top, rankBy });
    sections.push({ name: 'words', rows, columns: WORD_COLUMNS });
  }
  if (options.topics) {
    const topics = await ask('topics', { top, rankBy });
    const rows = topics.map(({ words }) => ({
      topic: words[0].term,
      terms: words.map(({ term }) => term),
    }));
    sections.push({ name: 'topics', rows, columns: ['topic', 'terms'] });
  }
  if (options.rising) {
    const rows = await ask('trends', { top });
    sections.push({ name: 'rising', rows, columns: ['term', 'kind', 'mentions'] });
  }
  if (wanted.objects) sections.push(await objectsSection(ask, top, options));

  const { corpus, notes } = status;
  const { problems } = await ask('documents', {});
  if (format === 'table' || format === 'markdown') {
    sections.unshift({ name: 'corpus', rows: [corpus!], columns: Object.keys(corpus!) });
  }
  print(format, sections, { corpus, notes, problems });
}

async function objectsSection(
  ask: Engine['ask'],
  top: number,
  { storylines, preset }: Pick<Options, 'storylines' | 'preset'>,
): Promise<Section> {
  const columns = OBJECT_COLUMNS;
  if (!storylines) return { name: 'objects', rows: await ask('objects', { top }), columns };
  if (preset === 'paper') {
    const clustered = await ask('clusteredObjects', { top }, { onProgress: showProgress });
    showProgress(undefined);
    const rows = clustered.map((row) => ({ ...row, score: row.smr, drift: null }));
    return { name: 'objects', rows, columns: columns.toSpliced(1, 0, 'cluster') };
  }
  // The default preset ranks without clusters, and uses them to split each object.
  const rows = [];
  for (const row of await ask('objects', { top })) {
    rows.push({ ...row, storylines: await ask('storylines', { term: row.term }) });
  }
  const readable = rows.map((row) => ({
    ...row,
    storylines: row.storylines.map(({ label }) => label),
  }));
  return { name: 'objects', rows, readable, columns: [...columns, 'storylines'] };
}

async function printStory({ ask }: Engine, term: string, options: Options): Promise<void> {
  const story = await ask('story', { term });
  if (!story) await warnUnknown(ask, term);
  const { periods = [], pairs = [], speakers = [], card = null } = story ?? {};
  const sections: Section[] = [
    {
      name: 'periods',
      rows: periods,
      readable: periods.map(({ sentence: { before, text, after }, ...period }) => ({
        ...period,
        sentence: before + text + after,
      })),
      columns: ['from', 'to', 'mentions', 'terms', 'sentence'],
    },
  ];
  if (options.storylines) {
    const rows = await ask('storylines', { term }, { onProgress: showProgress });
    showProgress(undefined);
    sections.push({ name: 'storylines', rows, columns: STORYLINE_COLUMNS });
  }
  if (options.format !== 'csv') {
    const columns = ['earlier', 'later', 'similarity', 'earlierDate', 'laterDate'];
    sections.push({ name: 'pairs', rows: pairs, columns });
  }
  print(options.format, sections, { term: card?.term ?? term, scores: card, speakers });
}

async function printDocuments({ ask }: Engine, { format, top, leftOut }: Options): Promise<void> {
  const { files, problems } = await ask('documents', {});
  const columns = ['path', 'date', 'dateSource', 'documents', 'speakers'];
  const sections: Section[] = [{ name: 'files', rows: files.slice(0, top), columns }];
  // What a script reads has the same shape every time.
  if (format === 'json' || format === 'csv' || problems.length > 0) {
    sections.push({ name: 'problems', rows: problems, columns: ['path', 'message'] });
  }
  if (leftOut) {
    const rows = await ask('leftOut', { top });
    sections.push({ name: 'leftOut', rows, columns: ['count', 'reason', 'text', 'path', 'line'] });
  }
  print(format, sections);
}

async function warnUnknown(ask: Engine['ask'], term: string): Promise<void> {
  const similar = (await ask('search', { text: term, top: 5 })).map((found) => found.term);
  warn(`"${term}" is not a term here${similar.length > 0 ? `; try ${similar.join(', ')}` : ''}`);
}
