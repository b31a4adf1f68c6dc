import * as Plot from '@observablehq/plot';
import * as l10n from '@vscode/l10n';
import type { WordMap } from '../../../server/protocol/results';
import { facts } from '../../facts';
import { formatCount, formatScore } from '../format';
import { linked, sheet, type Canvas } from './canvas';
import { fit, textWidth } from './labels';
import { layOut, ROW_HEIGHT } from './map-layout';

const DOT = 7;

/** Annotation words, joined where they share passages and coloured by topic. */
export function mapChart(canvas: Canvas, { nodes, links }: WordMap): SVGSVGElement {
  const { palette } = canvas;
  const labels = nodes.map(({ term }) => fit(term, Math.min(180, canvas.width - 40)));
  const { height, boxes } = layOut(
    nodes.map(({ topic }, i) => ({ topic, width: textWidth(labels[i]) + 2 * DOT + 12 })),
    links,
    canvas.width,
  );
  // A word that is alone in its topic takes no colour from the topics that need one.
  const shared = nodes.filter((node) => nodes.some((n) => n !== node && n.topic === node.topic));
  const topics = [...new Set(shared.map(({ topic }) => topic))];
  const most = Math.max(...nodes.map(({ documents }) => documents));

  const words = nodes.map(({ term, topic, documents, cohesiveness }, i) => ({
    label: labels[i],
    x: boxes[i].left + DOT + 1,
    y: (boxes[i].row + 0.5) * ROW_HEIGHT,
    row: boxes[i].row,
    r: 2.5 + (DOT - 2.5) * Math.sqrt(documents / most),
    colour: palette.objects[topics.indexOf(topic) % palette.objects.length] ?? palette.neutral,
    title: facts(
      term,
      l10n.t('Cohesiveness {0}', formatScore(cohesiveness, 1)),
      l10n.t('{0} documents', formatCount(documents)),
    ),
    target: { view: 'story' as const, terms: [term] },
  }));
  const lines = links.map(({ source, target, weight }) => {
    const [a, b] = [words[source], words[target]];
    const within = nodes[source].topic === nodes[target].topic;
    const [colour, opacity] = within ? [a.colour, 0.55] : [palette.neutral, 0.16];
    return { x1: a.x, y1: a.y, x2: b.x, y2: b.y, colour, opacity, width: 0.8 + 2.5 * weight };
  });

  return sheet(canvas, height, [
    Plot.link(lines, {
      x1: 'x1',
      y1: 'y1',
      x2: 'x2',
      y2: 'y2',
      stroke: 'colour',
      strokeWidth: 'width',
      strokeOpacity: { value: 'opacity', scale: null },
    }),
    Plot.dot(words, { x: 'x', y: 'y', r: 'r', fill: 'colour', stroke: palette.background }),
    Plot.text(words, {
      x: ({ x, r }) => x + r + 3,
      y: 'y',
      text: 'label',
      textAnchor: 'start',
      fill: palette.text,
      stroke: palette.background,
      strokeWidth: 4,
      ...linked(canvas, words),
    }),
  ]);
}
