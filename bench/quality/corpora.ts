import path from 'node:path';
import { Engine } from '../../server/engine/engine';
import { DEFAULT_SETTINGS, type Preset } from '../../server/protocol/settings';

export interface Corpus {
  name: string;
  /** Relative to the folder of corpora. */
  folder: string;
  /** Never used to choose a rule or a weight. */
  keptAside?: boolean;
  /** A folder of Markdown tables whose first column names the subjects. */
  ownLists?: string;
}

const plain = (name: string): Corpus => ({ name, folder: name });

export const CORPORA: Corpus[] = [
  plain('tokyo-special'),
  plain('education'),
  plain('construction'),
  { name: 'reform', folder: 'ward-large/reform' },
  { name: 'accounts', folder: 'ward-large/accounts' },
  { name: 'budget', folder: 'ward-large/budget' },
  plain('pyconjp'),
  plain('livedoor'),
  { ...plain('tc39'), ownLists: 'tc39-proposals' },
  plain('nodejs-tsc'),
  { ...plain('diet'), keptAside: true },
  { name: 'plenary', folder: 'ward-large/plenary', keptAside: true },
];

export async function withCorpus<Result>(
  root: string,
  { folder }: Pick<Corpus, 'folder'>,
  preset: Preset,
  work: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  const engine = new Engine({ objects: true });
  engine.open([path.resolve(root, folder)], { ...DEFAULT_SETTINGS, preset });
  try {
    const { corpus, notes } = await engine.settled();
    if (!corpus?.documents) throw new Error(`${folder}: ${notes.join(' ')}`);
    return await work(engine);
  } finally {
    await engine.close();
  }
}
