// The sections of the overview, shared by its panel and the report page.
import * as l10n from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import type { CorpusSummary, OverviewRow, WordMap } from '../../../server/protocol/results';
import { facts, formatSpan } from '../../facts';
import { formatCount } from '../format';
import { Section } from './section';

export function describeCorpus({ files, documents, terms, from, to }: CorpusSummary): string {
  return facts(
    formatSpan(from, to),
    files === 1 ? l10n.t('1 file') : l10n.t('{0} files', formatCount(files)),
    l10n.t('{0} documents', formatCount(documents)),
    l10n.t('{0} distinct words', formatCount(terms)),
  );
}

interface Extras {
  tools?: ComponentChildren;
  /** Shown when there is nothing to draw. */
  children?: ComponentChildren;
}

export function Objects({ rows, tools, children }: { rows: OverviewRow[] } & Extras): VNode {
  const title = l10n.t('What was worked on, and when');
  if (rows.length === 0) return <Section title={title}>{children}</Section>;
  return (
    <Section
      title={title}
      hint={l10n.t(
        'The top objects, with their mentions over time and in all. Each row has its own scale. A name leads to its story.',
      )}
      chart={{ kind: 'overview', rows }}
      table={{ name: 'timelines', top: rows.length }}
      tools={tools}
    />
  );
}

export function Words({ map, tools, children }: { map?: WordMap } & Extras): VNode {
  const title = l10n.t('What the folder is about');
  if (!map?.nodes.length) return <Section title={title}>{children}</Section>;
  return (
    <Section
      title={title}
      hint={l10n.t(
        'The top annotation words. Lines join words that share passages, and the words of a topic share a colour.',
      )}
      chart={{ kind: 'map', map }}
      table={{ name: 'topics', top: map.nodes.length }}
      tools={tools}
    />
  );
}
