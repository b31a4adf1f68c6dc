import type { FileDocuments, TermCounts } from '../corpus/documents';
import type { Scope } from '../protocol/settings';
import { type Baselines, baselines, countsAfter } from '../scores/baselines';
import { addToCentre, cohesiveness, similarityOf, sumsOfChange } from '../scores/cohesiveness';
import { type Matrix, roomForRows, signedRows, transpose, unitRows } from '../scores/matrix';
import { addSums } from '../scores/pair-sums';
import { mapPaced } from '../support/pace';
import type { Basis, WordScores } from './analysis';
import { weighting } from './basis';
import type { Task } from './task';

export interface DocumentChanges {
  removed: TermCounts[];
  added: TermCounts[];
}

/** The documents behind some scores: those last scored in full, and the changes since. */
interface Ledger extends DocumentChanges {
  postings: Matrix;
}

/** Beside the scores rather than in them, since they are quicker to make than to cache. */
const ledgers = new WeakMap<WordScores, Ledger>();

/** Scores all the documents. A part of the folder is given the scores of the `whole`. */
export async function scoreWords(
  basis: Basis,
  part: { scope: Scope; cut: FileDocuments[] },
  whole: WordScores | undefined,
  task: Task,
): Promise<WordScores> {
  const width = basis.vocabulary.names.length;
  const { matrix: documents, append } = roomForRows(part.cut, width, weighting(basis));
  await mapPaced(part.cut, task.pace, append);
  const [postings, counts] = await Promise.all([
    task.run('transpose', { matrix: documents }),
    task.pace().then(() => baselines(part.cut, width)),
  ]);
  // This puts each document's terms in order.
  await task.run('transpose', { matrix: postings, result: documents });
  const shares = task.inShares(documents.columns.length, (share) =>
    task.run('pairSums', { documents, postings, share }),
  );
  const centre = new Float64Array(width);
  addToCentre(centre, documents);
  const sums = addSums(await shares, width);
  const scores = finish(basis, { ...part, ...counts, sums, centre }, whole);
  ledgers.set(scores, { postings, removed: [], added: [] });
  return scores;
}

/** Moves scores by the exact effect of some documents going and coming. `cut` is the new state. */
export function updateWords(
  basis: Basis,
  before: WordScores,
  cut: FileDocuments[],
  changes: DocumentChanges,
  whole: WordScores | undefined,
): WordScores {
  const width = basis.vocabulary.names.length;
  const ledger = ledgerOf(basis, before);
  const rows = signedRows(changes, width, weighting(basis));
  const earlier = transpose(signedRows(ledger, width, weighting(basis)));
  const sums = addSums([before.sums, ...sumsOfChange(rows, [ledger.postings, earlier])], width);
  const centre = new Float64Array(width);
  centre.set(before.centre);
  addToCentre(centre, rows);
  const counts = baselines(cut, width, countsAfter(changes, width, before));
  const state = { scope: before.scope, cut, ...counts, sums, centre };
  const scores = finish(basis, state, whole);
  ledgers.set(scores, {
    postings: ledger.postings,
    removed: [...ledger.removed, ...changes.removed],
    added: [...ledger.added, ...changes.added],
  });
  return scores;
}

export function ledgerOf(basis: Basis, scores: WordScores): Ledger {
  if (!ledgers.has(scores)) {
    const documents = unitRows(scores.cut, scores.centre.length, weighting(basis));
    ledgers.set(scores, { postings: transpose(documents), removed: [], added: [] });
  }
  return ledgers.get(scores)!;
}

export function dropLedger(scores: WordScores): void {
  ledgers.delete(scores);
}

function finish(
  { preset, subjects }: Basis,
  state: Baselines & Pick<WordScores, 'scope' | 'cut' | 'sums' | 'centre'>,
  whole: WordScores | undefined,
): WordScores {
  const similarity = similarityOf(state.centre, state.sums.squares, state.documents);
  // Measured against itself, a part would miss the very subject that all of it shares.
  const against = whole && preset === 'default' ? whole.similarity : similarity;
  const z = cohesiveness(state.sums, state.documentCounts, against);
  subjects?.emphasis.forEach((factor, term) => (z[term] *= factor));
  return { ...state, similarity, cohesiveness: z };
}
