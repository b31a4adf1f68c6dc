import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { OLDEST_FIRST } from '../../server/protocol/concordance';
import { MAP_TOP, OVERVIEW_TOP } from '../../server/protocol/export';
import type { QueryName, QueryParams } from '../../server/protocol/queries';
import {
  pageHtml,
  type FromWebview,
  type Route,
  type ToWebview,
  type WebviewStart,
} from '../../server/protocol/webview';
import type { Connection } from '../connection/connection';
import { translation, type Exports } from '../export';
import { literal, messageOf } from '../text';
import { answer, graderOf } from './requests';

export interface PanelServices {
  context: vscode.ExtensionContext;
  server: Connection;
  exports: Exports;
  show(route: Route): void;
}

export function viewTypeOf(view: Route['view']): string {
  return `keii.${view}`;
}

/** One webview, from its opening or restoring to its closing. */
export class Panel {
  private readonly running = new Map<number, vscode.CancellationTokenSource>();
  /** A route for a page that has not loaded yet, and so can't be told. */
  private queued: Route | undefined;
  /** Answers asked for while the editor was still making the page, each good for one use. */
  private readonly early = new Map<string, Promise<unknown>>();
  private loaded = false;
  private closed = false;

  constructor(
    readonly host: vscode.WebviewPanel,
    route: Route,
    private readonly services: PanelServices,
  ) {
    const { context, server } = services;
    const listeners = [
      host.webview.onDidReceiveMessage((message: FromWebview) => this.receive(message)),
      host.onDidChangeViewState(() => this.postStatus()),
      server.onStatus(() => this.postStatus()),
    ];
    host.onDidDispose(() => {
      this.closed = true;
      for (const listener of listeners) listener.dispose();
      for (const source of this.running.values()) source.cancel();
    });
    const dist = vscode.Uri.joinPath(context.extensionUri, 'dist');
    host.title = titleOf(route);
    host.iconPath = vscode.Uri.joinPath(context.extensionUri, 'media', 'icon.png');
    host.webview.options = { enableScripts: true, enableForms: true, localResourceRoots: [dist] };
    host.webview.html = pageOf(host.webview, dist, {
      route,
      status: server.status,
      translation: translation(),
      grader: graderOf(context),
    });
    server.start().catch((error) => server.log.warn(error));
    for (const [name, params] of server.status ? firstQuestions(route) : []) {
      const result = server.request(name, params);
      result.catch(() => undefined);
      this.early.set(this.keyOf(name, params), result);
    }
  }

  show(route: Route, preserveFocus: boolean): void {
    this.host.title = titleOf(route);
    if (this.loaded) this.post({ type: 'route', route });
    else this.queued = route;
    this.host.reveal(undefined, preserveFocus);
  }

  post(message: ToWebview): void {
    if (!this.closed) void this.host.webview.postMessage(message);
  }

  /** A hidden panel asks nothing again until it is shown. */
  private postStatus(): void {
    const { status } = this.services.server;
    if (status && this.host.visible) this.post({ type: 'status', status });
  }

  private receive(message: FromWebview): void {
    if (message.type === 'cancel') this.running.get(message.id)?.cancel();
    if (message.type === 'request') void this.respond(message);
    if (message.type === 'ready') {
      this.loaded = true;
      if (this.queued) this.post({ type: 'route', route: this.queued });
      this.queued = undefined;
      this.postStatus();
    }
  }

  private async respond({ id, name, params }: FromWebview & { type: 'request' }): Promise<void> {
    const source = new vscode.CancellationTokenSource();
    this.running.set(id, source);
    try {
      const key = this.early.size > 0 ? this.keyOf(name, params) : '';
      const early = this.early.get(key);
      this.early.delete(key);
      const result = await (early ?? answer(this.services, this.host, name, params, source.token));
      this.post({ type: 'answer', id, result });
    } catch (error) {
      this.post({ type: 'answer', id, error: messageOf(error) });
    } finally {
      this.running.delete(id);
      source.dispose();
    }
  }

  private keyOf(name: string, params: unknown): string {
    return JSON.stringify([name, params, this.services.server.status?.revision]);
  }
}

/** What the page will ask as soon as it has loaded. A wrong guess costs only time. */
function firstQuestions(route: Route): [QueryName, QueryParams<QueryName>][] {
  switch (route.view) {
    case 'story':
      return route.terms.map((term) => ['story', { term }]);
    case 'mentions':
      return [['concordance', { ...route, order: OLDEST_FIRST, page: 0 }]];
    case 'overview':
      return [
        ['overview', { top: OVERVIEW_TOP }],
        ['wordMap', { top: MAP_TOP }],
      ];
    case 'evaluation':
      return [];
  }
}

function titleOf(route: Route): string {
  switch (route.view) {
    case 'story':
      return vscode.l10n.t('Story: {0}', literal(route.terms.join(', ')));
    case 'mentions':
      return vscode.l10n.t('Mentions: {0}', literal(route.filter.term));
    case 'overview':
      return vscode.l10n.t('Keii Overview');
    case 'evaluation':
      return vscode.l10n.t('Keii Evaluation');
  }
}

function pageOf(webview: vscode.Webview, dist: vscode.Uri, start: WebviewStart): string {
  const nonce = randomUUID();
  const asset = (name: string): vscode.Uri => webview.asWebviewUri(vscode.Uri.joinPath(dist, name));
  return pageHtml(start, {
    // The icon font and a chart on its way to a PNG are data: URIs.
    policy: `script-src 'nonce-${nonce}'; style-src ${webview.cspSource}; font-src data:; img-src data:; form-action 'none'`,
    head: `<link rel="stylesheet" href="${asset('webview.css')}">`,
    body: `<script nonce="${nonce}" src="${asset('webview.js')}"></script>`,
  });
}
