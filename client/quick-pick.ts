import type * as vscode from 'vscode';

/** Shows a quick pick whose items change as the user types, and gives the chosen one. */
export async function choiceOf<Item extends vscode.QuickPickItem>(
  pick: vscode.QuickPick<Item>,
): Promise<Item | undefined> {
  pick.show();
  const choice = await new Promise<Item | undefined>((resolve) => {
    pick.onDidAccept(() => pick.selectedItems[0] && resolve(pick.selectedItems[0]));
    pick.onDidHide(() => resolve(undefined));
  });
  pick.dispose();
  return choice;
}
