import type { Pace } from '../../support/pace';
import type { Analysis } from '../analysis';
import { nameIndex } from './lookup';
import { tallyOf } from './tallies';

/** Makes in advance what the first hover or list would otherwise wait for. */
export async function prepareQueries(analysis: Analysis, pace: Pace): Promise<void> {
  while (nameIndex(analysis.basis.vocabulary).extend(1000)) await pace();
  for (let file = 0; file < analysis.files.length; file++) {
    tallyOf(analysis, file);
    await pace();
  }
}
