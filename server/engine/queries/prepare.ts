import type { Pace } from '../../support/pace';
import type { Analysis } from '../analysis';
import { nameIndex } from './lookup';
import { sentenceIndexOf } from './sentence-index';

/** Makes in advance what the first hover or list would otherwise wait for. */
export async function prepareQueries(analysis: Analysis, pace: Pace): Promise<void> {
  while (nameIndex(analysis.basis.vocabulary).extend(1000)) await pace();
  await sentenceIndexOf(analysis);
}
