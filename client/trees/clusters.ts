import * as vscode from 'vscode';
import type { ClusteredObject } from '../../server/protocol/results';
import { registerCommands } from '../commands/register';
import { viewOptions } from '../options';
import { withServerProgress } from '../phases';
import type { Server } from '../server';
import { facts, monthSpan } from '../facts';
import { mentionCount } from '../text';
import { termRow } from './mentions';
import { smrText } from './objects';
import { type Row, Tree } from './tree';

/** The paper's storyline pipeline. Its view appears only once there is a result to show. */
export function registerClusters(context: vscode.ExtensionContext, server: Server): void {
  let result: { objects: ClusteredObject[]; revision?: number } | undefined;
  const tree = new Tree('keii.clusters', () =>
    (result?.objects ?? []).map((object) => clusterRow(server, object)),
  );

  function describe(): void {
    if (result?.objects.length === 0) {
      tree.view.message = vscode.l10n.t('No cluster holds enough mentions of any term.');
    } else if (result?.revision !== server.status?.revision) {
      tree.view.message = vscode.l10n.t('The analysis has changed since this was computed.');
    } else tree.view.message = undefined;
  }

  async function show(next: typeof result): Promise<void> {
    result = next;
    describe();
    tree.refresh();
    await vscode.commands.executeCommand('setContext', 'keii.hasClusters', next !== undefined);
    if (next) await vscode.commands.executeCommand('keii.clusters.focus');
  }

  context.subscriptions.push(tree, server.onStatus(describe));
  registerCommands(context, {
    'keii.rankClusters': async () => {
      const top = viewOptions().listLength;
      const next = await withServerProgress(
        server,
        vscode.l10n.t('Clustering every fragment'),
        (token) => server.request('clusteredObjects', { top }, token),
      );
      if (next) await show({ objects: next, revision: server.status?.revision });
    },
    'keii.closeClusters': () => show(undefined),
  });
}

function clusterRow(server: Server, object: ClusteredObject): Row {
  return {
    ...termRow(server, object.term),
    key: `${object.cluster} ${object.term}`,
    description: facts(
      smrText(object.smr),
      vscode.l10n.t('cluster {0}', object.cluster),
      monthSpan(object.from, object.to),
      mentionCount(object.mentions),
    ),
    children: undefined,
  };
}
