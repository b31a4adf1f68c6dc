import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  type Concordance,
  type Order,
  PAGE_ROWS,
  type SortKey,
} from '../../../server/protocol/concordance';
import type { Mention } from '../../../server/protocol/results';
import { facts } from '../../facts';
import { formatDate, formatPlace } from '../format';
import { request } from '../host';
import { Icon, Link, Sentence } from '../parts/controls';
import { useSize } from '../parts/size';

/** Below this width the date and speaker take a line of their own. */
const NARROW = 620;
/** Rows drawn beyond each edge, so that a quick scroll meets no gap. */
const SPARE_ROWS = 12;

interface GridProps {
  list: Concordance;
  /** Says which page is in sight. */
  onPage(page: number): void;
  order: Order;
  onSort(order: Order): void;
  /** Changes when the rows are another list, and not the same one brought up to date. */
  listing: string;
}

/** A concordance. Only the rows in sight are in the page. */
export function MentionGrid({ list, onPage, order, onSort, listing }: GridProps): VNode {
  const mentionAt = (index: number): Mention | undefined => list.rows[index - list.first];
  const viewport = useRef<HTMLDivElement>(null);
  const narrow = useSize(viewport, 'clientWidth') < NARROW;
  const rowHeight = narrow ? 44 : 24;
  // The header covers one row.
  const pageRows = Math.max(1, Math.floor(useSize(viewport, 'clientHeight') / rowHeight) - 1);
  const [topRow, setTopRow] = useState(0);
  const [chosen, setChosen] = useState(0);
  const active = Math.min(chosen, list.matching - 1);
  useLayoutEffect(() => {
    setChosen(0);
    viewport.current!.scrollTop = 0;
  }, [listing]);
  // Opening a mention beside the panel can make its rows taller. The reader keeps their place.
  useLayoutEffect(() => {
    const wasInSight = active >= topRow && active < topRow + 2 * pageRows;
    const top = wasInSight ? Math.max(topRow, active + 2 - pageRows) : topRow;
    viewport.current!.scrollTop = top * rowHeight;
  }, [rowHeight]);

  const open = (index: number, keepFocus: boolean): void => {
    setChosen(index);
    const place = mentionAt(index);
    if (place) void request('follow', { view: 'file', place, keepFocus });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== viewport.current || event.altKey || event.ctrlKey || event.metaKey) return;
    const steps: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -pageRows,
      PageDown: pageRows,
      Home: -list.matching,
      End: list.matching,
    };
    if (event.key === 'Enter' || event.key === ' ') open(active, event.key === ' ');
    else if (event.key in steps) {
      const next = Math.max(0, Math.min(list.matching - 1, active + steps[event.key]));
      const element = viewport.current!;
      const [least, most] = [(next + 1 - pageRows) * rowHeight, next * rowHeight];
      element.scrollTop = Math.max(least, Math.min(most, element.scrollTop));
      setTopRow(element.scrollTop / rowHeight);
      setChosen(next);
    } else return;
    event.preventDefault();
  };

  const first = Math.max(0, Math.floor(topRow) - SPARE_ROWS);
  const shown = Math.max(0, Math.min(list.matching - first, pageRows + 2 * SPARE_ROWS));
  const page = Math.floor(first / PAGE_ROWS);
  useLayoutEffect(() => onPage(page), [page]);
  // The chosen mention stays on show when its row is scrolled far away.
  const lastChosen = useRef<Mention | undefined>(undefined);
  const current = (lastChosen.current = mentionAt(active) ?? lastChosen.current);
  return (
    <>
      <div
        ref={viewport}
        class={narrow ? 'grid narrow' : 'grid'}
        style={{ '--row': `${rowHeight}px` }}
        role="grid"
        tabIndex={0}
        aria-label={l10n.t('Mentions')}
        aria-rowcount={list.matching + 1}
        aria-activedescendant={`mention-${active}`}
        onKeyDown={onKeyDown}
        onScroll={(event) => setTopRow(event.currentTarget.scrollTop / rowHeight)}
      >
        <Header order={order} onSort={onSort} />
        <div
          role="rowgroup"
          style={{ height: `${list.matching * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}
        >
          {Array.from({ length: shown }, (_, offset) => {
            const index = first + offset;
            const mention = mentionAt(index);
            return (
              <div
                key={index}
                id={`mention-${index}`}
                class="row"
                role="row"
                aria-rowindex={index + 2}
                aria-selected={index === active}
                onClick={() => open(index, true)}
                onDblClick={() => open(index, false)}
              >
                {mention && <Cells mention={mention} />}
              </div>
            );
          })}
        </div>
      </div>
      {current && (
        <Link class="quote detail" to={{ view: 'file', place: current }}>
          <cite>{facts(current.speaker, current.date, formatPlace(current))}</cite>
          <Sentence mention={current} />
        </Link>
      )}
    </>
  );
}

function Cells({ mention }: { mention: Mention }): VNode {
  return (
    <>
      <span role="gridcell" class="date">
        {formatDate(mention.date)}
      </span>
      <span role="gridcell" class="speaker">
        {mention.speaker}
      </span>
      <span role="gridcell" class="before">
        <span>{mention.before}</span>
      </span>
      <span role="gridcell" class="text">
        <mark>{mention.text}</mark>
      </span>
      <span role="gridcell" class="after">
        {mention.after}
      </span>
    </>
  );
}

function Header({ order, onSort }: Pick<GridProps, 'order' | 'onSort'>): VNode {
  const columns: [SortKey, string][] = [
    ['date', l10n.t('Date')],
    ['speaker', l10n.t('Speaker')],
    ['before', l10n.t('Before')],
    ['text', l10n.t('Term')],
    ['after', l10n.t('After')],
  ];
  const direction = order.descending ? 'descending' : 'ascending';
  return (
    <div class="row header" role="row" aria-rowindex={1}>
      {columns.map(([key, title]) => (
        <span role="columnheader" class={key} aria-sort={key === order.key ? direction : 'none'}>
          <button
            type="button"
            class="tool"
            onClick={() => onSort({ key, descending: key === order.key && !order.descending })}
          >
            {title}
            {key === order.key && <Icon name={order.descending ? 'arrow-down' : 'arrow-up'} />}
          </button>
        </span>
      ))}
    </div>
  );
}
