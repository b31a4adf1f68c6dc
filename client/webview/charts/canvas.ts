import * as Plot from '@observablehq/plot';
import type { Origin } from '../../../server/protocol/export';
import type { Target } from '../../../server/protocol/webview';
import type { Palette } from './palette';

export const FONT_SIZE = 12;
export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** Where a chart is drawn: in a panel, on the report page, or into a file. */
export interface Canvas {
  document: Document;
  width: number;
  palette: Palette;
  /** The first and last dates of the documents. */
  span: Origin['corpus'];
  /** Makes a shape lead somewhere. The arrow keys move within and between rows. */
  link?(shape: SVGElement, target: Target, row: number): void;
}

/** `Plot.plot` with colours given outright, and without the `<style>` that a strict CSP refuses. */
export function plot(canvas: Canvas, options: Plot.PlotOptions): SVGSVGElement {
  const { document, width } = canvas;
  const svg = Plot.plot({ document, width, color: { type: 'identity' }, ...options });
  svg.querySelector('style')?.remove();
  svg.setAttribute('font-size', String(FONT_SIZE));
  svg.removeAttribute('font-family');
  // As an image it would hide its links from a screen reader.
  svg.setAttribute('role', 'none');
  // Plot names each group after its kind of mark, which tells a screen reader nothing.
  for (const group of svg.querySelectorAll('g[aria-label]')) {
    group.removeAttribute('aria-label');
    if (!group.querySelector('title')) group.setAttribute('aria-hidden', 'true');
  }
  return svg as SVGSVGElement;
}

/** What a shape says when it is pointed at or read aloud, and where it leads. */
export interface Linked {
  title: string;
  target?: Target;
  row: number;
}

/** Options for a mark that has one shape for each item. */
export function linked(canvas: Canvas, items: Linked[]): Plot.MarkOptions {
  return {
    title: 'title',
    render: (index, scales, values, dimensions, context, next) => {
      const group = next!(index, scales, values, dimensions, context);
      [...(group?.children ?? [])].forEach((shape, i) => {
        const { target, row } = items[index[i]];
        if (target) canvas.link?.(shape as SVGElement, target, row);
      });
      return group;
    },
  };
}

/** Charts one below another, as one. */
export function stack(canvas: Canvas, charts: SVGSVGElement[]): SVGSVGElement {
  const svg = canvas.document.createElementNS(SVG_NAMESPACE, 'svg');
  let height = 0;
  for (const chart of charts) {
    chart.setAttribute('y', String(height));
    // Clipping each part would take most of the time that a PNG needs.
    chart.setAttribute('overflow', 'visible');
    height += Number(chart.getAttribute('height'));
    svg.append(chart);
  }
  svg.setAttribute('role', 'none');
  svg.setAttribute('width', String(canvas.width));
  svg.setAttribute('height', String(height));
  svg.setAttribute('viewBox', `0 0 ${canvas.width} ${height}`);
  return svg;
}

/** A surface whose x and y are pixels from its top left corner. */
export function sheet(canvas: Canvas, height: number, marks: Plot.Markish[]): SVGSVGElement {
  const pixels = { type: 'identity', axis: null } as const;
  return plot(canvas, { height, margin: 0, x: pixels, y: pixels, r: { type: 'identity' }, marks });
}
