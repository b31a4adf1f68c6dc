import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { keyOf } from '../../server/terms/key';
import type { Corpus } from './corpora';

const key = (term: string): number => keyOf(term, 'compounds');

/** Says whether a term names a subject of one corpus, and how it was graded as an object. */
export class Judge {
  private readonly labels = new Map<number, boolean>();
  private readonly grades = new Map<number, number>();
  private readonly listed?: Set<number>;

  constructor(root: string, { name, ownLists }: Corpus, moreLabels?: string) {
    for (const folder of [path.join(__dirname, 'labels'), moreLabels]) {
      for (const [term, label] of folder ? rowsOf(folder, name) : []) {
        this.labels.set(key(term), label === 'subject');
      }
    }
    for (const [term, grade] of rowsOf(path.join(__dirname, 'grades'), name)) {
      this.grades.set(key(term), Number(grade));
    }
    if (ownLists) this.listed = wordRunsOfTitles(path.join(root, ownLists));
  }

  /** By the body's own lists where it keeps them, and otherwise by label. */
  isSubject(term: string): boolean | undefined {
    return this.listed ? this.listed.has(key(term)) : this.label(term);
  }

  label(term: string): boolean | undefined {
    return this.labels.get(key(term));
  }

  grade(term: string): number | undefined {
    return this.grades.get(key(term));
  }
}

/** The rows of a corpus's table, without its header; none if there is no table. */
function rowsOf(folder: string, corpus: string): string[][] {
  const file = path.join(folder, `${corpus}.tsv`);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n').slice(1) : [];
  return lines.map((line) => line.split('\t'));
}

/** Every run of up to four words in the titles that start the tables' rows. */
function wordRunsOfTitles(folder: string): Set<number> {
  const runs = new Set<number>();
  for (const file of readdirSync(folder)) {
    const text = readFileSync(path.join(folder, file), 'utf8');
    for (const [, title] of text.matchAll(/^\| \[([^\]]+)\]/gm)) {
      // A dotted name stands in a title both whole and by its parts.
      for (const [dotted] of title.matchAll(/\w+(?:\.\w+)+/g)) runs.add(key(dotted));
      const words = title.match(/[A-Za-z\d-]+/g) ?? [];
      words.forEach((_, first) => {
        for (let length = 1; length <= 4; length++) {
          runs.add(key(words.slice(first, first + length).join(' ')));
        }
      });
    }
  }
  return runs;
}
