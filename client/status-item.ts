import * as vscode from 'vscode';
import { isRunning, type Status } from '../server/protocol/results';
import type { Connection } from './connection/connection';
import { describeScope, facts, monthSpan } from './facts';
import { count, literal } from './text';

/** Says what Keii is doing, and on which part of the folder. Hidden while Keii is off. */
export function registerStatusItem(context: vscode.ExtensionContext, server: Connection): void {
  const item = vscode.window.createStatusBarItem('keii.status', vscode.StatusBarAlignment.Left);
  item.name = 'Keii';
  item.command = 'workbench.view.extension.keii';

  function update(): void {
    const { status } = server;
    if (!server.isOn) return item.hide();
    const paper = status?.preset === 'paper' && vscode.l10n.t('paper preset');
    const text = facts('Keii', paper, describeScope(status?.scope ?? {}));
    const summary = summarize(status);
    // The Documents view starts collapsed, so its count of skipped files would go unseen.
    const problems = status?.problems ? ` $(warning) ${count(status.problems)}` : '';
    item.text = `$(${iconFor(status)}) ${literal(text)}${problems}`;
    item.tooltip = [summary, ...(status?.notes ?? [])].join('\n');
    item.accessibilityInformation = { label: facts(text, summary) };
    item.show();
  }

  context.subscriptions.push(item, server.onChange(update));
  update();
}

function iconFor(status: Status | undefined): string {
  if (isRunning(status)) return 'sync~spin';
  if (status?.phase === 'failed') return 'error';
  return status?.phase === 'cancelled' ? 'debug-pause' : 'history';
}

function summarize(status: Status | undefined): string {
  if (isRunning(status)) return vscode.l10n.t('Reading the folder…');
  if (status?.phase === 'failed') return vscode.l10n.t('The analysis failed.');
  if (status?.phase === 'cancelled') return vscode.l10n.t('The analysis was cancelled.');
  const corpus = status?.corpus;
  return facts(
    vscode.l10n.t('Files read: {0}', count(corpus?.files ?? 0)),
    corpus && monthSpan(corpus.from, corpus.to),
    !!status?.problems && vscode.l10n.t('problems: {0}', status.problems),
  );
}
