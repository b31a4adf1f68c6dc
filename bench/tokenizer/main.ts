import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { loadDictionary } from '../../server/terms/dictionary';
import { Tokenizer } from '../../server/terms/tokenizer';
import { pythonFor } from '../support/python';
import { printTable, type Row } from '../support/table';
import { cpuSeconds } from '../support/timing';
import { agreement, JAPANESE, type Kuromoji, loadKuromoji } from './agreement';
import { readTexts } from './corpus';

const DEFAULT_CORPORA = ['education', 'tokyo-special', 'diet', 'livedoor', 'tc39'];
/** Bundled as the product is, and put beside the dictionary. */
const COLD = 'dist/bench-tokenizer.js';
const RUNS = 3;
/** kuromoji is too slow for a whole corpus, so it gets evenly spaced lines. */
const SAMPLE_BYTES = 1e6;

async function main([root, ...names]: string[]): Promise<void> {
  if (!root) throw new Error('Usage: npm run bench:tokenizer -- CORPORA [NAME...]');
  const entryPoints = ['bench/tokenizer/cold.ts'];
  buildSync({ entryPoints, outfile: COLD, bundle: true, platform: 'node' });
  const kuromoji = await loadKuromoji();
  const corpora = names.length > 0 ? names : DEFAULT_CORPORA;
  try {
    console.log(`MB of UTF-8 a CPU second; the median of ${RUNS} new processes, kuromoji apart.`);
    printTable(corpora.map((name) => ({ name, ...measure(path.join(root, name), kuromoji) })));
  } finally {
    rmSync(COLD);
  }
}

function measure(folder: string, kuromoji: Kuromoji): Row {
  const texts = readTexts(folder);
  const size = megabytes(texts);
  const speed = (command: string, args: string[], input?: string): number => {
    const run = (): number => Number(execFileSync(command, args, { input, encoding: 'utf8' }));
    const seconds = Array.from({ length: RUNS }, run).sort((a, b) => a - b);
    return size / seconds[RUNS >> 1];
  };
  const step = Math.ceil((size * 1e6) / SAMPLE_BYTES);
  const lines = texts.flatMap((text) => text.split('\n'));
  const sample = lines.filter((line, i) => i % step === 0 && JAPANESE.test(line));
  const ours = new Tokenizer(loadDictionary(), { mode: 'words', keep: [] });
  const kuromojiSeconds = cpuSeconds(() => sample.forEach((line) => kuromoji.tokenize(line)));
  return {
    MB: size,
    nouns: speed(process.execPath, [COLD, folder, 'nouns']),
    words: speed(process.execPath, [COLD, folder, 'words']),
    compounds: speed(process.execPath, [COLD, folder, 'compounds']),
    MeCab: speed(pythonFor(__dirname), ['bench/tokenizer/mecab.py'], JSON.stringify(texts)),
    ...(sample.length > 100 && {
      kuromoji: megabytes(sample) / kuromojiSeconds,
      'agreement %': 100 * agreement(ours, kuromoji, sample),
    }),
  };
}

const megabytes = (texts: string[]): number => Buffer.byteLength(texts.join('')) / 1e6;

void main(process.argv.slice(2));
