import * as vscode from 'vscode';
import { LINKED_COMMANDS } from '../../server/protocol/lsp';
import type { MentionFilter } from '../../server/protocol/queries';
import type { DateCount, Mention, Place } from '../../server/protocol/results';
import type { Server } from '../server';
import { facts } from '../facts';
import { count, mentionCount } from '../text';
import type { Row } from './tree';

/** The Mentions view takes over past this many on one date. */
const MAX_MENTIONS = 200;

/** A term's row: a click shows its story, and it opens into its dates. */
export function termRow(server: Server, term: string): Row {
  return {
    key: term,
    term,
    label: term,
    contextValue: 'term',
    command: {
      command: LINKED_COMMANDS.story,
      title: vscode.l10n.t('Show Story'),
      arguments: [term, { preserveFocus: true }],
    },
    children: () => termDates(server, term),
  };
}

export async function termDates(server: Server, term: string): Promise<Row[]> {
  const card = await server.request('card', { term });
  return dateRows(server, { term }, card?.dates ?? []);
}

export function dateRows(server: Server, filter: MentionFilter, dates: DateCount[]): Row[] {
  return dates.map(({ date, mentions }) => ({
    key: date ?? 'undated',
    label: date ?? vscode.l10n.t('Undated'),
    description: mentionCount(mentions),
    iconPath: new vscode.ThemeIcon('calendar'),
    children: () => mentionRows(server, { ...filter, date }),
  }));
}

export function openCommand({ path, line, character, length }: Place): vscode.Command {
  const place: Place = { path, line, character, length };
  return { command: 'keii.openPlace', title: vscode.l10n.t('Open'), arguments: [place] };
}

async function mentionRows(server: Server, filter: MentionFilter): Promise<Row[]> {
  const mentions = await server.request('mentions', { ...filter, limit: MAX_MENTIONS + 1 });
  const rows = mentions.slice(0, MAX_MENTIONS).map(mentionRow);
  if (mentions.length > MAX_MENTIONS) {
    const title = vscode.l10n.t('More than {0}: show all mentions', count(MAX_MENTIONS));
    const command = { command: LINKED_COMMANDS.mentions, title, arguments: [filter.term] };
    rows.push({ key: 'more', label: title, command });
  }
  return rows;
}

function mentionRow(mention: Mention): Row {
  const [before, text, after] = [mention.before, mention.text, mention.after].map((part) =>
    part.replace(/\s+/g, ' '),
  );
  const lead = shortLead(before.trimStart());
  return {
    // Not the position, which every edit above it would move.
    key: mention.path,
    label: { label: lead + text + after, highlights: [[lead.length, lead.length + text.length]] },
    tooltip: `${before}${text}${after}\n${facts(mention.speaker, `${mention.path}:${mention.line + 1}`)}`,
    command: openCommand(mention),
  };
}

/** Little enough of what comes before that the term shows in a narrow side bar. */
function shortLead(before: string): string {
  const characters = [...before];
  const room = /[\u3000-\u9fff]/.test(before) ? 5 : 10;
  return characters.length > room ? `…${characters.slice(-room).join('')}` : before;
}
