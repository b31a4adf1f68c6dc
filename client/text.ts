import * as vscode from 'vscode';

/**
 * Keeps a user's text as text where the editor would draw `$(icon)` or follow `[a](link)`: in
 * notifications, quick picks, the status bar and a view's message.
 */
export function literal(text: string): string {
  return text.replace(/([$\]])\(/g, '$1\u200b(');
}

export function count(value: number): string {
  return value.toLocaleString(vscode.env.language);
}

export function mentionCount(mentions: number): string {
  return mentions === 1
    ? vscode.l10n.t('1 mention')
    : vscode.l10n.t('{0} mentions', count(mentions));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
