// Usage: npm run bench:quality -- CORPORA [--labels FOLDER] [--only NAME,…] [--tops | --pool | --fit]
import { parseArgs } from 'node:util';
import { formatTable } from '../../server/export/table';
import { CORPORA, type Corpus, withCorpus } from './corpora';
import { fitWeights } from './fit';
import { Judge } from './judge';
import { plantedCases } from './planted';
import { shuffledShare } from './shuffle';

const TOP = 20;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** More label files, which take precedence over those kept here. */
    labels: { type: 'string' },
    only: { type: 'string' },
    /** Prints the default preset's lists alone. */
    tops: { type: 'boolean' },
    /** Prints the terms that have no label yet, in an order that hides which method found them. */
    pool: { type: 'boolean' },
    /** Fits the weights to the corpora that are not kept aside, and writes them. */
    fit: { type: 'boolean' },
  },
});

async function main(root: string): Promise<void> {
  const chosen = CORPORA.filter(({ name }) => options.only?.split(',').includes(name) ?? true);
  if (options.fit) return fitWeights(root, chosen, options.labels);
  const rows = [];
  for (const corpus of chosen) rows.push(await measure(root, corpus));
  if (options.pool) return;
  console.log(formatTable(rows, 'markdown'));
  if (!options.tops) console.log(formatTable(await plantedCases(root, chosen), 'markdown'));
}

async function measure(root: string, corpus: Corpus): Promise<object> {
  const judge = new Judge(root, corpus, options.labels);
  const lists: Record<string, { term: string }[]> = {};
  const chance = await withCorpus(root, corpus, 'default', async ({ ask }) => {
    lists.words = await ask('words', { top: TOP });
    lists.objects = await ask('objects', { top: TOP });
    return options.pool ? {} : shuffledShare(ask);
  });
  if (!options.tops) {
    await withCorpus(root, corpus, 'paper', async ({ ask }) => {
      lists['TF-IDF'] = await ask('words', { top: TOP, rankBy: 'tfidf' });
      lists.BM25 = await ask('words', { top: TOP, rankBy: 'bm25' });
      lists['paper words'] = await ask('words', { top: TOP });
      lists['paper objects'] = await ask('objects', { top: TOP });
    });
  }

  const terms = Object.values(lists).flatMap((list) => list.map(({ term }) => term));
  const unlabelled = [...new Set(terms)].filter((term) => judge.isSubject(term) === undefined);
  if (options.pool) console.log(`${corpus.name}: ${unlabelled.sort().join('|')}`);
  else if (options.tops) {
    for (const [name, list] of Object.entries(lists)) {
      const marked = list.map(({ term }) => (judge.isSubject(term) ? term : `(${term})`));
      console.log(`${corpus.name} ${name}: ${marked.join(', ')}`);
    }
  }
  // A term with no label counts as no subject.
  const shares = Object.entries(lists).map(([name, list]) => {
    const subjects = list.filter(({ term }) => judge.isSubject(term)).length;
    return [name, (subjects / TOP).toFixed(2)];
  });
  const name = corpus.keptAside ? `${corpus.name} (kept aside)` : corpus.name;
  return { corpus: name, ...Object.fromEntries(shares), unlabelled: unlabelled.length, ...chance };
}

if (positionals.length === 1) void main(positionals[0]);
else console.error('Usage: npm run bench:quality -- CORPORA');
