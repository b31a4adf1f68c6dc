import path from 'node:path';
import * as vscode from 'vscode';
import type { DateSource, FileRow, LeftOut, Problem } from '../../server/protocol/results';
import type { Server } from '../server';
import { facts } from '../facts';
import { count } from '../text';
import { openCommand } from './mentions';
import type { Row } from './tree';

const LEFT_OUT = 200;
/** Past this many files, a year is divided into months. */
const FILES_A_YEAR = 120;

/** The Documents tree: what went wrong, what was read and how, and what was left out. */
export async function documentRows(server: Server): Promise<Row[]> {
  if (!server.status?.corpus && !server.status?.problems) return [];
  const [{ files, problems }, leftOut] = await Promise.all([
    server.request('documents', {}),
    server.request('leftOut', { top: LEFT_OUT }),
  ]);
  const years = dateGroups(files, 'YYYY'.length);
  return [
    ...(problems.length > 0 ? [problemsRow(problems)] : []),
    ...years.map((year) => ({ ...year, expanded: years.length === 1 })),
    ...(leftOut.length > 0 ? [leftOutRow(leftOut)] : []),
  ];
}

/** Groups files, which come in order of date, by the first digits of that date. */
function dateGroups(files: FileRow[], digits: number): Row[] {
  const groups = new Map<string | undefined, FileRow[]>();
  for (const file of files) {
    const period = file.date?.slice(0, digits);
    if (!groups.get(period)?.push(file)) groups.set(period, [file]);
  }
  return [...groups].map(([period, members]) => ({
    key: period ?? 'undated',
    label: period ?? vscode.l10n.t('Undated'),
    description:
      members.length === 1
        ? vscode.l10n.t('1 file')
        : vscode.l10n.t('{0} files', count(members.length)),
    iconPath: new vscode.ThemeIcon('calendar'),
    children: () =>
      period?.length === 'YYYY'.length && members.length > FILES_A_YEAR
        ? dateGroups(members, 'YYYY-MM'.length)
        : members.map(fileRow),
  }));
}

function fileRow(file: FileRow): Row {
  const name = path.posix.basename(file.path);
  const source = file.dateSource && dateSourceName(file.dateSource);
  const meetings = file.meetings > 1 && vscode.l10n.t('{0} meetings', count(file.meetings));
  return {
    ...fileLink(file.path),
    label: file.date ?? name,
    description: facts(file.date && name, source, meetings),
    tooltip: [file.path, facts(file.date, source, meetings), file.speakers.slice(0, 30).join(', ')]
      .filter(Boolean)
      .join('\n'),
    iconPath: new vscode.ThemeIcon('file'),
    contextValue: 'file',
    children: file.speakers.length > 0 ? () => file.speakers.map(speakerRow) : undefined,
  };
}

function speakerRow(speaker: string): Row {
  const iconPath = new vscode.ThemeIcon('person');
  return { key: speaker, speaker, label: speaker, iconPath, contextValue: 'speaker' };
}

function dateSourceName(source: DateSource): string {
  return {
    user: vscode.l10n.t('date set by you'),
    'front-matter': vscode.l10n.t('date from front matter'),
    header: vscode.l10n.t('date from the header'),
    heading: vscode.l10n.t('date from a heading'),
    name: vscode.l10n.t('date from the file name'),
    path: vscode.l10n.t('date from the path'),
    record: vscode.l10n.t('dates from its records'),
  }[source];
}

function problemsRow(problems: Problem[]): Row {
  const icons = { skipped: 'circle-slash', undated: 'calendar', partial: 'warning' };
  const colour = new vscode.ThemeColor('list.warningForeground');
  return {
    key: 'problems',
    label: vscode.l10n.t('Problems'),
    description: count(problems.length),
    iconPath: new vscode.ThemeIcon('warning', colour),
    children: () =>
      problems.map((problem) => ({
        ...fileLink(problem.path),
        label: path.posix.basename(problem.path),
        description: problem.message,
        tooltip: `${problem.path}\n${problem.message}`,
        iconPath: new vscode.ThemeIcon(icons[problem.kind], colour),
        contextValue: `problem ${problem.kind}`,
        // What could not be read may be a pipe, or gigabytes long.
        ...(problem.kind === 'skipped' && { command: undefined }),
      })),
  };
}

function leftOutRow(leftOut: LeftOut[]): Row {
  const reasons = {
    'set-phrase': vscode.l10n.t('set phrase'),
    duplicate: vscode.l10n.t('duplicate'),
  };
  return {
    key: 'left out',
    label: vscode.l10n.t('Left out of scoring'),
    description: vscode.l10n.t('set phrases and duplicates'),
    tooltip: vscode.l10n.t('The commonest repeated texts. Mentions inside them are still found.'),
    iconPath: new vscode.ThemeIcon('eye-closed'),
    children: () =>
      leftOut.map((entry) => ({
        key: entry.text,
        label: `${count(entry.count)}× ${entry.text.replace(/\s+/g, ' ')}`,
        description: reasons[entry.reason],
        tooltip: `${entry.text}\n${facts(reasons[entry.reason], entry.path)}`,
        command: openCommand(entry),
      })),
  };
}

function fileLink(path: string): Row {
  return { key: path, path, command: openCommand({ path, line: 0, character: 0, length: 0 }) };
}
