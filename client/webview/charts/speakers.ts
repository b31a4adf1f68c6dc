import * as Plot from '@observablehq/plot';
import type { Story } from '../../../server/protocol/results';
import { facts } from '../../facts';
import { formatCount, formatMentions } from '../format';
import { linked, plot, type Canvas } from './canvas';
import { columnWidth, fit } from './labels';
import { objectColour } from './palette';

export const SHOWN_SPEAKERS = 10;

export function speakersChart(canvas: Canvas, { card, speakers }: Story): SVGSVGElement {
  const rows = speakers.slice(0, SHOWN_SPEAKERS).map(({ speaker, mentions }, row) => ({
    speaker,
    mentions,
    row,
    title: facts(speaker, formatMentions(mentions)),
    target: { view: 'mentions', filter: { term: card.term, speaker } } as const,
  }));
  const labelWidth = columnWidth(
    canvas,
    rows.map(({ speaker }) => speaker),
    0.5,
  );
  const marginLeft = labelWidth + 14;
  const { muted } = canvas.palette;
  return plot(canvas, {
    height: rows.length * 24 + 2,
    margin: 1,
    marginLeft,
    marginRight: 52,
    x: { axis: null },
    y: { type: 'band', axis: null, padding: 0 },
    marks: [
      Plot.barX(rows, {
        x: 'mentions',
        y: 'row',
        insetTop: 6,
        insetBottom: 6,
        fill: objectColour(canvas.palette, card.objectRank),
      }),
      Plot.text(rows, {
        y: 'row',
        text: ({ speaker }) => fit(speaker, labelWidth),
        frameAnchor: 'left',
        dx: 2 - marginLeft,
      }),
      Plot.text(rows, {
        x: 'mentions',
        y: 'row',
        text: ({ mentions }) => formatCount(mentions),
        textAnchor: 'start',
        dx: 6,
        fill: muted,
      }),
      Plot.barX(rows, {
        x: () => rows[0].mentions,
        y: 'row',
        insetLeft: 1 - marginLeft,
        insetRight: -51,
        fillOpacity: 0,
        ...linked(canvas, rows),
      }),
    ],
  });
}
