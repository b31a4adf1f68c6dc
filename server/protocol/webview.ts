// Messages between a webview and the extension, which relays its requests to the server.
import type { Listing } from './concordance';
import type { EvaluationRequests } from './evaluation';
import type { TableSource, Translation } from './export';
import type { Queries } from './queries';
import type { Place, Status } from './results';

export const EVALUATION_TABS = ['agreement', 'chance', 'grading', 'grades'] as const;
export type EvaluationTab = (typeof EVALUATION_TABS)[number];

export interface StoryRoute {
  view: 'story';
  /** Several are compared. */
  terms: string[];
}

export interface MentionsRoute extends Listing {
  view: 'mentions';
}

export interface EvaluationRoute {
  view: 'evaluation';
  tab: EvaluationTab;
  /** Offers a new round even if there is one to go on with. */
  newRound?: boolean;
}

/** What a panel shows. There is one panel for each `view`. */
export type Route = StoryRoute | MentionsRoute | EvaluationRoute | { view: 'overview' };

/** Where a link leads. */
export type Target = Route | { view: 'file'; place: Place; keepFocus?: boolean };

export type ImageFormat = 'svg' | 'png';

/** What the extension does for a webview itself. */
export interface EditorRequests {
  follow: (params: Target) => void;
  chooseTerm: (params: Record<string, never>) => string | undefined;
  changeScope: (params: { clear: boolean }) => void;
  openGradesFile: (params: Record<string, never>) => void;
  rememberGrader: (params: { grader: string }) => void;
  saveTable: (params: TableSource) => void;
  saveReport: (params: Record<string, never>) => void;
  /** The PNG is in base64. */
  saveChart: (params: { name: string } & Record<ImageFormat, string>) => void;
}

export type WebviewRequests = Queries & EvaluationRequests & EditorRequests;
export type WebviewRequest = keyof WebviewRequests;
export type WebviewParams<Name extends WebviewRequest> = Parameters<WebviewRequests[Name]>[0];
export type WebviewResult<Name extends WebviewRequest> = ReturnType<WebviewRequests[Name]>;

export type FromWebview =
  /** The page has loaded, which it does again when its panel is moved to another window. */
  | { type: 'ready' }
  | { type: 'request'; id: number; name: WebviewRequest; params: unknown }
  | { type: 'cancel'; id: number };

export type ToWebview =
  | { type: 'route'; route: Route }
  | { type: 'status'; status: Status }
  /** The grades file has changed, perhaps in another window. */
  | { type: 'grades' }
  | { type: 'answer'; id: number; result?: unknown; error?: string };

/** Stands in the page as JSON, so that the first requests need no round trip. */
export interface WebviewStart {
  route: Route;
  status?: Status;
  translation: Translation;
  grader: string;
}

/** What VS Code keeps of a panel over a reload. */
export interface WebviewState {
  route: Route;
  [choice: string]: unknown;
}

/** The page of a panel or a report. `policy` lists what it may load; the rest is refused. */
export function pageHtml(
  start: object,
  markup: Record<'policy' | 'head' | 'body', string>,
): string {
  // Without a `<`, no text in the data can end its element.
  const json = JSON.stringify(start).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${markup.policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${markup.head}
</head>
<body>
<div id="root"></div>
<script type="application/json" id="start">${json}</script>
${markup.body}
</body>
</html>
`;
}
