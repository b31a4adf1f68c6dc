import * as fc from 'fast-check';
import { DOMParser } from 'linkedom/worker';
import { describe, expect, it } from 'vitest';
import { drawChart } from '../../../client/webview/charts';
import { calendar } from '../../../client/webview/charts/calendar';
import { layOut } from '../../../client/webview/charts/map-layout';
import { PAPER_PALETTE } from '../../../client/webview/charts/palette';
import { renderSvg } from '../../../client/webview/render';
import manifest from '../../../package.json';
import { toIsoDate } from '../../../server/protocol/dates';
import { chartsOf, HOSTILE } from '../../fixtures/results';

const parseSvg = (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml');
const canvas = { document: parseSvg('<svg/>'), width: 800, palette: PAPER_PALETTE, span: null };

describe('charts', () => {
  it.each(chartsOf(HOSTILE))('keep hostile text as text: $kind', (chart) => {
    const origin = { scope: { speaker: HOSTILE[0] }, corpus: null };
    const svg = renderSvg(chart, origin, { language: 'en', bundle: {} });
    expect(svg).not.toMatch(/<(img|script|style|!--)|\p{Cc}|NaN|undefined|var\(/u);
    expect(svg).toContain('xmlns="http://www.w3.org/2000/svg"');
    const titles = [...parseSvg(svg).querySelectorAll('title')].map((t) => t.textContent).join();
    for (const text of HOSTILE.slice(0, -1)) expect(titles).toContain(text);
  });

  it('lead from each bar to the mentions of its calendar period', () => {
    const targets = [];
    drawChart({ ...canvas, link: (_, target) => targets.push(target) }, chartsOf(['橋梁'])[0]);
    expect(targets).toEqual([
      { view: 'story', terms: ['橋梁'] },
      ...[
        ['2020-01-01', '2020-01-31'],
        ['2021-06-01', '2021-06-30'],
        ['2023-12-01', '2023-12-31'],
      ].map(([from, to]) => ({ view: 'mentions', filter: { term: '橋梁', from, to } })),
    ]);
  });

  it('put every date into the bar that holds it, at any width', async () => {
    const days = fc.uniqueArray(fc.integer({ min: -9000, max: 30000 }), { minLength: 1 });
    await fc.assert(
      fc.property(days, fc.integer({ min: 1, max: 2000 }), (values, width) => {
        const counts = values.map((day) => ({ date: toIsoDate(day), mentions: 1 }));
        const time = calendar(canvas, counts, width);
        const bins = time.bins(counts);
        expect(bins.reduce((sum, bin) => sum + bin.mentions, 0)).toBe(values.length);
        for (const { from, to, start, end, mentions } of bins) {
          expect(counts.filter(({ date }) => from <= date && date <= to)).toHaveLength(mentions);
          expect(start >= time.domain[0] && end <= time.domain[1]).toBe(true);
        }
      }),
      { seed: 1 },
    );
  });

  it('lay out the map with no label over another or outside', async () => {
    const word = fc.record({ width: fc.integer({ min: 30, max: 200 }), topic: fc.nat(5) });
    await fc.assert(
      fc.property(
        fc.array(word, { maxLength: 40, size: 'max' }),
        fc.integer({ min: 200, max: 1200 }),
        (words, width) => {
          const { boxes } = layOut(words, [], width);
          boxes.forEach((a, i) => {
            expect(a.left >= 0 && a.right <= width + 1e-6).toBe(true);
            const shared = boxes
              .slice(0, i)
              .filter((b) => b.row === a.row)
              .map((b) => Math.min(a.right, b.right) - Math.max(a.left, b.left));
            expect(Math.max(0, ...shared)).toBeLessThan(1e-6);
          });
        },
      ),
      { seed: 1, numRuns: 20 },
    );
  });

  it('give objects on paper the colours of the light themes', () => {
    const objects = manifest.contributes.colors.filter(({ id }) => /object\d/.test(id));
    expect(PAPER_PALETTE.objects).toEqual(objects.map(({ defaults }) => defaults.light));
  });
});
