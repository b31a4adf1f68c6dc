// Where `--output` leads, and what its name asks for.
import { existsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { TableFormat } from '../protocol/export';

const TABLE_ENDINGS: Record<string, TableFormat | undefined> = {
  '.json': 'json',
  '.md': 'markdown',
};

/** Names that promise a format which Keii doesn't write. */
const FOREIGN_ENDING = /\.(xlsx?|docx?|pptx?|pdf|jpe?g|gif|webp)$/i;

/** Checks the option while it is parsed, so that a mistake doesn't wait for the analysis. */
export function outputFile(file: string): string {
  const isFolder = (name: string): boolean => existsSync(name) && statSync(name).isDirectory();
  if (isFolder(file)) throw new InvalidArgumentError('That is a folder; name a file.');
  if (!isFolder(path.dirname(file))) throw new InvalidArgumentError('Its folder does not exist.');
  if (FOREIGN_ENDING.test(file)) {
    throw new InvalidArgumentError(
      'Tables are .csv, .json or .md, charts .svg or .png, and the report .html.',
    );
  }
  return file;
}

export function tableFormatOf(file: string | undefined): TableFormat {
  return TABLE_ENDINGS[path.extname(file ?? '').toLowerCase()] ?? 'csv';
}

export async function write(file: string | undefined, content: string | Uint8Array): Promise<void> {
  if (file === undefined) process.stdout.write(content);
  else await writeFile(file, content);
}
