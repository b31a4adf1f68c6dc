import type { QueryName, QueryParams, QueryResult } from '../../protocol/queries';
import { clusteredObjects } from '../storylines/clustered-objects';
import { storylines } from '../storylines/storylines';
import type { Task } from '../task';
import type { View } from '../view';
import { card } from './card';
import { chance } from './chance';
import { concordance } from './concordance';
import { documents, leftOut, speakers } from './documents';
import { search } from './lookup';
import { mentions } from './mentions';
import { objects, overview } from './objects';
import { story } from './story';
import { topics, wordMap } from './topics';
import { trends } from './trends';
import { agreements, words } from './words';

/** The engine answers `status` itself. */
type Question = Exclude<QueryName, 'status'>;

type Answer<Name extends QueryName> = (
  view: View,
  params: QueryParams<Name>,
  task: Task,
) => QueryResult<Name> | Promise<QueryResult<Name>>;

const ANSWERS: { [Name in Question]: Answer<Name> } = {
  words,
  topics,
  objects,
  trends,
  search,
  card,
  mentions,
  concordance,
  story,
  storylines,
  clusteredObjects,
  overview,
  wordMap,
  agreement: agreements,
  chance,
  documents,
  leftOut,
  speakers,
};

/** What is answered before there are results. */
export const NO_ANSWERS: { [Name in Question]: QueryResult<Name> } = {
  words: [],
  topics: [],
  objects: [],
  trends: [],
  search: [],
  card: null,
  mentions: [],
  concordance: { total: 0, matching: 0, first: 0, rows: [] },
  story: null,
  storylines: [],
  clusteredObjects: [],
  overview: [],
  wordMap: { nodes: [], links: [] },
  agreement: { cohesivenessTfidf: [], cohesivenessBm25: [], tfidfBm25: [] },
  chance: { real: [], shuffled: [], listed: { real: 0, shuffled: 0 }, threshold: 0 },
  documents: { files: [], problems: [] },
  leftOut: [],
  speakers: [],
};

export const QUERY_NAMES = ['status', ...Object.keys(ANSWERS)] as QueryName[];

export async function answer<Name extends QueryName>(
  view: View,
  name: Name,
  params: QueryParams<Name>,
  task: Task,
): Promise<QueryResult<Name>> {
  return (ANSWERS[name as Question] as unknown as Answer<Name>)(view, params, task);
}
