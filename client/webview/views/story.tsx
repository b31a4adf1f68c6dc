import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Story, TermCard } from '../../../server/protocol/results';
import type { StoryRoute } from '../../../server/protocol/webview';
import { useAnswer } from '../answer';
import { formatCount, formatScore } from '../format';
import { request } from '../host';
import { Failure, Link, Note, Term, Tool } from '../parts/controls';
import { Missing, Page } from '../parts/page';
import { Section, Table } from '../parts/section';
import { describeTerm, Evidence, Periods, spanOf, Storylines, Timeline } from '../parts/story';

export function StoryView({ route: { terms } }: { route: StoryRoute }): VNode {
  const answer = useAnswer(terms, (ask) =>
    Promise.all(terms.map((term) => ask('story', { term }))),
  );
  const compare = async (): Promise<void> => {
    const term = await request('chooseTerm', {});
    if (term && !terms.includes(term)) showTerms([...terms, term]);
  };
  const compareTool = <Tool icon="add" label={l10n.t('Compare…')} worded onClick={compare} />;
  const missing = (
    <Missing answer={answer}>
      {l10n.t('{0} is not mentioned in this scope.', terms.join(', '))}
    </Missing>
  );

  if (terms.length > 1) {
    return (
      <Page title={l10n.t('Comparison')} tools={compareTool}>
        {answer.value ? <Comparison terms={terms} stories={answer.value} /> : missing}
      </Page>
    );
  }
  const story = answer.value?.[0];
  if (!story) return <Page title={terms[0]}>{missing}</Page>;
  const { card } = story;
  const showMentions = (): void =>
    void request('follow', { view: 'mentions', filter: { term: card.term } });
  return (
    <Page
      title={<Term card={card} />}
      subtitle={describeTerm(card)}
      tools={
        <>
          <Tool icon="references" label={l10n.t('Mentions')} worded onClick={showMentions} />
          {compareTool}
        </>
      }
    >
      {card.unlisted && <Note>{card.unlisted}</Note>}
      <Timeline story={story} />
      <LateStorylines card={card} />
      <Evidence story={story} />
      {card.compounds.length > 0 && (
        <Section title={l10n.t('Longer terms that hold it')}>
          <div class="chips">
            {card.compounds.map((term) => (
              <Link class="chip" to={{ view: 'story', terms: [term] }}>
                {term}
              </Link>
            ))}
          </div>
        </Section>
      )}
    </Page>
  );
}

function showTerms(terms: string[]): void {
  void request('follow', { view: 'story', terms });
}

/** Clustering takes longer than the rest, so it is asked for once the rest is on the screen. */
function LateStorylines({ card }: { card: TermCard }): VNode {
  const { term } = card;
  const { value, error } = useAnswer(term, (ask) => ask('storylines', { term }));
  if (value) return <Storylines card={card} storylines={value} />;
  return error ? (
    <Failure>{error}</Failure>
  ) : (
    <p class="note late">{l10n.t('Looking for storylines…')}</p>
  );
}

function Comparison({ terms, stories }: { terms: string[]; stories: (Story | null)[] }): VNode {
  const found = stories.filter((story) => story !== null);
  const rows = terms.map((term, i) => ({ term, card: stories[i]?.card }));
  const figures = found.map(({ card }) => card);
  return (
    <>
      <Section
        title={l10n.t('Terms')}
        table={{
          name: 'comparison',
          rows: figures,
          columns: ['term', 'mentions', 'objectRank', 'smr', 'drift', 'cohesiveness'],
        }}
      >
        <Table
          rows={rows}
          columns={[
            {
              title: l10n.t('Term'),
              cell: ({ term, card }) => (
                <span class="removable">
                  <Link to={{ view: 'story', terms: [term] }}>
                    {card ? <Term card={card} /> : term}
                  </Link>
                  <Tool
                    icon="close"
                    label={l10n.t('Remove {0}', term)}
                    onClick={() => showTerms(terms.filter((other) => other !== term))}
                  />
                </span>
              ),
            },
            {
              title: l10n.t('Dates'),
              cell: ({ card }) => card && <span class="date">{spanOf(card)}</span>,
            },
            {
              title: l10n.t('Mentions'),
              numeric: true,
              cell: ({ card }) => formatCount(card?.mentions ?? 0),
            },
            {
              title: l10n.t('Rank'),
              numeric: true,
              cell: ({ card }) => formatScore(card?.objectRank ?? null, 0),
            },
            { title: 'SMR', numeric: true, cell: ({ card }) => formatScore(card?.smr ?? null) },
            {
              title: l10n.t('Drift'),
              numeric: true,
              cell: ({ card }) => formatScore(card?.drift ?? null, 1),
            },
          ]}
        />
      </Section>
      <Section
        title={l10n.t('How it went')}
        hint={l10n.t('Mentions over time, all on the same scale.')}
        chart={found.length > 0 && { kind: 'timeline', stories: found }}
      />
      <div class="columns">
        {found.map((story) => (
          <Section title={story.card.term} table={{ name: 'periods', term: story.card.term }}>
            <Periods story={story} />
          </Section>
        ))}
      </div>
    </>
  );
}
