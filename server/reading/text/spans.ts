import type { Span, Utterance } from '../types';
import type { Gap } from './inline';
import { isSpace, type Line } from './lines';

/** Cuts the gaps out of lines that are given in order, and groups what is left by speaker. */
export class SpanCutter {
  private nextGap = 0;

  constructor(
    private readonly text: string,
    private readonly gaps: Gap[],
  ) {}

  utterances(lines: Line[]): Utterance[] {
    const utterances: Utterance[] = [{ speaker: null, record: false, spans: [] }];
    let current = utterances[0];
    for (const line of lines) {
      const { speaker } = line;
      if (speaker !== undefined && (speaker !== null || current.speaker !== null)) {
        current = { speaker, record: false, spans: [] };
        utterances.push(current);
      }
      if (!line.omitted) this.cut(line, current.spans);
    }
    return utterances.filter((utterance) => utterance.spans.length > 0);
  }

  /** Of lines that are one utterance. */
  spans(lines: Line[]): Span[] {
    const spans: Span[] = [];
    for (const line of lines) if (!line.omitted) this.cut(line, spans);
    // An array that has grown keeps room to spare, and a table has one for each row.
    return spans.slice();
  }

  private cut(line: Line, spans: Span[]): void {
    const { gaps, text } = this;
    const first = spans.length;
    let joins: Span['joins'] = line.kind === 'heading' ? 'heading' : (line.continues ?? 'sentence');
    let at = line.start;
    while (at < line.end) {
      while (gaps[this.nextGap]?.end <= at) this.nextGap++;
      const gap: Gap | undefined = gaps[this.nextGap];
      const stop = Math.min(gap?.start ?? Infinity, line.end);
      let start = at;
      let end = stop;
      while (start < end && isSpace(text.charCodeAt(start))) start++;
      while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
      if (start > at && joins === 'run') joins = 'word';
      if (start < end) {
        spans.push({ start, end, joins });
        joins = end < stop ? 'word' : 'run';
      }
      if (!gap || stop === line.end) break;
      if (spans.length > first && joins !== 'sentence' && gap.joins !== 'run') joins = gap.joins;
      at = gap.end;
    }
  }
}
