import { speakerOf, type Entry, textOf } from '../../corpus/entry';
import { termEnd, termStart } from '../../corpus/file';
import { placeOf } from '../../corpus/positions';
import { toDay } from '../../protocol/dates';
import type { MentionFilter } from '../../protocol/queries';
import type { Mention } from '../../protocol/results';
import { startOf } from '../../support/arrays';
import { mapPaced } from '../../support/pace';
import { clusterOf } from '../storylines/clustered-objects';
import { hitsByStoryline } from '../storylines/storylines';
import type { Task } from '../task';
import type { View } from '../view';
import { dateOf, type Hit, hitsOf } from './hits';
import { lookUpFamily, membersOf } from './lookup';

/** How much of its sentence a mention shows on each side, in UTF-16 units. */
const CONTEXT = 80;

export async function mentions(view: View, filter: MentionFilter, task: Task): Promise<Mention[]> {
  const family = lookUpFamily(view, filter.term);
  if (!family) return [];
  const { storyline, cluster, limit } = filter;
  const hits =
    storyline === undefined
      ? hitsOf(view, membersOf(family))
      : ((await hitsByStoryline(view, family, task)).get(storyline) ?? []);
  const inCluster = (hit: Hit): boolean =>
    cluster === undefined ||
    (hit.file.terms[hit.token] === family.term && clusterOf(hit, task) === cluster);
  const chosen = hits.filter(inCluster).filter(matcher(view, filter)).slice(0, limit);
  return mapPaced(chosen, task.pace, (hit) => mentionOf(hit));
}

export function mentionOf({ file, token, sentence, day }: Hit, context = CONTEXT): Mention {
  const { entry } = file;
  const [from, to] = [termStart(file, token), termEnd(file, token)];
  const first = Math.max(entry.tokens.sentenceFrom[sentence], from - context);
  const last = Math.min(entry.tokens.sentenceTo[sentence], to + context);
  return {
    ...placeOf(entry, from, to),
    date: dateOf(day),
    speaker: speakerOf(entry, sentence),
    before: excerpt(entry, first, from),
    text: excerpt(entry, from, to),
    after: excerpt(entry, to, last),
  };
}

/** A stretch of text on one line, with no half of a character at either end. */
export function excerpt(entry: Entry, from: number, to: number): string {
  return textOf(entry, from, to)
    .replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '')
    .replace(/[\r\n]\s*/g, ' ');
}

/** The term ids of a mention's sentence. */
export function sentenceTerms({ file, sentence }: Hit): Int32Array {
  const { sentenceEnd } = file.entry.tokens;
  return file.terms.subarray(startOf(sentenceEnd, sentence), sentenceEnd[sentence]);
}

function matcher(
  view: View,
  { date, from, to, speaker, near }: MentionFilter,
): (hit: Hit) => boolean {
  const only = date && toDay(date);
  const [first, last] = [from ? toDay(from) : -Infinity, to ? toDay(to) : Infinity];
  const neighbour = near === undefined ? undefined : lookUpFamily(view, near);
  const neighbours = new Set(neighbour && membersOf(neighbour));
  return (hit) =>
    (only === undefined || hit.day === only) &&
    (hit.day === null ? !from && !to : hit.day >= first && hit.day <= last) &&
    (speaker === undefined || speakerOf(hit.file.entry, hit.sentence) === speaker) &&
    (near === undefined || sentenceTerms(hit).some((term) => neighbours.has(term)));
}
