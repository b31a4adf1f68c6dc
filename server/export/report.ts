import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import * as l10n from '@vscode/l10n';
import { MAP_TOP, OVERVIEW_TOP, REPORT_STORIES, type Report } from '../protocol/export';
import type { Ask } from '../protocol/queries';
import type { OverviewRow } from '../protocol/results';
import { pageHtml } from '../protocol/webview';
import { assetPath } from '../support/assets';
import { shareableSettings } from './settings';

/** The workers cluster one term's mentions while this thread prepares the next. */
const STORIES_AT_ONCE = 3;

export interface ReportPlan extends Pick<Report, 'title' | 'translation' | 'settings'> {
  /** How many of the top objects have their story told. */
  stories?: number;
}

/** One HTML page that needs no other file, and that its own policy keeps off the network. */
export async function exportReport(ask: Ask, plan: ReportPlan): Promise<string> {
  const [report, script, style] = await Promise.all([
    gather(ask, plan),
    readFile(assetPath('report.js'), 'utf8'),
    readFile(assetPath('report.css'), 'utf8'),
  ]);
  const advice = l10n.t('Open this report in a web browser, with JavaScript on.');
  return pageHtml(report, {
    policy: `script-src ${hashOf(script)}; style-src ${hashOf(style)}`,
    head: `<meta name="generator" content="Keii">\n<style>${style}</style>`,
    body: `<noscript>${advice}</noscript>\n<script>${script}</script>`,
  });
}

async function gather(ask: Ask, plan: ReportPlan): Promise<Report> {
  const { title, translation, stories: count = REPORT_STORIES } = plan;
  const overview = await ask('overview', { top: Math.max(OVERVIEW_TOP, count) });
  const tell = async ({ term }: OverviewRow): Promise<Report['stories']> => {
    const [storylines, story] = await Promise.all([
      ask('storylines', { term }),
      ask('story', { term }),
    ]);
    return story ? [{ story, storylines }] : [];
  };
  const stories = await Readable.from(overview.slice(0, count))
    .flatMap(tell, { concurrency: STORIES_AT_ONCE })
    .toArray();
  return {
    title,
    translation,
    settings: shareableSettings(plan.settings),
    status: await ask('status', {}),
    overview,
    map: await ask('wordMap', { top: MAP_TOP }),
    stories,
  };
}

function hashOf(content: string): string {
  return `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
}
