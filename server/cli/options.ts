import path from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { IsoDate } from '../protocol/dates';
import { TABLE_FORMATS } from '../protocol/export';
import { parsePeriod } from '../protocol/periods';
import { PRESETS, type Scope, type Settings, TOKENIZERS, UNITS } from '../protocol/settings';
import { restartUnderAddressLimit } from './address-limit';

/** The options of every command that analyses a folder, as parsed. */
export interface FolderOptions extends Pick<Settings, 'preset' | 'unit' | 'tokenizer'> {
  minMentions?: number;
  include?: string[];
  exclude?: string[];
  textColumn?: string;
  dateColumn?: string;
  speakerColumn?: string;
  vectors?: string;
  sentenceModel?: string;
  from?: IsoDate;
  to?: IsoDate;
  speaker?: string;
  within?: string;
  cacheDir?: string;
  cache: boolean;
}

/** Adds a command whose first argument is the folder or file to analyse. */
export function folderCommand(program: Command, name: string, description: string): Command {
  const choice = (flags: string, help: string, values: readonly string[]): Option =>
    new Option(flags, help).choices(values).default(values[0]);
  const collect = (glob: string, globs: string[] = []): string[] => [...globs, glob];
  return program
    .command(name)
    .description(description)
    .hook('preAction', restartUnderAddressLimit)
    .argument('<path>', 'a folder, or one file')
    .optionsGroup('Method:')
    .addOption(choice('--preset <name>', 'Keii’s ranking, or the papers’ exactly', PRESETS))
    .addOption(choice('--unit <unit>', 'what one document is', UNITS))
    .addOption(choice('--tokenizer <name>', 'whitespace is for text already split', TOKENIZERS))
    .option('--min-mentions <n>', 'mentions that a candidate object needs', positiveInteger)
    .option('--vectors <file>', 'word2vec vectors, in place of those learned from the folder')
    .option('--sentence-model <folder>', 'a Sentence-BERT model for storylines')
    .optionsGroup('Scope:')
    .option('--from <date>', 'only from this year, month or day', (text) => dateBound(text, 'from'))
    .option('--to <date>', 'only up to this year, month or day', (text) => dateBound(text, 'to'))
    .option('--speaker <name>', 'only what this speaker says')
    .option('--within <path>', 'only this subfolder or file, relative to the folder')
    .optionsGroup('Files:')
    .option('--include <glob>', 'read only these files; may be repeated', collect)
    .option('--exclude <glob>', 'skip these files; may be repeated', collect)
    .option('--text-column <name>', 'the column of a table that holds the text')
    .option('--date-column <name>', 'the column that holds the date')
    .option('--speaker-column <name>', 'the column that holds the speaker')
    .option('--cache-dir <folder>', 'where to keep the cache (default: your cache folder)')
    .option('--no-cache', 'neither read nor write the cache')
    .optionsGroup('Output:');
}

export function formatOption(): Option {
  return new Option('--format <format>', 'how to print').choices(TABLE_FORMATS).default('table');
}

export function settingsOf(options: FolderOptions): Settings {
  const { preset, unit, tokenizer, minMentions = 0, include = [], exclude = [] } = options;
  const { textColumn = '', dateColumn = '', speakerColumn = '' } = options;
  const absolute = (given?: string): string => (given ? path.resolve(given) : '');
  return {
    ...{ preset, unit, tokenizer, minMentions, include, exclude },
    columns: { text: textColumn, date: dateColumn, speaker: speakerColumn },
    vectors: absolute(options.vectors),
    sentenceModel: absolute(options.sentenceModel),
  };
}

export function scopeOf({ from, to, speaker, within }: FolderOptions, folder: string): Scope {
  const inside = within && path.relative(folder, path.resolve(folder, within));
  return { from, to, speaker, path: inside?.replaceAll(path.sep, '/') };
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

/** A number of rows, or `all`. */
export function rowLimit(text: string): number {
  return text === 'all' ? Infinity : positiveInteger(text);
}

function dateBound(text: string, end: 'from' | 'to'): IsoDate {
  const date = parsePeriod(text)?.[end];
  if (!date) throw new InvalidArgumentError('Give it as 2024, 2024-03, 2024-03-05 or 令和6年度.');
  return date;
}
