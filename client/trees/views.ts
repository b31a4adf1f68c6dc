import path from 'node:path';
import * as vscode from 'vscode';
import { isRunning } from '../../server/protocol/results';
import type { Connection } from '../connection/connection';
import { viewOptions } from '../options';
import { describeScope, facts } from '../facts';
import { literal } from '../text';
import { documentRows } from './documents';
import { objectRows } from './objects';
import { Tree } from './tree';
import { rankingName, wordRows } from './words';

export type Trees = Record<'words' | 'objects' | 'documents', Tree>;

/** Fills the three trees, and keeps what stands above them true. */
export function registerTrees(context: vscode.ExtensionContext, server: Connection): Trees {
  const trees: Trees = {
    words: new Tree('keii.words', () => wordRows(server)),
    objects: new Tree('keii.objects', () => objectRows(server)),
    documents: new Tree('keii.documents', () => documentRows(server)),
  };
  const all = Object.values(trees);

  let shown: string | undefined;
  function update(): void {
    describe(trees, server);
    const { status } = server;
    const state = JSON.stringify([
      status?.revision,
      status?.hasWords,
      status?.hasObjects,
      viewOptions(),
    ]);
    if (state !== shown) for (const tree of all) tree.refresh();
    shown = state;
  }

  /** Opening a view is asking, unless the user has said no. */
  function startIfSeen(): void {
    if (server.folders.turnedOff || !all.some(({ view }) => view.visible)) return;
    server.start().catch((error) => server.log.error(error));
  }

  context.subscriptions.push(
    ...all,
    ...all.map(({ view }) => view.onDidChangeVisibility(startIfSeen)),
    server.onChange(update),
    vscode.workspace.onDidChangeConfiguration(update),
  );
  update();
  startIfSeen();
  return trees;
}

function describe({ words, objects, documents }: Trees, server: Connection): void {
  const { status } = server;
  const scope = describeScope(status?.scope ?? {});
  const only = scope && vscode.l10n.t('Only {0}', scope);
  const notes = status?.notes ?? [];
  // The first view carries the notes whenever they explain why it is empty too.
  const nothing = !status?.hasWords || status.corpus?.documents === 0;
  const message = (lines: string[]): string | undefined =>
    literal(lines.filter(Boolean).join('\n')) || undefined;
  words.view.message = message([only, ...(nothing ? notes : [])]);
  objects.view.message = message([only, ...(nothing ? [] : notes)]);
  documents.view.message = message([only]);

  const { rankBy } = viewOptions();
  const { chosen } = server.folders;
  const paper = status?.preset === 'paper' && vscode.l10n.t('paper preset');
  const folder = chosen && path.basename(chosen.fsPath);
  words.view.description =
    facts(folder, rankBy !== 'cohesiveness' && rankingName(rankBy), paper) ||
    vscode.l10n.t('what it is about');
  objects.view.description = paper || vscode.l10n.t('what was worked on');
  documents.view.description = facts(
    folder,
    !!status?.problems && vscode.l10n.t('problems: {0}', status.problems),
  );

  // The manifest's welcome texts and buttons depend on these.
  void vscode.commands.executeCommand('setContext', 'keii.state', stateOf(server));
  void vscode.commands.executeCommand('setContext', 'keii.on', server.isOn);
  void vscode.commands.executeCommand('setContext', 'keii.scoped', scope !== '');
}

function stateOf({ folders, isOn, status }: Connection): string {
  if (folders.uris.length === 0) return 'noFolder';
  if (!isOn) return 'off';
  if (isRunning(status)) return 'running';
  return status?.phase === 'cancelled' || status?.phase === 'failed' ? 'stopped' : 'done';
}
