import * as Plot from '@observablehq/plot';
import * as l10n from '@vscode/l10n';
import { GRADES, type MethodResult } from '../../../server/protocol/evaluation';
import type { Agreement, Chance } from '../../../server/protocol/results';
import { facts } from '../../facts';
import { formatCount, methodName } from '../format';
import { plot, sheet, stack, type Canvas } from './canvas';
import { legend } from './labels';

const FRAME = { height: 300, marginTop: 28, marginLeft: 44, marginRight: 20, marginBottom: 42 };

/** A pair of rankings, with G(r) at index r − 1. */
export interface Curve {
  label: string;
  shares: number[];
}

export function agreementCurves(agreement: Agreement): Curve[] {
  return [
    { label: l10n.t('Cohesiveness and TF-IDF'), shares: agreement.cohesivenessTfidf },
    { label: l10n.t('Cohesiveness and BM25'), shares: agreement.cohesivenessBm25 },
    { label: l10n.t('TF-IDF and BM25'), shares: agreement.tfidfBm25 },
  ];
}

export function agreementChart(canvas: Canvas, agreement: Agreement): SVGSVGElement {
  const curves = agreementCurves(agreement).map((curve, i) => ({
    ...curve,
    colour: canvas.palette.objects[i],
  }));
  const chart = plot(canvas, {
    ...FRAME,
    x: {
      label: l10n.t('Rank r'),
      labelAnchor: 'center',
      labelArrow: false,
      labelOffset: 36,
      domain: [0, agreement.tfidfBm25.length],
      ticks: canvas.width / 110,
    },
    y: { label: 'G(r)', labelArrow: false, domain: [0, 1], ticks: 5, grid: true, tickSize: 0 },
    marks: curves.map(({ shares, colour }) =>
      Plot.lineY(shares, { x: (_, i) => i + 1, stroke: colour, strokeWidth: 1.8 }),
    ),
  });
  return stack(canvas, [legend(canvas, curves), chart]);
}

/** Two histograms. The square-root scale keeps the long, thin tail of real drift in sight. */
export function chanceChart(canvas: Canvas, { real, shuffled, threshold }: Chance): SVGSVGElement {
  const [blue, orange] = canvas.palette.objects;
  const highest = real.reduce((a, b) => Math.max(a, b), threshold + 1);
  // The threshold falls between two bars.
  const interval = threshold / 2 ** Math.round(Math.log2((50 * threshold) / (highest + 4)));
  const bins = { x: Plot.identity, interval };
  // The outline starts and ends in an empty bin, so that it closes.
  const sorted = shuffled.toSorted((a, b) => a - b);
  const domain: [number, number] = [
    (sorted.at(0) ?? 0) - 2 * interval,
    (sorted.at(-1) ?? 0) + interval,
  ];
  const chart = plot(canvas, {
    ...FRAME,
    x: {
      label: l10n.t('Drift'),
      labelAnchor: 'center',
      labelArrow: false,
      labelOffset: 36,
      ticks: canvas.width / 110,
    },
    y: {
      label: l10n.t('Terms (square-root scale)'),
      labelArrow: false,
      type: 'sqrt',
      ticks: 5,
      tickFormat: (count) => (Number.isInteger(count) ? formatCount(count) : ''),
      grid: true,
      tickSize: 0,
    },
    marks: [
      Plot.rectY(real, { ...Plot.binX({ y: 'count' }, bins), fill: blue, fillOpacity: 0.7 }),
      Plot.lineY(shuffled, {
        ...Plot.binX({ y: 'count', filter: null }, { ...bins, domain }),
        curve: 'step',
        stroke: orange,
        strokeWidth: 2,
      }),
      Plot.ruleX([threshold], { strokeDasharray: '4 3' }),
      Plot.text([threshold], {
        x: Plot.identity,
        text: () => l10n.t('Lowest to pass'),
        frameAnchor: 'top',
        textAnchor: 'start',
        dx: 6,
      }),
    ],
  });
  const series = [
    { label: l10n.t('Real dates'), colour: blue, opacity: 0.7 },
    { label: l10n.t('Shuffled dates'), colour: orange },
  ];
  return stack(canvas, [legend(canvas, series), chart]);
}

/** The share of each grade under each method, with the ungraded terms as a share of their own. */
export function gradesChart(canvas: Canvas, results: MethodResult[]): SVGSVGElement {
  const { objects, neutral } = canvas.palette;
  const kinds = [
    ...GRADES.toReversed().map((grade) => ({
      label: l10n.t('Grade {0}', grade),
      colour: grade === 0 ? objects[1] : objects[0],
      opacity: [0.8, 0.3, 0.6, 1][grade],
      count: (result: MethodResult) => result.counts[grade],
    })),
    {
      label: l10n.t('Ungraded'),
      colour: neutral,
      opacity: 0.2,
      count: (result: MethodResult) => result.ungraded,
    },
  ];
  const charts = results.map((result) => {
    let x2 = 0;
    const parts = kinds
      .filter((kind) => kind.count(result) > 0)
      .map((kind) => {
        const share = kind.count(result) / result.rows.length;
        const x1 = x2;
        x2 += share * canvas.width;
        const text = `${Math.round(100 * share)}%`;
        const title = facts(
          methodName(result.method),
          kind.label,
          formatCount(kind.count(result)),
          text,
        );
        return { ...kind, x1, x2, title, text: x2 - x1 > 30 ? text : '' };
      });
    return sheet(canvas, 62, [
      Plot.text([methodName(result.method)], { frameAnchor: 'top-left', dy: 4, fontWeight: 600 }),
      Plot.rect(parts, {
        x1: 'x1',
        x2: 'x2',
        y1: 22,
        y2: 38,
        insetRight: 2,
        fill: 'colour',
        opacity: { value: 'opacity', scale: null },
        title: 'title',
      }),
      Plot.text(parts, {
        x: 'x1',
        y: 48,
        text: 'text',
        textAnchor: 'start',
        fill: canvas.palette.muted,
      }),
    ]);
  });
  return stack(canvas, [legend(canvas, kinds), ...charts]);
}
