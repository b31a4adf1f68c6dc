import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import path from 'node:path';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as l10n from '@vscode/l10n';
import { normaliseRows, rowOf, zeroRows } from '../scores/clustering/rows';
import type { Vectors } from '../scores/vectors';
import { type Visit, Word2VecParser } from './word2vec';

/** The vectors are in memory that threads share. */
export interface FoundVectors extends Vectors {
  /** For each wanted word: its row, or -1. */
  rows: Int32Array;
}

const CHUNK_BYTES = 1 << 20;
const GZIP_MAGIC = 0x1f8b;
/** How WikiEntVec's releases mark the title of an article. */
const ENTITY = /^\[(.+)\]$|^##(.+)##$/;

/** Like `readWordVectors`, but each vector has the length 1. */
export async function readUnitVectors(
  file: string,
  wanted: string[],
  fold: (word: string) => string,
): Promise<FoundVectors> {
  const found = await readWordVectors(file, wanted, fold);
  normaliseRows(found);
  // A vector of zeros has no direction.
  const rows = found.rows.map((row) => (row >= 0 && rowOf(found, row).some(Boolean) ? row : -1));
  return { ...found, rows };
}

/**
 * Streams a word2vec file, text or binary, gzipped or not, and keeps the wanted words, which are
 * distinct. An exact match wins over a folded one, and that over an article title; among equals the
 * first wins, which is the commonest. A damaged file throws an error that gives the place.
 */
export async function readWordVectors(
  file: string,
  wanted: string[],
  fold: (word: string) => string,
): Promise<FoundVectors> {
  const indexOf = new Map(wanted.map((word, index) => [word, index]));
  const rows = new Int32Array(wanted.length).fill(-1);
  const ranks = new Uint8Array(wanted.length);
  let kept: Vectors | undefined;
  let height = 0;
  // Only the pages that get written take up memory.
  const room = (): Vectors =>
    (kept ??= zeroRows(wanted.length, parser.dimensions, SharedArrayBuffer));
  const offer = (key: string, rank: number, read: (out: Float32Array) => void): void => {
    const index = indexOf.get(key);
    if (index === undefined || (rows[index] >= 0 && ranks[index] <= rank)) return;
    if (rows[index] < 0) rows[index] = height++;
    ranks[index] = rank;
    read(rowOf(room(), rows[index]));
  };
  const visit: Visit = (word, read) => {
    offer(word, 0, read);
    const folded = fold(word);
    if (folded !== word) offer(folded, 1, read);
    const title = ENTITY.exec(word);
    if (title) offer(fold(title[1] ?? title[2]), 2, read);
  };

  const parser = new Word2VecParser(visit);
  try {
    for await (const chunk of await openBytes(file)) parser.write(chunk);
    parser.end();
    const { dimensions, values } = room();
    return { dimensions, values: values.subarray(0, height * dimensions), rows };
  } catch (cause) {
    const { message } = cause as Error;
    const name = path.basename(file);
    throw new Error(
      parser.place
        ? l10n.t('The word vectors in {0} are damaged at {1}: {2}', name, parser.place, message)
        : l10n.t('The word vectors in {0} cannot be read: {1}', name, message),
      { cause },
    );
  }
}

async function openBytes(file: string): Promise<Readable> {
  const handle = await open(file);
  const magic = Buffer.alloc(2);
  await handle.read(magic).finally(() => handle.close());
  const bytes = createReadStream(file, { highWaterMark: CHUNK_BYTES });
  if (magic.readUint16BE() !== GZIP_MAGIC) return bytes;
  // Whoever iterates over the last stream receives the errors of both.
  return pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}
