// Keii's own requests.
import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import { textOf } from '../corpus/entry';
import type { AskOptions } from '../engine/engine';
import { QUERY_NAMES } from '../engine/queries/answers';
import { marks, stepMention } from '../engine/queries/in-text';
import { describeModel, downloadModel } from '../engine/storylines/models';
import type { RequestName, RequestParams, RequestResult } from '../protocol/lsp';
import type { QueryName } from '../protocol/queries';
import { DEFAULT_SETTINGS } from '../protocol/settings';
import { absoluteOf, type Session } from './session';

type Handler<Name extends RequestName> = (
  params: RequestParams<Name>,
  options: AskOptions,
) => RequestResult<Name> | Promise<RequestResult<Name>> | undefined | void;

export function answerRequests(session: Session): void {
  for (const name of QUERY_NAMES) {
    listen(session, name, (params, options) => session.engine.ask(name, params, options));
  }
  for (const [name, handler] of Object.entries(handlers(session))) {
    listen(session, name as RequestName, handler as Handler<RequestName>);
  }
}

function handlers(session: Session): { [Name in Exclude<RequestName, QueryName>]: Handler<Name> } {
  const { engine, documents } = session;
  const { l10nBundle } = engine.options;
  return {
    open: ({ folders, settings }) => engine.open(folders, { ...DEFAULT_SETTINGS, ...settings }),
    rerun: () => engine.rerun(),
    cancel: () => engine.cancel(),
    setScope: (scope) => engine.setScope(scope),
    tuning: () => engine.tuningFile.tuning,
    tune: (edit) => engine.tune(edit),

    locate: ({ path }) => session.uriOf(path),
    pathOf: ({ uri }) => engine.pathOf(absoluteOf(uri) ?? ''),
    text: ({ uri }) => {
      const file = engine.fileAt(absoluteOf(uri) ?? '');
      return file && textOf(file.entry);
    },
    marks: ({ uri, version, top }) => {
      if (!engine.fileAt(absoluteOf(uri) ?? '')) return [];
      const shown = (documents.get(uri)?.version ?? version) === version && session.shown(uri);
      return shown ? marks(shown.view, shown.file, top) : null;
    },
    termAt: ({ uri, position }) => session.termAt(uri, position)?.name,
    stepMention: ({ uri, position, step }) => {
      const found = session.termAt(uri, position);
      return found && stepMention(found.view, found.file, found.token, step);
    },

    describeModel: ({ model }, options) => describeModel(model, { ...options, l10nBundle }),
    downloadModel: ({ offer, directory }, options) =>
      downloadModel(offer, directory, { ...options, l10nBundle }),

    grading: async (params) =>
      (await import('../engine/evaluation/grading')).loadGrading(engine.home, params),
    grade: async (params) =>
      (await import('../engine/evaluation/grading')).saveGrade(engine.home, params),
    startRound: async (plan, options) => {
      const { startRound } = await import('../engine/evaluation/round');
      const { home: folder, settings } = engine;
      return engine.underPresets(options, (askUnder) =>
        startRound({ folder, settings, askUnder }, plan),
      );
    },
    exportTable: async (params) =>
      (await import('../export/tables')).exportTable(engine.ask, params),
    exportReport: async (params) => {
      const { exportReport } = await import('../export/report');
      return exportReport(engine.ask, { ...params, settings: engine.settings });
    },
  };
}

function listen<Name extends RequestName>(
  session: Session,
  name: Name,
  handler: Handler<Name>,
): void {
  const respond = async (
    params: RequestParams<Name>,
    token: CancellationToken,
  ): Promise<unknown> => {
    const controller = new AbortController();
    const listener = token.onCancellationRequested(() => controller.abort());
    // A token that was cancelled while the request waited fires no event.
    if (token.isCancellationRequested) controller.abort();
    const options: AskOptions = {
      signal: controller.signal,
      onProgress: (progress) => session.notify('progress', { ...progress, request: name }),
    };
    try {
      return (await handler(params, options)) ?? null;
    } catch (error) {
      const { aborted } = controller.signal;
      const code = aborted ? LSPErrorCodes.RequestCancelled : LSPErrorCodes.RequestFailed;
      return new ResponseError(code, (error as Error).message);
    } finally {
      listener.dispose();
    }
  };
  session.connection.onRequest(`keii/${name}`, respond);
}
