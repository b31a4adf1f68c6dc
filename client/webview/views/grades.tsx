import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gradeRows, type MethodResult, type Round } from '../../../server/protocol/evaluation';
import { facts } from '../../facts';
import { formatScore, methodName } from '../format';
import { navigate } from '../host';
import { Link, Note } from '../parts/controls';
import { Section, Table, type Column } from '../parts/section';
import { SettingsList } from '../parts/settings';

/** DCG10 when all ten terms have grade 3. */
const BEST_DCG = 15.763;

export function GradesTab({ round, grader }: { round: Round; grader: string }): VNode {
  const [revealed, setRevealed] = useState(false);
  const { results } = round;
  const ungraded = round.items.filter(({ grade }) => grade === null).length;
  if (ungraded > 0 && !revealed) {
    return (
      <>
        <Note>
          {l10n.t(
            'Terms still ungraded: {0}. The grades show which method chose each term, which may sway you.',
            ungraded,
          )}
        </Note>
        <div class="actions">
          <button
            type="button"
            class="button"
            onClick={() => navigate({ view: 'evaluation', tab: 'grading' })}
          >
            {l10n.t('Go On Grading')}
          </button>
          <button type="button" class="button secondary" onClick={() => setRevealed(true)}>
            {l10n.t('Show Them Anyway')}
          </button>
        </div>
      </>
    );
  }
  const measures = results.map(({ method, precision, dcg, ungraded }) => ({
    method,
    precision,
    dcg,
    ungraded,
    grader,
  }));
  return (
    <>
      <div class="columns">
        <Section
          title={l10n.t('This folder')}
          hint={l10n.t(
            'P is the share of graded terms with grade 1 or more. DCG10 needs the first ten graded, and is at most {0}.',
            BEST_DCG.toFixed(1),
          )}
          table={{ name: 'measures', rows: measures }}
        >
          <Table rows={results.map(ownFigures)} columns={figureColumns()} />
        </Section>
        <Section
          title={l10n.t('Published, on other corpora')}
          hint={l10n.t(
            'From the paper on diachronic objects: other documents and another grader, so only a rough guide.',
          )}
        >
          <Table rows={publishedFigures()} columns={figureColumns()} />
        </Section>
      </div>
      <Section
        title={l10n.t('Share of each grade')}
        chart={{ kind: 'grades', results }}
        origin={round}
      />
      <Section title={l10n.t('Grades by rank')} table={{ name: 'grades', rows: gradeRows(round) }}>
        <div class="columns rankings">
          {results.map((result) => (
            <Ranking result={result} />
          ))}
        </div>
      </Section>
      <Section title={l10n.t('Settings of this round')}>
        <SettingsList settings={{ ...round.corpus, ...round.settings }} />
      </Section>
    </>
  );
}

interface Figures {
  name: string;
  precision: number | null;
  dcg: number | null;
}

function ownFigures({ method, precision, dcg, ungraded }: MethodResult): Figures {
  return {
    name: facts(methodName(method), ungraded > 0 && l10n.t('{0} ungraded', ungraded)),
    precision,
    dcg,
  };
}

function publishedFigures(): Figures[] {
  const corpora = [
    { name: l10n.t('CubeSat minutes'), plain: [0.8, 9.891], clustered: [0.9, 7.197] },
    { name: l10n.t('Council minutes'), plain: [0.9, 12.7], clustered: [0.5, 3.409] },
    { name: l10n.t('Tweets'), plain: [0.7, 5.068], clustered: [0.6, 2.654] },
  ];
  return corpora.flatMap(({ name, plain, clustered }) => [
    { name: facts(name, l10n.t('without clusters')), precision: plain[0], dcg: plain[1] },
    { name: facts(name, l10n.t('with clusters')), precision: clustered[0], dcg: clustered[1] },
  ]);
}

function figureColumns(): Column<Figures>[] {
  return [
    { title: l10n.t('Method'), cell: ({ name }) => name },
    { title: 'P', numeric: true, cell: ({ precision }) => formatScore(precision, 2) },
    {
      title: 'DCG10',
      numeric: true,
      cell: ({ dcg }) => (
        <>
          {formatScore(dcg, 1)}
          <progress max={BEST_DCG} value={dcg ?? 0} aria-hidden="true" />
        </>
      ),
    },
  ];
}

function Ranking({ result: { method, rows } }: { result: MethodResult }): VNode {
  return (
    <div role="group" aria-label={methodName(method)}>
      <h3>{methodName(method)}</h3>
      {rows.length === 0 ? (
        <Note>{l10n.t('This method found no terms.')}</Note>
      ) : (
        <Table
          rows={rows}
          columns={[
            { title: l10n.t('Rank'), numeric: true, cell: (_, i) => i + 1 },
            {
              title: l10n.t('Term'),
              cell: ({ term }) => <Link to={{ view: 'story', terms: [term] }}>{term}</Link>,
            },
            { title: 'SMR', numeric: true, cell: ({ smr }) => formatScore(smr) },
            {
              title: l10n.t('Grade'),
              numeric: true,
              cell: ({ grade }) => grade ?? <span class="hint">{l10n.t('Ungraded')}</span>,
            },
          ]}
        />
      )}
    </div>
  );
}
