// Where terms stand, by a scan of the token ids.
import { sentenceOf } from '../../corpus/entry';
import { type CorpusFile, type FileMeeting, Skip } from '../../corpus/file';
import { holdsMeeting } from '../../corpus/scope';
import { type Day, toIsoDate } from '../../protocol/dates';
import type { DateCount } from '../../protocol/results';
import { startOf } from '../../support/arrays';
import { Trait } from '../../terms/types';
import type { View } from '../view';

/** One mention of a term. */
export interface Hit {
  file: CorpusFile;
  fileIndex: number;
  token: number;
  sentence: number;
  day: Day | null;
}

/** The terms' mentions in the scope, also in text that is left out; oldest first, undated last. */
export function hitsOf(view: View, terms: Iterable<number>): Hit[] {
  const hits: Hit[] = [];
  scan(view, terms, (held, token) => hits.push(hitAt(held, token)));
  return hits;
}

/** The first mention of each term that has one. */
export function firstHits(view: View, terms: number[]): Map<number, Hit> {
  const first = new Map<number, Hit>();
  scan(view, terms, (held, token) => {
    if (!first.has(held.file.terms[token])) first.set(held.file.terms[token], hitAt(held, token));
  });
  return first;
}

/** Whether the mention counts for scores, rather than standing in text that is left out. */
export function isScored({ file, sentence }: Hit): boolean {
  return file.leftOut[sentence] === Skip.No;
}

export function dateCounts(byDay: Map<Day | null, number>): DateCount[] {
  return [...byDay].map(([day, mentions]) => ({ date: dateOf(day), mentions }));
}

export function dateOf(day: Day | null): string | null {
  return day === null ? null : toIsoDate(day);
}

function hitAt({ file, fileIndex, meeting }: FileMeeting, token: number): Hit {
  return { file, fileIndex, token, sentence: sentenceOf(file.entry, token), day: meeting.day };
}

function scan(
  view: View,
  wantedTerms: Iterable<number>,
  visit: (held: FileMeeting, token: number) => void,
): void {
  const { scope, cut } = view.analysis.words;
  // Shifted by one, so that a token that continues a phrase has a place too.
  const wanted = new Uint8Array(view.width + 1);
  for (const term of wantedTerms) wanted[term + 1] = 1;
  for (const held of view.meetings) {
    const { entry, terms } = held.file;
    if (!holdsMeeting(scope, entry, held.meeting)) continue;
    const { sentenceEnd, traits } = entry.tokens;
    const { skipped } = cut[held.fileIndex];
    const end = startOf(sentenceEnd, held.meeting.endSentence);
    let token = startOf(sentenceEnd, held.meeting.firstSentence);
    for (; (token = nextWanted(terms, wanted, token, end)) < end; token++) {
      if (!(traits[token] & Trait.Term)) continue;
      if (scope.speaker && skipped[sentenceOf(entry, token)] === Skip.OutOfScope) continue;
      visit(held, token);
    }
  }
}

/** Takes four tokens at a step, since nearly all are passed over. */
function nextWanted(terms: Int32Array, wanted: Uint8Array, token: number, end: number): number {
  for (; token + 4 <= end; token += 4) {
    const first = wanted[terms[token] + 1] | wanted[terms[token + 1] + 1];
    if (first | wanted[terms[token + 2] + 1] | wanted[terms[token + 3] + 1]) break;
  }
  while (token < end && !wanted[terms[token] + 1]) token++;
  return token;
}
