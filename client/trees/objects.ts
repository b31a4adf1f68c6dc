import * as vscode from 'vscode';
import type { OverviewRow, Storyline } from '../../server/protocol/results';
import { objectColour } from '../colours';
import { viewOptions } from '../options';
import type { Server } from '../server';
import { facts, monthSpan } from '../facts';
import { mentionCount } from '../text';
import { mainSpan } from './main-span';
import { dateRows, termDates, termRow } from './mentions';
import type { Row } from './tree';

/** The Diachronic Objects tree: term, then storylines and dates, then mentions. */
export async function objectRows(server: Server): Promise<Row[]> {
  if (!server.status?.hasObjects) return [];
  const [objects, { pin }] = await Promise.all([
    server.request('overview', { top: viewOptions().listLength }),
    server.request('tuning', {}),
  ]);
  return objects.map((object, rank) => objectRow(server, object, rank, pin.includes(object.term)));
}

export function smrText(smr: number | null): string | null {
  return smr === null ? null : `SMR ${smr.toFixed(3)}`;
}

function objectRow(server: Server, object: OverviewRow, rank: number, pinned: boolean): Row {
  const { term, drift, from, to } = object;
  // The paper has no test for drift, so under its preset nothing is lacking.
  const untested = drift === null && server.status?.preset !== 'paper';
  const shape = untested ? 'circle-large-outline' : 'circle-large-filled';
  return {
    ...termRow(server, term),
    description: facts(
      untested && vscode.l10n.t('untested'),
      vscode.l10n.t('mostly {0}', mainSpan(object.dates)),
    ),
    tooltip: [
      term,
      facts(monthSpan(from, to), mentionCount(object.mentions)),
      facts(smrText(object.smr), drift !== null && vscode.l10n.t('drift {0}', drift.toFixed(1))),
      untested && vscode.l10n.t('It recurs, but on too few dates to test whether it changes.'),
    ]
      .filter(Boolean)
      .join('\n'),
    iconPath: new vscode.ThemeIcon(pinned ? 'pinned' : shape, objectColour(rank)),
    contextValue: pinned ? 'term pinned' : 'term',
    children: async () => [storylinesRow(server, term), ...(await termDates(server, term))],
  };
}

/** A row of its own, so that the dates never wait for clustering. */
function storylinesRow(server: Server, term: string): Row {
  return {
    key: 'storylines',
    label: vscode.l10n.t('Storylines'),
    tooltip: vscode.l10n.t('The separate efforts that this term belongs to.'),
    iconPath: new vscode.ThemeIcon('git-branch'),
    children: async () =>
      (await server.request('storylines', { term })).map((one) => storylineRow(server, term, one)),
  };
}

function storylineRow(server: Server, term: string, storyline: Storyline): Row {
  const extent = facts(monthSpan(storyline.from, storyline.to), mentionCount(storyline.mentions));
  return {
    key: storyline.label,
    label: storyline.label,
    description: extent,
    iconPath: new vscode.ThemeIcon('git-commit'),
    tooltip: [storyline.terms.join(', '), facts(extent, smrText(storyline.smr))].join('\n').trim(),
    children: () => dateRows(server, { term, storyline: storyline.id }, storyline.dates),
  };
}
