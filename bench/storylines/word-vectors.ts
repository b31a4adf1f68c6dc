import { appendFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { readWordVectors } from '../../server/embedding/word-vectors';
import { range } from '../../server/support/arrays';
import { seededRandom } from '../../server/support/random';
import { fold } from '../../server/terms/key';
import { inScratchFolder } from '../support/scratch';
import { printTable } from '../support/table';
import { timed } from '../support/timing';

const WORDS = 900_000;
const DIMENSIONS = 300;
const KEPT = 50_000;
const LINES_A_WRITE = 500;

/** Reads a made-up text file of 2 GB. The peak is the process's, so this must run first. */
export function benchWordVectors(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const file = path.join(folder, 'vectors.vec');
    const random = seededRandom(1);
    const rows = range(LINES_A_WRITE).map(() =>
      range(DIMENSIONS)
        .map(() => (random() - 0.5).toFixed(4))
        .join(' '),
    );
    appendFileSync(file, `${WORDS} ${DIMENSIONS}\n`);
    for (let first = 0; first < WORDS; first += LINES_A_WRITE) {
      appendFileSync(file, rows.map((row, i) => `語${first + i} ${row}\n`).join(''));
    }
    const wanted = range(KEPT).map((i) => `語${(i * WORDS) / KEPT}`);
    const { result, wall, cpu } = await timed(() => readWordVectors(file, wanted, fold));
    console.log('Pretrained word vectors');
    printTable([
      {
        GB: statSync(file).size / 1e9,
        kept: result.values.length / result.dimensions,
        seconds: wall,
        'CPU seconds': cpu,
        'peak MB': process.resourceUsage().maxRSS / 1024,
      },
    ]);
  });
}
