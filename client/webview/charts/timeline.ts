import * as Plot from '@observablehq/plot';
import * as l10n from '@vscode/l10n';
import type { Story } from '../../../server/protocol/results';
import type { MentionsRoute } from '../../../server/protocol/webview';
import { facts, formatSpan } from '../../facts';
import { formatCount, formatMentions } from '../format';
import { calendar, type Calendar } from './calendar';
import { linked, plot, stack, type Canvas } from './canvas';
import { fit, legend, textWidth } from './labels';
import { objectColour } from './palette';

const MARGIN = { marginLeft: 40, marginRight: 4, marginBottom: 26 };
const LINE = 16;
const PADDING = 5;
/** How many of a period's terms stand under its number. */
const TERMS = 3;

/** Mentions over time under the story's periods. Several stories share both scales. */
export function timelineChart(canvas: Canvas, stories: Story[]): SVGSVGElement {
  const dates = stories.flatMap(({ card }) => card.dates);
  const time = calendar(canvas, dates, innerWidth(canvas));
  if (!time) return stack(canvas, []);
  const peak = Math.max(
    ...stories.flatMap(({ card }) => time.bins(card.dates).map((bin) => bin.mentions)),
  );
  if (stories.length === 1)
    return storyChart(canvas, stories[0], { time, peak, height: 130, row: 0 });
  return stack(
    canvas,
    stories.flatMap((story, i) => [
      legend(canvas, [
        { label: story.card.term, colour: objectColour(canvas.palette, story.card.objectRank) },
      ]),
      storyChart(canvas, story, { time, peak, height: 70, row: i * (TERMS + 2) }),
    ]),
  );
}

interface Frame {
  time: Calendar;
  peak: number;
  /** Of the tallest bar. */
  height: number;
  /** The first of its rows of links. */
  row: number;
}

function innerWidth(canvas: Canvas): number {
  return canvas.width - MARGIN.marginLeft - MARGIN.marginRight;
}

function storyChart(canvas: Canvas, story: Story, frame: Frame): SVGSVGElement {
  const { time, peak, height } = frame;
  const { term, objectRank, dates } = story.card;
  const colour = objectColour(canvas.palette, objectRank);
  const bars = time.bins(dates).map((bin) => ({
    ...bin,
    row: frame.row + TERMS + 1,
    title: facts(formatSpan(bin.from, bin.to), formatMentions(bin.mentions)),
    target: { view: 'mentions', filter: { term, from: bin.from, to: bin.to } } as MentionsRoute,
  }));
  const bands = periodBands(canvas, story, time);
  // The periods' labels stand inside the frame, in room that is left above the tallest bar.
  const headroom = bands.length > 0 ? (TERMS + 1) * LINE + 2 * PADDING : PADDING;
  const perPixel = peak / height;
  const top = peak + headroom * perPixel;
  const labels = bands.flatMap(({ start, labels }) =>
    labels.map((label, line) => ({
      ...label,
      start,
      y: top - (PADDING + (line + 0.5) * LINE) * perPixel,
      row: frame.row + line,
      fill: line === 0 ? canvas.palette.muted : canvas.palette.text,
    })),
  );
  const period = { x1: 'start', x2: 'end', y1: 0 };
  const ticks = wholeTicks(peak);

  return plot(canvas, {
    ...MARGIN,
    marginTop: 2,
    height: height + headroom + MARGIN.marginBottom + 2,
    x: { type: 'utc', domain: time.domain },
    y: { domain: [0, top] },
    marks: [
      Plot.rect(bands, { ...period, y2: top, fill: colour, fillOpacity: 0.08, insetRight: 2 }),
      // The wash alone doesn't part the periods on a black background.
      Plot.ruleX(bands.slice(1), { x: 'start', dx: -1, stroke: colour, strokeOpacity: 0.4 }),
      Plot.gridY(ticks, { strokeOpacity: 0.1 }),
      Plot.axisY(ticks, {
        label: null,
        tickSize: 0,
        tickFormat: formatCount,
        fill: canvas.palette.muted,
      }),
      time.axis('bottom'),
      Plot.ruleY([0], { strokeOpacity: 0.35 }),
      Plot.rect(bars, {
        ...period,
        y2: ({ mentions }) => Math.max(mentions, 2 * perPixel),
        fill: colour,
        insetRight: 1,
      }),
      Plot.text(labels, {
        x: 'start',
        y: 'y',
        dx: PADDING,
        text: 'text',
        fill: 'fill',
        textAnchor: 'start',
        ...linked(canvas, labels),
      }),
      Plot.rect(bars, { ...period, y2: peak, fillOpacity: 0, ...linked(canvas, bars) }),
    ],
  });
}

interface Band {
  start: Date;
  end: Date;
  /** The period's number, then as many of its terms as can be read. */
  labels: { text: string; title: string; target: MentionsRoute }[];
}

/** Each period reaches to the start of the next, and the last to the end of the last bar. */
function periodBands(canvas: Canvas, { card, periods }: Story, time: Calendar): Band[] {
  const bins = time.bins(card.dates);
  const binOf = (date: string): (typeof bins)[0] | undefined => bins.find((bin) => date <= bin.to);
  // A period starts with its first bar, unless the period before has mentions in that bar too.
  const starts = periods.map(({ from }, i) => {
    const bin = binOf(from);
    return bin && (i === 0 || periods[i - 1].to < bin.from) ? bin.start : new Date(from);
  });
  const pixels = innerWidth(canvas) / (+time.domain[1] - +time.domain[0]);
  return periods.map(({ from, to, mentions, terms }, i) => {
    const start = starts[i];
    const end = starts.at(i + 1) ?? binOf(to)?.end ?? new Date(to);
    const room = (+(starts.at(i + 1) ?? time.domain[1]) - +start) * pixels - PADDING - 3;
    const filter = { term: card.term, from, to };
    const heading = {
      text: fit(String(i + 1), room + PADDING),
      title: facts(l10n.t('Period {0}', i + 1), formatSpan(from, to), formatMentions(mentions)),
      target: { view: 'mentions', filter } as const,
    };
    const marks = terms.slice(0, room < textWidth('語語語') ? 0 : TERMS).map((near) => ({
      text: fit(near, room),
      title: l10n.t('Mentions near {0}', near),
      target: { view: 'mentions', filter: { ...filter, near } } as const,
    }));
    return { start, end, labels: heading.text ? [heading, ...marks] : [] };
  });
}

/** 0 and up to three round counts. */
function wholeTicks(peak: number): number[] {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(peak / 3)));
  const step = [1, 2, 5, 10].map((n) => n * magnitude).find((n) => peak / n < 4)!;
  return Array.from({ length: Math.floor(peak / step) + 1 }, (_, i) => i * step);
}
