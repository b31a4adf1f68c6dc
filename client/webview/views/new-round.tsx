import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  DCG_DEPTH,
  GRADES_PATH,
  MAX_ROUND_TOP,
  METHODS,
  type Method,
  type RoundPlan,
} from '../../../server/protocol/evaluation';
import { methodName } from '../format';
import { Failure } from '../parts/controls';
import { Section } from '../parts/section';

interface NewRoundProps {
  grader: string;
  onStart(plan: RoundPlan): Promise<void>;
  onCancel?(): void;
}

export function NewRound({ grader, onStart, onCancel }: NewRoundProps): VNode {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState('');
  const startButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) startButton.current!.focus();
  }, []);

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const methods = form.getAll('method') as Method[];
    if (methods.length === 0) return setError(l10n.t('Choose at least one method.'));
    setError('');
    setBusy(true);
    onStart({ grader: String(form.get('grader')).trim(), methods, top: Number(form.get('top')) })
      .catch((failure: Error) => setError(failure.message))
      .finally(() => setBusy(false));
  };
  const notes: Record<Method, string> = {
    smr: l10n.t('As in the paper, over all mentions of a term.'),
    clusters: l10n.t('As in the paper, within each cluster. It can take minutes.'),
    default: l10n.t('The objects that Keii lists by default.'),
  };

  return (
    <Section
      title={l10n.t('Start a grading round')}
      hint={l10n.t(
        'Grade each method’s top terms from 0 to 3, blind and in random order. You can stop and go on later.',
      )}
    >
      <form onSubmit={submit}>
        <fieldset>
          <legend>{l10n.t('Methods')}</legend>
          {METHODS.map((method) => (
            <label class="choice">
              <input type="checkbox" name="method" value={method} defaultChecked />
              <span>
                {methodName(method)} <span class="hint">{notes[method]}</span>
              </span>
            </label>
          ))}
        </fieldset>
        <label class="field">
          {l10n.t('Terms from each method')}
          <input
            type="number"
            name="top"
            min={1}
            max={MAX_ROUND_TOP}
            defaultValue={DCG_DEPTH}
            required
          />
        </label>
        <label class="field">
          {l10n.t('Your name')}
          <input type="text" name="grader" pattern=".*\S.*" defaultValue={grader} required />
        </label>
        <p class="hint">
          {l10n.t(
            'Your name, your grades and the sentences that you graded are saved in {0}.',
            GRADES_PATH,
          )}
        </p>
        {error && <Failure>{error}</Failure>}
        <div class="actions">
          <button ref={startButton} type="submit" class="button" disabled={busy}>
            {busy ? l10n.t('Preparing…') : l10n.t('Start')}
          </button>
          {onCancel && !busy && (
            <button type="button" class="button secondary" onClick={onCancel}>
              {l10n.t('Back to the Last Round')}
            </button>
          )}
        </div>
      </form>
    </Section>
  );
}
