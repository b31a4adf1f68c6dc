import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Concordance, OLDEST_FIRST } from '../../../server/protocol/concordance';
import { MENTION_COLUMNS } from '../../../server/protocol/export';
import type { MentionsRoute } from '../../../server/protocol/webview';
import { useAnswer } from '../answer';
import { formatSpan } from '../../facts';
import { formatCount, formatDate, formatMentions } from '../format';
import { navigate, request, useChoice, useLatest } from '../host';
import { Tool } from '../parts/controls';
import { Missing, Page } from '../parts/page';
import { MentionGrid } from './mention-grid';

export function MentionsView({ route }: { route: MentionsRoute }): VNode {
  const { term } = route.filter;
  const { status } = useLatest();
  const [order, setOrder] = useChoice('order', OLDEST_FIRST);
  const [page, setPage] = useState(0);
  // Another order or page is a new version of the same question, so the rows stay until it comes.
  const answer = useAnswer(
    [route.filter, route.storyline],
    (ask) => ask('concordance', { ...route, order, page }),
    JSON.stringify([status?.revision, route.typed, order, page]),
  );
  const list = answer.value;
  const save = async (): Promise<void> => {
    const { rows } = await request('concordance', { ...route, order });
    await request('saveTable', { name: `mentions-${term}`, rows, columns: MENTION_COLUMNS });
  };

  return (
    <Page
      fill
      title={term}
      tools={
        <>
          <Tool
            icon="graph"
            label={l10n.t('Story')}
            worded
            onClick={() => void request('follow', { view: 'story', terms: [term] })}
          />
          <Tool icon="table" label={l10n.t('Export Table…')} onClick={save} />
        </>
      }
    >
      <div class="filters">
        <input
          type="text"
          aria-label={l10n.t('Filter by word, speaker or date')}
          placeholder={l10n.t('Filter by word, speaker or date')}
          value={route.typed ?? ''}
          onInput={(event) => navigate({ ...route, typed: event.currentTarget.value })}
        />
        {narrowings(route).map(({ label, without }) => (
          <span class="chip removable">
            {label}
            <Tool
              icon="close"
              label={l10n.t('Remove {0}', label)}
              onClick={() => navigate(without)}
            />
          </span>
        ))}
        <span class="count" role="status">
          {list && describeCount(list)}
        </span>
      </div>
      {list?.matching ? (
        <MentionGrid
          list={list}
          onPage={setPage}
          order={order}
          onSort={setOrder}
          listing={JSON.stringify([route, order])}
        />
      ) : (
        <Missing answer={answer}>{l10n.t('No mentions match.')}</Missing>
      )}
    </Page>
  );
}

function describeCount({ matching, total }: Concordance): string {
  if (matching === total) return formatMentions(total);
  return l10n.t('{0} of {1} mentions', formatCount(matching), formatCount(total));
}

/** What narrows the list, each with the route that leaves it out. */
function narrowings(route: MentionsRoute): { label: string; without: MentionsRoute }[] {
  const { date, from, to, speaker, near } = route.filter;
  const drop = (filter: Partial<MentionsRoute['filter']>): MentionsRoute => ({
    ...route,
    filter: { ...route.filter, ...filter },
  });
  return [
    { label: date === undefined ? '' : formatDate(date), without: drop({ date: undefined }) },
    { label: formatSpan(from, to), without: drop({ from: undefined, to: undefined }) },
    { label: speaker ?? '', without: drop({ speaker: undefined }) },
    { label: near ? l10n.t('Near {0}', near) : '', without: drop({ near: undefined }) },
    { label: route.storyline ?? '', without: { ...route, storyline: undefined } },
  ].filter(({ label }) => label);
}
