import * as vscode from 'vscode';
import type { Topic, Trend, WordRow } from '../../server/protocol/results';
import type { Ranking } from '../../server/protocol/settings';
import { viewOptions } from '../options';
import type { Server } from '../server';
import { facts, monthSpan } from '../facts';
import { count, mentionCount } from '../text';
import { termRow } from './mentions';
import type { Row } from './tree';

const TRENDS = 15;

/** The Annotation Words tree: the way to the overview, what is new, then topics or words. */
export async function wordRows(server: Server): Promise<Row[]> {
  if (!server.status?.hasWords) return [];
  const { listLength: top, rankBy, groupByTopic } = viewOptions();
  const [trends, rows] = await Promise.all([
    server.request('trends', { top: TRENDS }),
    groupByTopic
      ? server
          .request('topics', { top, rankBy })
          .then((topics) => topics.map((topic) => topicRow(server, topic, rankBy)))
      : server
          .request('words', { top, rankBy })
          .then((words) => words.map((word) => wordRow(server, word, rankBy))),
  ]);
  if (rows.length === 0) return [];
  return [overviewRow(server), ...(trends.length > 0 ? [trendsRow(server, trends)] : []), ...rows];
}

/** The editor hides a view's buttons until the mouse is over it, so a newcomer wouldn't find one. */
function overviewRow({ status }: Server): Row {
  const title = vscode.l10n.t('Overview');
  return {
    key: 'the overview',
    label: title,
    description: monthSpan(status?.corpus?.from, status?.corpus?.to),
    iconPath: new vscode.ThemeIcon('graph'),
    command: { command: 'keii.showOverview', title },
  };
}

export function rankingName(ranking: Ranking): string {
  return { cohesiveness: vscode.l10n.t('Cohesiveness'), tfidf: 'TF-IDF', bm25: 'BM25' }[ranking];
}

function topicRow(server: Server, { words }: Topic, rankBy: Ranking): Row {
  // Among rows that list their other words, a bare score would read as one.
  if (words.length === 1) return { ...wordRow(server, words[0], rankBy), description: undefined };
  const terms = words.map(({ term }) => term);
  return {
    ...termRow(server, terms[0]),
    key: `topic ${terms[0]}`,
    description: terms.slice(1).join(', '),
    tooltip: vscode.l10n.t('Words that share passages: {0}', terms.join(', ')),
    iconPath: new vscode.ThemeIcon('layers'),
    children: () => words.map((word) => wordRow(server, word, rankBy)),
  };
}

function wordRow(server: Server, word: WordRow, rankBy: Ranking): Row {
  const score = (ranking: Ranking): string => word[ranking]?.toFixed(1) ?? '–';
  const named = (ranking: Ranking): string => `${rankingName(ranking)} ${score(ranking)}`;
  return {
    ...termRow(server, word.term),
    description: score(rankBy),
    tooltip: [
      word.term,
      facts(named('cohesiveness'), named('tfidf'), named('bm25')),
      vscode.l10n.t('Documents that hold it: {0}', count(word.documents)),
    ].join('\n'),
    iconPath: new vscode.ThemeIcon('tag'),
  };
}

function trendsRow(server: Server, trends: Trend[]): Row {
  const kinds = {
    new: { name: vscode.l10n.t('new'), icon: 'sparkle' },
    back: { name: vscode.l10n.t('back after a gap'), icon: 'history' },
    rising: { name: vscode.l10n.t('rising'), icon: 'arrow-up' },
  };
  return {
    key: 'new and rising',
    label: vscode.l10n.t('New and rising'),
    description: trends.map(({ term }) => term).join(', '),
    tooltip: vscode.l10n.t('What the latest meetings say that earlier ones did not.'),
    iconPath: new vscode.ThemeIcon('graph-line'),
    children: () =>
      trends.map(({ term, kind, mentions }) => ({
        ...termRow(server, term),
        description: facts(kinds[kind].name, mentionCount(mentions)),
        iconPath: new vscode.ThemeIcon(kinds[kind].icon),
      })),
  };
}
