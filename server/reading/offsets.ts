import type { Pieces } from './formats/messages';
import type { Content, Span } from './types';

/** Moves what was read from an extracted text back to where its words stand in the source. */
export function inSource(content: Content, source: string, pieces: Pieces): Content {
  const { inText, inSource, lengths } = pieces;
  let first = 0;
  /** Offsets are asked for in order, so the search only ever moves on. */
  const seek = (offset: number): void => {
    while (inText[first] + lengths[first] <= offset) first++;
  };
  const moveSpans = (spans: Span[]): Span[] => {
    const moved: Span[] = [];
    for (const span of spans) {
      seek(span.start);
      let reached: number | undefined;
      for (let at = first; inText[at] < span.end; at++) {
        const start = Math.max(span.start, inText[at]);
        const end = Math.min(span.end, inText[at] + lengths[at]);
        if (start === end) continue;
        const shift = inSource[at] - inText[at];
        const joins = reached === undefined ? span.joins : reached === start ? 'run' : 'word';
        moved.push({ start: start + shift, end: end + shift, joins });
        reached = end;
      }
    }
    return moved.slice();
  };
  const meetings = content.meetings.map((meeting, index) => {
    seek(meeting.start);
    const offset =
      (inSource[first] ?? source.length) + Math.max(0, meeting.start - inText[first] || 0);
    const utterances = meeting.utterances
      .map(({ speaker, record, spans }) => ({ speaker, record, spans: moveSpans(spans) }))
      .filter(({ spans }) => spans.length > 0);
    return { ...meeting, start: index === 0 ? 0 : offset, utterances };
  });
  return { ...content, text: source, extracted: false, meetings };
}
