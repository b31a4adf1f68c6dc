// The sections of a story, shared by the story panel and the report page.
import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Story, Storyline, TermCard } from '../../../server/protocol/results';
import { SHOWN_SPEAKERS } from '../charts/speakers';
import { facts, formatSpan } from '../../facts';
import { formatCount, formatMentions, formatPlace, formatScore } from '../format';
import { Link, Note, Sentence } from './controls';
import { Section, Table } from './section';

const SHOWN_PAIRS = 9;

export function describeTerm(card: TermCard): string {
  return facts(
    card.objectRank !== null && l10n.t('Object no. {0}', card.objectRank),
    card.wordRank !== null && l10n.t('Annotation word no. {0}', formatCount(card.wordRank)),
    formatMentions(card.mentions),
    spanOf(card),
  );
}

export function spanOf({ dates }: TermCard): string {
  const dated = dates.flatMap(({ date }) => date ?? []);
  return formatSpan(dated.at(0), dated.at(-1));
}

export function Timeline({ story }: { story: Story }): VNode {
  const { term, dates } = story.card;
  const undated = dates.find(({ date }) => date === null);
  const dated = dates.some(({ date }) => date !== null);
  return (
    <Section
      title={l10n.t('How it went')}
      hint={
        story.periods.length > 1
          ? l10n.t('Mentions over time. Each numbered period shows the words that set it apart.')
          : undefined
      }
      chart={dated && { kind: 'timeline', stories: [story] }}
      table={dated && { name: 'periods', term }}
    >
      {undated && (
        <Note>
          <Link to={{ view: 'mentions', filter: { term, date: null } }}>
            {l10n.t(
              'Not on the timeline, for want of a date: {0}',
              formatMentions(undated.mentions),
            )}
          </Link>
        </Note>
      )}
      <Periods story={story} />
    </Section>
  );
}

export function Periods({ story: { card, periods } }: { story: Story }): VNode {
  return (
    <ol class="periods">
      {periods.map(({ from, to, mentions, terms, sentence }, i) => {
        const filter = { term: card.term, from, to };
        return (
          <li>
            <span class="index" aria-hidden="true">
              {i + 1}
            </span>
            <div class="when">
              <strong>{formatSpan(from, to)}</strong>
              <Link to={{ view: 'mentions', filter }}>{formatMentions(mentions)}</Link>
            </div>
            <div class="what">
              <div class="chips">
                {terms.map((near) => (
                  <Link
                    class="chip"
                    title={l10n.t('Mentions near {0}', near)}
                    to={{ view: 'mentions', filter: { ...filter, near } }}
                  >
                    {near}
                  </Link>
                ))}
              </div>
              <Link class="quote" to={{ view: 'file', place: sentence }}>
                <Sentence mention={sentence} />
                <cite>{facts(sentence.speaker, sentence.date, formatPlace(sentence))}</cite>
              </Link>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

export function Storylines({
  card,
  storylines,
}: {
  card: TermCard;
  storylines: Storyline[];
}): VNode | null {
  // One storyline beside the leftovers would only repeat the timeline.
  if (storylines.filter(({ id }) => id >= 0).length < 2) return null;
  return (
    <Section
      title={l10n.t('Storylines')}
      hint={l10n.t('The separate matters in which the term comes up. Each row has its own scale.')}
      chart={{ kind: 'storylines', card, storylines }}
      table={{ name: 'storylines', term: card.term }}
    />
  );
}

export function Evidence({ story }: { story: Story }): VNode {
  const { card, speakers, pairs } = story;
  const { term } = card;
  const word = (near: string, date: string): VNode => (
    <>
      <Link
        title={l10n.t('Mentions near {0}', near)}
        to={{ view: 'mentions', filter: { term, near } }}
      >
        {near}
      </Link>{' '}
      <span class="date">{date}</span>
    </>
  );
  return (
    <div class="columns">
      {speakers.length > 0 && (
        <Section
          title={l10n.t('Who spoke')}
          hint={
            speakers.length > SHOWN_SPEAKERS
              ? l10n.t(
                  'The {0} of {1} speakers who mention it most.',
                  SHOWN_SPEAKERS,
                  formatCount(speakers.length),
                )
              : l10n.t('Mentions by speaker.')
          }
          chart={{ kind: 'speakers', story }}
          table={{ name: 'speakers', term }}
        />
      )}
      {pairs.length > 0 && (
        <Section
          title={l10n.t('What changed around it')}
          hint={l10n.t(
            'Similar words that took each other’s place. Such pairs give its SMR of {0}.',
            formatScore(card.smr),
          )}
          table={{ name: 'pairs', term }}
        >
          <Table
            rows={pairs.slice(0, SHOWN_PAIRS)}
            columns={[
              { title: l10n.t('Earlier'), cell: (pair) => word(pair.earlier, pair.earlierDate) },
              { title: l10n.t('Later'), cell: (pair) => word(pair.later, pair.laterDate) },
              {
                title: l10n.t('Similarity'),
                numeric: true,
                cell: (pair) => formatScore(pair.similarity, 2),
              },
            ]}
          />
        </Section>
      )}
    </div>
  );
}
