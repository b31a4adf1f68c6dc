import * as Plot from '@observablehq/plot';
import * as l10n from '@vscode/l10n';
import type { DateCount, OverviewRow, Storyline, TermCard } from '../../../server/protocol/results';
import type { MentionsRoute, Target } from '../../../server/protocol/webview';
import { facts, formatSpan } from '../../facts';
import { formatCount, formatMentions, formatScore } from '../format';
import { calendar } from './calendar';
import { linked, plot, stack, type Canvas } from './canvas';
import { columnWidth, fit } from './labels';
import { objectColour } from './palette';

const LANE_HEIGHT = 30;
const AXIS_HEIGHT = 22;
const GAP = 12;

/** The top objects as rows over time. */
export function overviewChart(canvas: Canvas, rows: OverviewRow[]): SVGSVGElement {
  const lanes = rows.map(({ term, dates }, i): Lane => ({
    label: term,
    title: facts(term, formatMentions(totalOf(dates))),
    colour: objectColour(canvas.palette, i + 1),
    dates,
    target: { view: 'story', terms: [term] },
    mentions: { view: 'mentions', filter: { term } },
  }));
  // The axis is the folder's, so that a row that has ended is seen to.
  const ends = [canvas.span?.from, canvas.span?.to].map((date) => ({ date: date ?? null }));
  return lanesChart(canvas, lanes, ends);
}

/** The separate efforts that one term belongs to, as rows over time. */
export function storylinesChart(
  canvas: Canvas,
  card: TermCard,
  storylines: Storyline[],
): SVGSVGElement {
  const lanes = storylines.map(({ id, label, smr, mentions, terms, dates }): Lane => {
    const route: MentionsRoute = {
      view: 'mentions',
      filter: { term: card.term },
      storyline: label,
    };
    const score = smr !== null && l10n.t('SMR {0}', formatScore(smr));
    return {
      label,
      title: facts(label, formatMentions(mentions), score, terms.join(', ')),
      colour: objectColour(canvas.palette, id < 0 ? null : card.objectRank),
      dates,
      target: route,
      mentions: route,
    };
  });
  return lanesChart(canvas, lanes, card.dates);
}

interface Lane {
  label: string;
  title: string;
  colour: string;
  dates: DateCount[];
  /** Where the label leads. */
  target: Target;
  /** Where a bar leads, once narrowed to its period. */
  mentions: MentionsRoute;
}

function totalOf(dates: DateCount[]): number {
  return dates.reduce((sum, { mentions }) => sum + mentions, 0);
}

/** The time axis also takes in the dates of `covering`. */
function lanesChart(
  canvas: Canvas,
  lanes: Lane[],
  covering: Pick<DateCount, 'date'>[],
): SVGSVGElement {
  const labelWidth = columnWidth(
    canvas,
    lanes.map(({ label }) => label),
    0.34,
  );
  const marginLeft = labelWidth + GAP + 2;
  const marginRight =
    columnWidth(
      canvas,
      lanes.map(({ dates }) => formatCount(totalOf(dates))),
      0.2,
    ) + GAP;
  const time = calendar(
    canvas,
    [...covering, ...lanes.flatMap(({ dates }) => dates)],
    canvas.width - marginLeft - marginRight,
  );
  if (!time) return stack(canvas, []);

  // A row runs from y = row down to its baseline at row + 1.
  const rows = lanes.map((lane, row) => ({
    ...lane,
    row,
    y: row + 0.65,
    bins: time.bins(lane.dates),
  }));
  const bars = rows.flatMap(({ label, colour, mentions: route, row, bins }) => {
    const peak = Math.max(...bins.map((bin) => bin.mentions));
    return bins.map(({ start, end, from, to, mentions }) => ({
      start,
      end,
      colour,
      row,
      base: row + 1,
      top: row + 1 - Math.max(0.06, (0.8 * mentions) / peak),
      title: facts(label, formatSpan(from, to), formatMentions(mentions)),
      target: { ...route, filter: { ...route.filter, from, to } },
    }));
  });
  const period = { x1: 'start', x2: 'end', y2: 'base' };

  // The top of a long chart is out of sight while its last rows are read.
  const long = lanes.length > 12;
  const marginBottom = long ? AXIS_HEIGHT : 4;

  return plot(canvas, {
    height: lanes.length * LANE_HEIGHT + AXIS_HEIGHT + marginBottom,
    marginTop: AXIS_HEIGHT,
    marginBottom,
    marginLeft,
    marginRight,
    x: { type: 'utc', domain: time.domain },
    y: { domain: [lanes.length, 0], axis: null },
    marks: [
      time.grid(),
      time.axis('top'),
      long ? time.axis('bottom') : null,
      Plot.ruleY(rows, { y: ({ row }) => row + 1, strokeOpacity: 0.12 }),
      Plot.rect(bars, { ...period, y1: 'top', fill: 'colour', insetRight: 1 }),
      Plot.text(rows, {
        y: 'y',
        text: ({ label }) => fit(label, labelWidth),
        frameAnchor: 'left',
        dx: 2 - marginLeft,
        ...linked(canvas, rows),
      }),
      Plot.text(rows, {
        y: 'y',
        text: ({ dates }) => formatCount(totalOf(dates)),
        frameAnchor: 'right',
        dx: marginRight - 1,
        fill: canvas.palette.muted,
      }),
      // A low bar is hard to hit, so the whole height of its row stands for it.
      Plot.rect(bars, { ...period, y1: 'row', fillOpacity: 0, ...linked(canvas, bars) }),
    ],
  });
}
