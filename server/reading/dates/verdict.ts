import * as l10n from '@vscode/l10n';
import type { Meeting } from '../types';
import type { Clue } from './path';

/** The date that a clue gives, and what the user should know about it. */
export interface Verdict extends Pick<Meeting, 'date' | 'dateSource'> {
  doubt?: string;
}

export function verdictOn(clue: Clue | undefined): Verdict {
  if (!clue) {
    const doubt = l10n.t(
      'No date was found, so this counts for annotation words only. Set its date, or put one in its name.',
    );
    return { date: null, dateSource: null, doubt };
  }
  if (clue.dayFirst) {
    const doubt = l10n.t(
      'The date is ambiguous: it could be {0} or {1}, as nothing shows the order of day and month. Set its date, or write the year first.',
      clue.date,
      clue.dayFirst,
    );
    return { date: null, dateSource: null, doubt };
  }
  const { date, source, monthOnly, ofCreation, disputedBy } = clue;
  let doubt: string | undefined;
  if (monthOnly) {
    doubt = l10n.t('Only the month was found, so {0} is used. Set its date to be exact.', date);
  } else if (ofCreation) {
    doubt = l10n.t(
      'Only the day on which it was written was found, so {0} is used. Set its date if that is wrong.',
      date,
    );
  } else if (disputedBy) {
    doubt = l10n.t(
      'This file has two dates: {0} is used, rather than {1}. Set its date if that is wrong.',
      date,
      disputedBy,
    );
  }
  return { date, dateSource: source, doubt };
}
