import * as l10n from '@vscode/l10n';
import { ABSENT } from '../../corpus/key-table';
import type { QueryParams } from '../../protocol/queries';
import type { TermCard } from '../../protocol/results';
import { Verdict } from '../../scores/subjects';
import { sum } from '../../support/arrays';
import type { View } from '../view';
import { type Family, lookUpFamily } from './lookup';
import { rankedObjects } from './objects';
import { countByDate } from './tallies';
import { wordRank, wordRow } from './words';

const SHOWN_COMPOUNDS = 12;

export async function card(view: View, { term }: QueryParams<'card'>): Promise<TermCard | null> {
  const family = lookUpFamily(view, term);
  const found = family && (await cardOf(view, family));
  return found && found.mentions > 0 ? found : null;
}

export async function cardOf(view: View, family: Family): Promise<TermCard> {
  const { name, term, compounds } = family;
  const [dates] = await countByDate(view, [family]);
  const object = view.analysis.objects?.byTerm.get(term);
  const ranks = {
    wordRank: wordRank(view, term),
    objectRank: rankedObjects(view).findIndex((ranked) => ranked.term === term) + 1 || null,
  };
  return {
    ...(term === ABSENT
      ? { term: name, cohesiveness: null, tfidf: 0, bm25: 0, documents: 0 }
      : wordRow(view, term)),
    ...ranks,
    smr: object?.smr ?? null,
    drift: object?.drift ?? null,
    mentions: sum(dates.map(({ mentions }) => mentions)),
    dates,
    unlisted: (ranks.wordRank ?? ranks.objectRank) ? null : whyUnlisted(view, term),
    compounds: compounds.slice(0, SHOWN_COMPOUNDS).map((other) => view.vocabulary.names[other]),
  };
}

function whyUnlisted({ analysis, ignored, people }: View, term: number): string {
  if (term === ABSENT) return l10n.t('It stands only inside longer terms.');
  if (ignored.has(term)) return l10n.t('You chose to ignore it.');
  if (people.has(term)) return l10n.t('You marked it as a person.');
  if (analysis.words.mentions[term] === 0) {
    return l10n.t('Here it stands only in set phrases, copies or longer terms.');
  }
  switch (analysis.basis.subjects?.verdicts[term]) {
    case Verdict.Person:
      return l10n.t('It names someone who takes part in these meetings.');
    case Verdict.General:
      return l10n.t('It is used as a general word, not as a subject.');
    case Verdict.Subject:
      return l10n.t('It is rarer in this part than in the folder as a whole.');
    default:
      return l10n.t('It is used too seldom to tell.');
  }
}
