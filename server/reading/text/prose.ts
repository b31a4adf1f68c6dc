import { verdictOn } from '../dates/verdict';
import type { Content } from '../types';
import { markBlocks } from './blocks';
import { omitClockLines, omitRoll } from './ceremony';
import { readHeader } from './header';
import { findGaps } from './inline';
import { splitLines, type Syntax } from './lines';
import { findSittings } from './meetings';
import { SpanCutter } from './spans';
import { markSpeakers } from './speakers';
import { markWrapping } from './wrapping';

/** Finds the meetings, turns and discussion in running text, whatever format it came from. */
export function readProse(original: string, syntax: Syntax, path: string): Content {
  const text = original.replaceAll('\u00a0', ' ');
  const lines = splitLines(text, syntax);
  markBlocks(text, lines, syntax);
  const header = readHeader(text, lines);
  const { people } = header;
  const isAssembly = markSpeakers(text, lines, people);
  const sittings = findSittings(path, lines, header);
  const cutter = new SpanCutter(text, findGaps(text, syntax));
  const doubts = new Set<string>();

  const meetings = sittings.map(({ first, clue }, index) => {
    const own = lines.slice(first, sittings[index + 1]?.first);
    if (isAssembly) omitRoll(text, own, people);
    omitClockLines(own);
    markWrapping(text, own);
    const { date, dateSource, doubt } = verdictOn(clue);
    if (doubt) doubts.add(doubt);
    const start = index === 0 ? 0 : own[0].from;
    return { date, dateSource, start, utterances: cutter.utterances(own) };
  });
  const problems = [...doubts].map((message) => ({ message, kind: 'undated' as const }));
  return { text: original, extracted: false, meetings, people: [...people], problems };
}
