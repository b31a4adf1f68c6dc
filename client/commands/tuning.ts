import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { parseDay } from '../../server/protocol/periods';
import { TUNING_PATH, type TuningEdit } from '../../server/protocol/tuning';
import type { Connection } from '../connection/connection';
import { pickTerm, resolveTerm, type TermArgument } from '../terms';
import { literal } from '../text';
import type { Row } from '../trees/tree';
import { registerCommands, whisper } from './register';

type List = Extract<TuningEdit, { list: string }>['list'];

/** Commands that change the folder's tuning. Each can be undone while that folder is analysed. */
export function registerTuning(context: vscode.ExtensionContext, server: Connection): void {
  let undos: TuningEdit[] = [];
  let undoFolders = '';

  function setUndos(next: TuningEdit[]): void {
    undos = next;
    undoFolders = server.folders.uris.join();
    void vscode.commands.executeCommand('setContext', 'keii.canUndo', undos.length > 0);
  }

  async function tune(edit: TuningEdit | undefined): Promise<void> {
    if (!edit) return;
    const undo = await server.request('tune', edit);
    setUndos([...undos, undo]);
    whisper(describeEdit(edit));
  }

  async function undo(): Promise<void> {
    const edit = undos.at(-1);
    if (!edit) return whisper(vscode.l10n.t('There is no tuning to undo.'));
    await server.request('tune', edit);
    setUndos(undos.filter((other) => other !== edit));
    whisper(describeEdit(edit));
  }

  const listCommand = (list: List, present: boolean) => async (argument: TermArgument) => {
    const term = await resolveTerm(server, argument);
    if (term !== undefined) await tune({ list, term, present });
  };

  context.subscriptions.push(
    server.onChange(() => undoFolders !== server.folders.uris.join() && setUndos([])),
  );
  registerCommands(context, {
    'keii.ignore': listCommand('ignore', true),
    'keii.markPerson': listCommand('people', true),
    'keii.pin': listCommand('pin', true),
    'keii.unpin': listCommand('pin', false),
    'keii.keep': async () => tune(await keepEdit()),
    'keii.merge': async (argument: TermArgument) => tune(await mergeEdit(server, argument)),
    'keii.setDate': async (row?: Row) => tune(await dateEdit(server, row?.path)),
    'keii.undoTuning': undo,
    'keii.removeTuning': async () => tune(await removalEdit(server)),
    'keii.openTuning': () => openTuning(server),
  });
}

/** What holds once the edit is made. */
function describeEdit(edit: TuningEdit): string {
  if ('map' in edit) {
    const { key, value } = edit;
    if (value === null) return vscode.l10n.t('Removed the tuning of {0}.', key);
    return edit.map === 'merge'
      ? vscode.l10n.t('{0} counts as {1}.', key, value)
      : vscode.l10n.t('{0} is dated {1}.', key, value);
  }
  if (!edit.present) return vscode.l10n.t('Removed the tuning of {0}.', edit.term);
  return {
    ignore: vscode.l10n.t('{0} is ignored.', edit.term),
    keep: vscode.l10n.t('{0} is one term.', edit.term),
    people: vscode.l10n.t('{0} is a person.', edit.term),
    pin: vscode.l10n.t('{0} is pinned.', edit.term),
  }[edit.list];
}

async function keepEdit(): Promise<TuningEdit | undefined> {
  const editor = vscode.window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection).trim() ?? '';
  const prompt = vscode.l10n.t('The text to keep as one term');
  const typed =
    selected === '' || selected.includes('\n')
      ? await vscode.window.showInputBox({ prompt, value: selected.replace(/\s+/g, ' ') })
      : selected;
  return typed?.trim() ? { list: 'keep', term: typed.trim(), present: true } : undefined;
}

async function mergeEdit(
  server: Connection,
  argument: TermArgument,
): Promise<TuningEdit | undefined> {
  const key = await resolveTerm(server, argument);
  if (key === undefined) return undefined;
  const value = await pickTerm(server, { title: vscode.l10n.t('Count {0} as…', key) });
  return value === undefined || value === key ? undefined : { map: 'merge', key, value };
}

async function dateEdit(server: Connection, given?: string): Promise<TuningEdit | undefined> {
  const uri = vscode.window.activeTextEditor?.document.uri.toString();
  const key = given ?? (uri && (await server.request('pathOf', { uri })));
  if (!key) throw new Error(vscode.l10n.t('Open a file of the folder first.'));
  const { files } = await server.request('documents', {});
  const typed = await vscode.window.showInputBox({
    title: literal(vscode.l10n.t('Date of {0}', key)),
    prompt: vscode.l10n.t('The file is not changed. Leave this empty to let Keii find the date.'),
    placeHolder: 'YYYY-MM-DD',
    value: files.find(({ path }) => path === key)?.date ?? '',
    validateInput: (value) =>
      value.trim() === '' || parseDay(value)
        ? null
        : vscode.l10n.t('Type a date such as 2024-03-05.'),
  });
  return typed === undefined ? undefined : { map: 'dates', key, value: parseDay(typed) ?? null };
}

/** An ignored term is in no tree to be clicked on, so every entry is offered here. */
async function removalEdit(server: Connection): Promise<TuningEdit | undefined> {
  const tuning = await server.request('tuning', {});
  const entries: TuningEdit[] = [
    ...(['pin', 'ignore', 'people', 'keep'] as const).flatMap((list) =>
      tuning[list].map((term) => ({ list, term, present: true })),
    ),
    ...(['merge', 'dates'] as const).flatMap((map) =>
      Object.entries(tuning[map]).map(([key, value]) => ({ map, key, value })),
    ),
  ];
  if (entries.length === 0) throw new Error(vscode.l10n.t('This folder has no tuning yet.'));
  const chosen = await vscode.window.showQuickPick(
    entries.map((entry) => ({ entry, label: literal(describeEdit(entry)) })),
    { placeHolder: vscode.l10n.t('Choose the tuning to remove') },
  );
  if (!chosen) return undefined;
  const { entry } = chosen;
  return 'list' in entry ? { ...entry, present: false } : { ...entry, value: null };
}

async function openTuning(server: Connection): Promise<void> {
  for (const folder of server.folders.uris) {
    const file = vscode.Uri.joinPath(folder, TUNING_PATH);
    if (existsSync(file.fsPath))
      return void (await vscode.commands.executeCommand('vscode.open', file));
  }
  throw new Error(vscode.l10n.t('This folder has no tuning yet.'));
}
