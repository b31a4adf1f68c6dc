import * as l10n from '@vscode/l10n';
import type { IsoDate } from '../../server/protocol/dates';
import type { Method } from '../../server/protocol/evaluation';
import type { Place } from '../../server/protocol/results';
import type { Scope } from '../../server/protocol/settings';
import { describeScope } from '../facts';

/** English and Japanese write numbers alike. */
const COUNT = new Intl.NumberFormat('en');

export function formatCount(count: number): string {
  return COUNT.format(count);
}

export function formatScore(score: number | null, digits = 3): string {
  return score === null ? '–' : score.toFixed(digits);
}

export function formatMentions(count: number): string {
  return count === 1 ? l10n.t('1 mention') : l10n.t('{0} mentions', formatCount(count));
}

export function formatDate(date: IsoDate | null): string {
  return date ?? l10n.t('No date');
}

export function formatPlace({ path, line }: Place): string {
  return `${path}:${line + 1}`;
}

export function formatScope(scope: Scope): string {
  return describeScope(scope) || l10n.t('Whole folder');
}

export function methodName(method: Method): string {
  return {
    smr: l10n.t('SMR without clusters'),
    clusters: l10n.t('SMR with clusters'),
    default: l10n.t('Default ranking'),
  }[method];
}
