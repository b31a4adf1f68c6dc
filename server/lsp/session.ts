import type { ClientCapabilities, Connection, TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { hasText } from '../corpus/entry';
import type { CorpusFile } from '../corpus/file';
import type { Position } from '../corpus/positions';
import type { Engine } from '../engine/engine';
import { tokenAt } from '../engine/queries/in-text';
import type { View } from '../engine/view';
import { type Notifications, TEXT_SCHEME } from '../protocol/lsp';

/** A file whose positions in the index are those in the editor. */
export interface ShownFile {
  view: View;
  file: CorpusFile;
}

/** What the server's features share, and the way between the editor's URIs and the engine's files. */
export class Session {
  constructor(
    readonly connection: Connection,
    readonly documents: TextDocuments<TextDocument>,
    readonly engine: Engine,
    readonly capabilities: ClientCapabilities,
  ) {}

  notify<Name extends keyof Notifications>(name: Name, params: Notifications[Name]): void {
    this.connection.sendNotification(`keii/${name}`, params).catch(() => {});
  }

  /** The URI to open for a result's path. */
  uriOf(path: string): string | undefined {
    const absolute = this.engine.absoluteOf(path);
    if (absolute === undefined) return undefined;
    const scheme = this.engine.fileAt(absolute)?.entry.extracted ? TEXT_SCHEME : 'file';
    // There the editor knows a file by its NFC name, and would take another for a second file.
    const name = process.platform === 'darwin' ? absolute.normalize() : absolute;
    return URI.file(name).with({ scheme }).toString();
  }

  /** Nothing while the index lags behind the editor, since every position could be wrong. */
  shown(uri: string): ShownFile | undefined {
    const { view } = this.engine;
    const absolute = absoluteOf(uri);
    const file = absolute === undefined ? undefined : this.engine.fileAt(absolute);
    if (!view || !file) return undefined;
    const text = this.documents.get(uri)?.getText();
    const isTextView = URI.parse(uri).scheme === TEXT_SCHEME;
    const matches =
      isTextView || (text === undefined ? !file.entry.extracted : hasText(file.entry, text));
    return matches ? { view, file } : undefined;
  }

  termAt(
    uri: string,
    position: Position,
  ): (ShownFile & { token: number; name: string }) | undefined {
    const shown = this.shown(uri);
    const token = shown && tokenAt(shown.file, position);
    if (!shown || token === undefined) return undefined;
    return { ...shown, token, name: shown.view.vocabulary.names[shown.file.terms[token]] };
  }
}

/** The path on disk of a file, or of the file behind a text view. */
export function absoluteOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  const isOurs = parsed.scheme === 'file' || parsed.scheme === TEXT_SCHEME;
  return isOurs ? parsed.with({ scheme: 'file' }).fsPath : undefined;
}
