import * as l10n from '@vscode/l10n';
import { type CodeLens, CodeLensRefreshRequest } from 'vscode-languageserver';
import { positionAt } from '../corpus/positions';
import { meetingDigests } from '../engine/queries/trends';
import { LINKED_COMMANDS } from '../protocol/lsp';
import type { Session } from './session';

/** A lens names this many terms. A click offers more. */
const TERMS = { words: 6, new: 4, back: 4, offered: 30 };
/** Meetings in one file that get lenses. */
const MAX_MEETINGS = 200;

/** Puts a meeting's annotation words above it, and what is new in it or back after a gap. */
export function provideCodeLenses(session: Session): void {
  const { connection, engine, capabilities } = session;
  connection.onCodeLens(({ textDocument }) => {
    const shown = session.shown(textDocument.uri);
    if (!shown || shown.file.entry.records) return [];
    const { view, file } = shown;
    return meetingDigests(view, file, MAX_MEETINGS).flatMap(({ words, trends }, meeting) => {
      const ofKind = (kind: string): string[] =>
        trends.filter((trend) => trend.kind === kind).map(({ term }) => term);
      const position = positionAt(file.entry, file.entry.meetings[meeting].start);
      const lens = (
        terms: string[],
        named: number,
        title: (list: string) => string,
      ): CodeLens[] => {
        if (terms.length === 0) return [];
        const command = {
          // A zero-width space keeps "$(name)" in a term from becoming an icon.
          title: title(terms.slice(0, named).join(' · ').replaceAll('$(', '$\u200b(')),
          command: LINKED_COMMANDS.chooseStory,
          arguments: [terms.slice(0, TERMS.offered)],
        };
        return [{ range: { start: position, end: position }, command }];
      };
      return [
        ...lens(words, TERMS.words, (list) => list),
        ...lens(ofKind('new'), TERMS.new, (list) => l10n.t('New: {0}', list)),
        ...lens(ofKind('back'), TERMS.back, (list) => l10n.t('Back: {0}', list)),
      ];
    });
  });

  if (capabilities.workspace?.codeLens?.refreshSupport) {
    engine.on('status', ({ hasWords }) => {
      if (hasWords) connection.sendRequest(CodeLensRefreshRequest.type).catch(() => {});
    });
  }
}
