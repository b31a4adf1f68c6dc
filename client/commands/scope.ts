import path from 'node:path';
import * as vscode from 'vscode';
import { parsePeriod } from '../../server/protocol/periods';
import type { Scope } from '../../server/protocol/settings';
import type { Connection } from '../connection/connection';
import { untilSettled } from '../phases';
import { choiceOf } from '../quick-pick';
import { count, literal } from '../text';
import type { Row } from '../trees/tree';
import { registerCommands } from './register';

/** A choice gives the parts of the scope that it replaces. */
interface ScopeItem extends vscode.QuickPickItem {
  scope: Scope;
}

/** Commands that narrow every view to a period, a subfolder or a speaker. They combine. */
export function registerScope(context: vscode.ExtensionContext, server: Connection): void {
  // Results keep to the scope, so what can be chosen is noted while the whole folder is in view.
  let whole: { years: string[]; folders: string[] } = { years: [], folders: [] };
  async function survey(): Promise<typeof whole> {
    await untilSettled(server);
    if (Object.values(server.status?.scope ?? {}).some(Boolean)) return whole;
    const { files } = await server.request('documents', {});
    const { from, to } = server.status?.corpus ?? {};
    const folders = new Set(files.flatMap((file) => ancestors(file.path)));
    return (whole = {
      years: from && to ? yearsBetween(from, to) : [],
      folders: [...folders].sort(),
    });
  }

  async function narrow(part: Scope | undefined): Promise<void> {
    if (!part) return;
    await survey();
    await server.request('setScope', { ...server.status?.scope, ...part });
  }

  async function narrowToPath(target?: vscode.Uri | Row): Promise<void> {
    if (!target) return narrow(await pickFolder((await survey()).folders));
    if (!(target instanceof vscode.Uri)) return narrow({ path: target.path });
    const inside = await server.request('pathOf', { uri: target.toString() });
    if (inside === null)
      throw new Error(vscode.l10n.t('That is outside the folder that Keii reads.'));
    await narrow({ path: inside || undefined });
    await vscode.commands.executeCommand('workbench.view.extension.keii');
  }

  registerCommands(context, {
    'keii.scopePeriod': async () => narrow(await pickPeriod((await survey()).years)),
    'keii.scopeFolder': () => narrowToPath(),
    'keii.scopeToThis': (target: vscode.Uri | Row) =>
      'speaker' in target ? narrow({ speaker: target.speaker }) : narrowToPath(target),
    'keii.scopeSpeaker': async () => narrow(await pickSpeaker(server)),
    'keii.clearScope': () => server.request('setScope', {}),
  });
}

/** Offers the years, and whatever period is typed. */
async function pickPeriod(years: string[]): Promise<Scope | undefined> {
  const pick = vscode.window.createQuickPick<ScopeItem>();
  pick.title = vscode.l10n.t('Narrow to a Period');
  pick.placeholder = vscode.l10n.t('Choose a year, or type a period such as 2023-04..2024-03');
  const offered: ScopeItem[] = [
    { label: vscode.l10n.t('All dates'), scope: { from: undefined, to: undefined } },
    ...years.toReversed().map((year) => ({ label: year, scope: parsePeriod(year) ?? {} })),
  ];
  pick.items = offered;
  pick.onDidChangeValue((value) => {
    const scope = parsePeriod(value);
    const label = `${scope?.from ?? ''} – ${scope?.to ?? ''}`;
    pick.items = scope ? [{ label, scope, alwaysShow: true }] : offered;
  });
  return (await choiceOf(pick))?.scope;
}

async function pickFolder(folders: string[]): Promise<Scope | undefined> {
  const items: ScopeItem[] = [
    { label: vscode.l10n.t('The whole folder'), scope: { path: undefined } },
    ...folders.map((path) => ({ label: `$(folder) ${literal(path)}`, scope: { path } })),
  ];
  const title = vscode.l10n.t('Narrow to a Subfolder');
  return (await vscode.window.showQuickPick(items, { title }))?.scope;
}

async function pickSpeaker(server: Connection): Promise<Scope | undefined> {
  await untilSettled(server);
  const items: ScopeItem[] = [
    { label: vscode.l10n.t('Everyone'), scope: { speaker: undefined } },
    ...(await server.request('speakers', {})).map(({ speaker, utterances }) => ({
      label: `$(person) ${literal(speaker)}`,
      description: vscode.l10n.t('utterances: {0}', count(utterances)),
      scope: { speaker },
    })),
  ];
  const title = vscode.l10n.t('Narrow to a Speaker');
  return (await vscode.window.showQuickPick(items, { title }))?.scope;
}

function ancestors(file: string): string[] {
  const parent = path.posix.dirname(file);
  return parent === '.' || parent === file ? [] : [parent, ...ancestors(parent)];
}

function yearsBetween(from: string, to: string): string[] {
  const [first, last] = [parseInt(from), parseInt(to)];
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}
