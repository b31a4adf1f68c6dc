import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Grade, RoundPlan, RoundSummary } from '../../../server/protocol/evaluation';
import type { EvaluationRoute } from '../../../server/protocol/webview';
import { useAnswer } from '../answer';
import { facts } from '../../facts';
import { formatScope } from '../format';
import { navigate, request, start, useChoice, useLatest } from '../host';
import { Failure, Tool } from '../parts/controls';
import { Missing } from '../parts/page';
import { GradesTab } from './grades';
import { GradingTab } from './grading';
import { NewRound } from './new-round';

/** The two tabs that show a stored round, under the choice of round and grader. */
export function Rounds({ route }: { route: EvaluationRoute }): VNode {
  const { grades: changes, status } = useLatest();
  const [me, setMe] = useChoice('grader', start.grader);
  const [roundId, setRoundId] = useChoice<string | undefined>('round', undefined);
  const [other, setOther] = useState<string | undefined>(undefined);
  const [saves, setSaves] = useState(0);
  // Another's grades can be looked at, but never given.
  const grader = route.tab === 'grades' ? (other ?? me) : me;
  const wanted = { grader, round: roundId };
  // The revision tells of a change of folder too.
  const answer = useAnswer(
    wanted,
    () => request('grading', wanted),
    `${changes} ${saves} ${status?.revision}`,
  );

  const rename = (name: string): void => {
    if (!name) return;
    setMe(name);
    void request('rememberGrader', { grader: name });
  };
  const begin = async (plan: RoundPlan): Promise<void> => {
    const id = await request('startRound', plan);
    if (!id) return;
    rename(plan.grader);
    setRoundId(id);
    navigate({ view: 'evaluation', tab: 'grading' });
  };
  const save = (item: string, grade: Grade): Promise<unknown> =>
    request('grade', { grader, item, grade }).finally(() => setSaves((count) => count + 1));

  if (!answer.value) return <Missing answer={answer} />;
  const { rounds, round, graders, problem } = answer.value;
  if (problem !== null) {
    return (
      <>
        <Failure>
          {problem} {l10n.t('Keii has left the file as it is.')}
        </Failure>
        <button type="button" class="button" onClick={() => void request('openGradesFile', {})}>
          {l10n.t('Open the Grades File')}
        </button>
      </>
    );
  }
  if (!round || route.newRound) {
    const cancel = (): void => navigate({ ...route, newRound: false });
    return <NewRound grader={me} onStart={begin} onCancel={round ? cancel : undefined} />;
  }
  const key = JSON.stringify([round.id, grader]);
  return (
    <>
      <div class="filters">
        <select
          aria-label={l10n.t('Round')}
          value={round.id}
          onChange={(event) => setRoundId(event.currentTarget.value)}
        >
          {rounds.map((summary) => (
            <option value={summary.id}>{describeRound(summary)}</option>
          ))}
        </select>
        <label>
          {l10n.t('Grader')}
          {route.tab === 'grades' ? (
            <select value={grader} onChange={(event) => setOther(event.currentTarget.value)}>
              {[...new Set([me, ...graders])].map((name) => (
                <option value={name}>{name}</option>
              ))}
            </select>
          ) : (
            <input
              type="text"
              size={12}
              defaultValue={me}
              onChange={(event) => rename(event.currentTarget.value.trim())}
            />
          )}
        </label>
        <span class="count">{l10n.t('Scope of this round: {0}', formatScope(round.scope))}</span>
        <Tool
          icon="add"
          label={l10n.t('New Round')}
          worded
          onClick={() => navigate({ ...route, newRound: true })}
        />
      </div>
      {route.tab === 'grades' ? (
        <GradesTab key={key} round={round} grader={grader} />
      ) : (
        <GradingTab key={key} round={round} onGrade={save} />
      )}
    </>
  );
}

function describeRound({ at, top, grader }: RoundSummary): string {
  const time = new Date(at).toLocaleString(document.documentElement.lang, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return facts(time, l10n.t('Top {0}', top), grader);
}
