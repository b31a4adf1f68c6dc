// On which dates, and in which documents, the scope mentions a term.
import { Skip } from '../../corpus/file';
import { isWhole } from '../../corpus/scope';
import type { DateCount } from '../../protocol/results';
import { memoized } from '../../support/memo';
import type { Analysis } from '../analysis';
import type { View } from '../view';
import { dateOf } from './hits';
import { type Family, membersOf } from './lookup';
import { labelMentions, NO_LABEL } from './sentence-index';

/** For each family: its mentions by date, also in text that is left out. */
export async function countByDate(view: View, families: Family[]): Promise<DateCount[][]> {
  const { dates, forEachMention } = await byDate(view);
  const counts = new Uint32Array(dates.length);
  const count = (date: number): void => void counts[date]++;
  return families.map((family) => {
    counts.fill(0);
    for (const term of membersOf(family)) forEachMention(term, count);
    const found: DateCount[] = [];
    dates.forEach((date, at) => counts[at] > 0 && found.push({ date, mentions: counts[at] }));
    return found;
  });
}

/** For each term: the documents that hold it, each as its number among all. */
export async function documentsHolding(view: View, terms: number[]): Promise<number[][]> {
  const forEachMention = await byDocument(view.analysis);
  return terms.map((term) => {
    const documents: number[] = [];
    let last = NO_LABEL;
    forEachMention(term, (document) => document !== last && documents.push((last = document)));
    return documents;
  });
}

/** Labels each sentence in the scope with the index of its date. */
const byDate = memoized(async ({ analysis, meetings }: View) => {
  const { scope, cut } = analysis.words;
  const days = [...new Set(meetings.map(({ meeting }) => meeting.day))];
  const indexOf = new Map(days.map((day, index) => [day, index]));
  const forEachMention = await labelMentions(analysis, (file, labels) => {
    for (const { day, firstSentence, endSentence } of analysis.files[file].entry.meetings) {
      labels.fill(indexOf.get(day)!, firstSentence, endSentence);
    }
    if (isWhole(scope)) return;
    const { skipped } = cut[file];
    for (let sentence = 0; sentence < labels.length; sentence++) {
      if (skipped[sentence] === Skip.OutOfScope) labels[sentence] = NO_LABEL;
    }
  });
  return { dates: days.map(dateOf), forEachMention };
});

/** Labels each scored sentence with a number for its document. */
const byDocument = memoized((analysis: Analysis) => {
  let next = 0;
  return labelMentions(analysis, (file, labels) => {
    const { firstSentence, endSentence, skipped } = analysis.words.cut[file];
    const first = next;
    for (let document = 0; document < firstSentence.length; document++) {
      for (let sentence = firstSentence[document]; sentence < endSentence[document]; sentence++) {
        if (!skipped[sentence]) labels[sentence] = first + document;
      }
    }
    next += firstSentence.length;
  });
});
