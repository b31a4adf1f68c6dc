// What was read, who spoke, and what was left out.
import { Skip } from '../../corpus/file';
import { placeOf } from '../../corpus/positions';
import { sentenceKey } from '../../corpus/repeats';
import { holdsMeeting } from '../../corpus/scope';
import type { QueryParams, QueryResult } from '../../protocol/queries';
import type { FileRow, LeftOut } from '../../protocol/results';
import { largestFirst, tally } from '../../support/arrays';
import type { View } from '../view';
import { dateOf } from './hits';
import { excerpt } from './mentions';

const LONGEST_EXCERPT = 300;

/** Files are in order of date, undated last. */
export function documents(view: View): QueryResult<'documents'> {
  const { scope, cut } = view.analysis.words;
  const files = new Map<number, FileRow>();
  for (const { file, fileIndex, meeting } of view.meetings) {
    const { entry } = file;
    if (files.has(fileIndex) || !holdsMeeting(scope, entry, meeting)) continue;
    files.set(fileIndex, {
      path: entry.path,
      date: dateOf(meeting.day),
      dateSource: meeting.dateSource,
      speakers: entry.speakers,
      documents: cut[fileIndex].meeting.length,
      meetings: entry.meetings.length,
    });
  }
  return { files: [...files.values()], problems: view.problems };
}

export function speakers({ analysis }: View): QueryResult<'speakers'> {
  const counts = new Map<string, number>();
  for (const { entry } of analysis.files) {
    for (const speaker of entry.speaker) if (speaker >= 0) tally(counts, entry.speakers[speaker]);
  }
  return largestFirst(counts).map(([speaker, utterances]) => ({ speaker, utterances }));
}

export function leftOut(view: View, { top }: QueryParams<'leftOut'>): LeftOut[] {
  const counts = new Map<number, number>();
  const describe = new Map<number, () => Omit<LeftOut, 'count'>>();
  for (const { file, fileIndex, meeting } of view.meetings) {
    const { skipped } = view.analysis.words.cut[fileIndex];
    for (let sentence = meeting.firstSentence; sentence < meeting.endSentence; sentence++) {
      const skip = skipped[sentence];
      if (skip !== Skip.SetPhrase && skip !== Skip.Duplicate) continue;
      const key = sentenceKey(file, sentence);
      tally(counts, key);
      if (describe.has(key)) continue;
      describe.set(key, () => {
        const { entry } = file;
        const [from, to] = [entry.tokens.sentenceFrom[sentence], entry.tokens.sentenceTo[sentence]];
        const text = excerpt(entry, from, Math.min(to, from + LONGEST_EXCERPT));
        const reason = skip === Skip.SetPhrase ? 'set-phrase' : 'duplicate';
        return { reason, text, ...placeOf(entry, from, to) };
      });
    }
  }
  return largestFirst(counts)
    .slice(0, top)
    .map(([key, count]) => ({ count, ...describe.get(key)!() }));
}
