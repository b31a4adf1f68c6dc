import type { Concordance, ConcordanceQuery } from './concordance';
import type { IsoDate } from './dates';
import type * as Results from './results';
import type { Ranking } from './settings';

type Query<Params, Result> = (params: Params) => Result;
type NoParams = Record<string, never>;

export interface MentionFilter {
  term: string;
  /** Only this date; null for the undated mentions. */
  date?: IsoDate | null;
  from?: IsoDate;
  to?: IsoDate;
  speaker?: string;
  /** Only sentences that also hold this term. */
  near?: string;
  /** Only the storyline with this id. */
  storyline?: number;
  /** Only this cluster of the paper's pipeline. */
  cluster?: number;
  limit?: number;
}

/**
 * The questions that the engine answers, from its latest results and within the current scope.
 * Before there are results, lists are empty and single answers null. No `top` means all.
 */
export interface Queries {
  status: Query<NoParams, Results.Status>;
  words: Query<{ top?: number; rankBy?: Ranking }, Results.WordRow[]>;
  /** The `top` words, grouped. */
  topics: Query<{ top: number; rankBy?: Ranking }, Results.Topic[]>;
  /** Pinned terms come first, unless `ignorePins`. */
  objects: Query<{ top?: number; ignorePins?: boolean }, Results.ObjectRow[]>;
  /** What is new or rising in the latest meetings. */
  trends: Query<{ top: number }, Results.Trend[]>;
  /** Terms that hold the typed text, best match first. */
  search: Query<{ text: string; top: number }, { term: string; mentions: number }[]>;
  card: Query<{ term: string }, Results.TermCard | null>;
  /** Oldest first, undated last. */
  mentions: Query<MentionFilter, Results.Mention[]>;
  concordance: Query<ConcordanceQuery, Concordance>;
  story: Query<{ term: string }, Results.Story | null>;
  /** Largest first, "other" last. */
  storylines: Query<{ term: string }, Results.Storyline[]>;
  /** The paper's whole pipeline. It takes minutes, reports progress and can be cancelled. */
  clusteredObjects: Query<{ top?: number }, Results.ClusteredObject[]>;
  overview: Query<{ top: number }, Results.OverviewRow[]>;
  wordMap: Query<{ top: number }, Results.WordMap>;
  agreement: Query<NoParams, Results.Agreement>;
  chance: Query<{ seed?: number }, Results.Chance>;
  documents: Query<NoParams, { files: Results.FileRow[]; problems: Results.Problem[] }>;
  /** Commonest first. */
  leftOut: Query<{ top?: number }, Results.LeftOut[]>;
  /** Everyone who speaks in the folder, whatever the scope; who says most comes first. */
  speakers: Query<NoParams, { speaker: string; utterances: number }[]>;
}

export type QueryName = keyof Queries;
export type QueryParams<Name extends QueryName> = Parameters<Queries[Name]>[0];
export type QueryResult<Name extends QueryName> = ReturnType<Queries[Name]>;

/** Asks the engine, whether directly, over LSP, or from a webview. */
export type Ask = <Name extends QueryName>(
  name: Name,
  params: QueryParams<Name>,
) => Promise<QueryResult<Name>>;
