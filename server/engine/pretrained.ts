import { stat } from 'node:fs/promises';
import * as l10n from '@vscode/l10n';
import type { Vocabulary } from '../corpus/vocabulary';
import { addScaled, normaliseRows, rowCount, rowOf, zeroRows } from '../scores/clustering/rows';
import { commonestWords } from '../scores/stream-counts';
import type { Vectors } from '../scores/vectors';
import { range, sharedArray, sum } from '../support/arrays';
import { memoized } from '../support/memo';
import { forEachPaced } from '../support/pace';
import { fold } from '../terms/key';
import type { VectorSet } from './analysis';
import { partsOfNames } from './queries/lookup';
import type { Task } from './task';

/** What the cache keeps of a file. */
interface Extract extends Vectors {
  /** Every word that was looked for: the row of its unit vector, or -1. */
  rows: Map<string, number>;
}

/** What a file has for a vocabulary. */
export interface Pretrained {
  known: Extract;
  /** The words that each term is made of, where terms are compounds. */
  parts: string[][];
  /** Resolves once the cache has what was read. */
  saved?: Promise<void>;
}

/** Where one run's word vectors come from. */
export interface VectorSource {
  /** Stands for the file's present content. Empty where the vectors are learned. */
  key: string;
  /** Needs only the names, so it can start early. A second call gives the same promise. */
  read?: (vocabulary: Vocabulary) => Promise<Pretrained>;
}

export async function vectorSource(file: string, task: Task): Promise<VectorSource> {
  if (!file) return { key: '' };
  // A file that is missing is reported when it is read, after the words are shown.
  const stats = await stat(file).catch(() => undefined);
  const key = JSON.stringify([file, stats?.size, stats?.mtimeMs]);
  const read = memoized((vocabulary: Vocabulary) =>
    readPretrained({ file, key }, vocabulary, task),
  );
  return { key, read };
}

type VectorFile = Record<'file' | 'key', string>;

async function readPretrained(
  source: VectorFile,
  vocabulary: Vocabulary,
  task: Task,
): Promise<Pretrained> {
  const { names, mode } = vocabulary;
  const folds = mode !== 'whitespace';
  const parts = mode === 'compounds' ? partsOfNames(vocabulary, range(names.length)) : [];
  const wanted = new Set<string>();
  await forEachPaced([...names, ...parts.flat()], task.pace, (text) => {
    wanted.add(text);
    if (folds) wanted.add(fold(text));
  });
  return { ...(await extract(source, [...wanted], folds, task)), parts };
}

/** The vectors of the words that have a count, commonest first. */
export async function pretrainedVectors(
  { known, parts }: Pretrained,
  { names, mode }: Vocabulary,
  counts: Uint32Array,
  task: Task,
): Promise<Omit<VectorSet, 'key'>> {
  const find = (name: string): number => {
    const row = known.rows.get(name)!;
    return row < 0 && mode !== 'whitespace' ? known.rows.get(fold(name))! : row;
  };
  const words = commonestWords(counts, 1);
  const { dimensions } = known;
  // Only the pages that get written take up memory.
  const result = zeroRows(words.length, dimensions, SharedArrayBuffer);
  const rowOfWord = sharedArray(Int32Array, names.length).fill(-1);
  const covered = { words: 0, composed: 0, uses: 0 };
  await forEachPaced(words, task.pace, (word) => {
    const own = find(names[word]);
    const rows = own >= 0 ? [own] : (parts[word] ?? []).map(find).filter((row) => row >= 0);
    if (rows.length === 0) return;
    const values = rowOf(result, covered.words);
    values.set(rowOf(known, rows[0]));
    for (let i = 1; i < rows.length; i++) addScaled(values, rowOf(known, rows[i]), 1);
    if (rows.length > 1) normaliseRows({ dimensions, values });
    rowOfWord[word] = covered.words++;
    covered.composed += +(own < 0);
    covered.uses += counts[word];
  });

  const note = l10n.t(
    'The word vectors cover {0} of {1} words ({2} through their parts), or {3}% of the text.',
    covered.words,
    words.length,
    covered.composed,
    Math.floor((100 * covered.uses) / (sum(counts) || 1)),
  );
  const values = result.values.subarray(0, covered.words * dimensions);
  return { dimensions, values, rowOf: rowOfWord, note };
}

/** Reads the file only if some of the words were never looked for in it. */
async function extract(
  { file, key: content }: VectorFile,
  wanted: string[],
  folds: boolean,
  task: Task,
): Promise<Omit<Pretrained, 'parts'>> {
  const key = JSON.stringify(['word vectors 2', content, folds]);
  const cached = await task.cache?.read<Extract>(key);
  const rows = cached?.rows ?? new Map<string, number>();
  const missing = wanted.filter((word) => !rows.has(word));
  if (cached && missing.length === 0) return { known: cached };

  task.report({ message: l10n.t('Reading the word vectors'), done: 0, total: 0 });
  const found = await task.run('readWordVectors', { file, missing, folds });
  const earlier = cached ? rowCount(cached) : 0;
  found.rows.forEach((row, index) => rows.set(missing[index], row < 0 ? row : earlier + row));
  let { values } = found;
  if (cached) {
    values = new Float32Array(cached.values.length + found.values.length);
    values.set(cached.values);
    values.set(found.values, cached.values.length);
  }
  const known = { dimensions: found.dimensions, values, rows };
  return { known, saved: task.cache?.write(key, known) };
}
