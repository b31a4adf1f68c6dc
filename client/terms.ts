import * as vscode from 'vscode';
import { choiceOf } from './quick-pick';
import type { Server } from './server';
import { literal, mentionCount } from './text';

const SUGGESTIONS = 50;

/** What a command gets: a term, a tree's row, a panel's link, an editor's URI, or nothing. */
export type TermArgument = string | { term?: string } | vscode.Uri | undefined;

/** The term that a command is meant for: the given one, the one clicked on, or one typed. */
export async function resolveTerm(
  server: Server,
  argument: TermArgument,
): Promise<string | undefined> {
  if (typeof argument === 'string') return argument;
  if (argument && 'term' in argument) return argument.term;
  const atCursor = await termAtCursor(server);
  // From the palette the cursor is only a hint, as it may have been anywhere.
  return (argument && atCursor) ?? pickTerm(server, { first: atCursor });
}

interface TermItem extends vscode.QuickPickItem {
  term: string;
}

/** Finds a term by typing. Before that it suggests `first` and the top objects and words. */
export async function pickTerm(
  server: Server,
  { title, first }: { title?: string; first?: string | null } = {},
): Promise<string | undefined> {
  await server.start();
  const pick = vscode.window.createQuickPick<TermItem>();
  pick.title = title && literal(title);
  pick.placeholder = vscode.l10n.t('Type part of a term');

  async function search(): Promise<void> {
    const { value } = pick;
    pick.busy = true;
    const items = await findTerms(server, value.trim(), first).catch(() => []);
    if (value !== pick.value) return;
    pick.items = items;
    pick.busy = false;
  }

  const listener = server.onStatus(search);
  pick.onDidChangeValue(search);
  void search();
  return (await choiceOf(pick).finally(() => listener.dispose()))?.term;
}

async function findTerms(server: Server, text: string, first?: string | null): Promise<TermItem[]> {
  // The server folds width and spelling, so the editor must not filter its matches again.
  const item = (term: string): TermItem => ({ term, label: literal(term), alwaysShow: true });
  if (text !== '') {
    const found = await server.request('search', { text, top: SUGGESTIONS });
    return found.map(({ term, mentions }) => ({
      ...item(term),
      description: mentionCount(mentions),
    }));
  }
  const top = SUGGESTIONS / 2;
  const lists = await Promise.all([
    server.request('objects', { top }),
    server.request('words', { top }),
  ]);
  const terms = lists.flat().map(({ term }) => term);
  return [...new Set(first ? [first, ...terms] : terms)].map(item);
}

async function termAtCursor(server: Server): Promise<string | null> {
  const at = cursor();
  return at ? server.request('termAt', at) : null;
}

/** Where the active editor's selection starts. */
export function cursor():
  { uri: string; position: { line: number; character: number } } | undefined {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return undefined;
  const { line, character } = editor.selection.start;
  return { uri: editor.document.uri.toString(), position: { line, character } };
}
