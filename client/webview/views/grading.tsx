import * as l10n from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  GRADES,
  type Grade,
  type GradingItem,
  type Round,
} from '../../../server/protocol/evaluation';
import { facts } from '../../facts';
import { formatDate, formatPlace } from '../format';
import { navigate, useChoice } from '../host';
import { Failure, Link, Sentence, Tool } from '../parts/controls';

interface GradingProps {
  round: Round;
  onGrade(item: string, grade: Grade): Promise<unknown>;
}

/** One term at a time. It opens at the first ungraded one, which is how a round is resumed. */
export function GradingTab({ round, onGrade }: GradingProps): VNode {
  // Grades on their way to the file, so that the next key need not wait for the disk.
  const [unsaved] = useState(() => new Map<string, Grade>());
  for (const { id, grade } of round.items) if (unsaved.get(id) === grade) unsaved.delete(id);
  const grades = (): (Grade | null)[] =>
    round.items.map(({ id, grade }) => unsaved.get(id) ?? grade);
  const total = round.items.length;
  const firstUngraded = (): number => [...grades(), null].indexOf(null);
  // In an object, so that grading the only term left still draws the page anew.
  const [{ index }, setPlace] = useState(() => ({ index: firstUngraded() }));
  const [error, setError] = useState('');
  const item = round.items.at(index);

  const go = (to: number): void => {
    setPlace({ index: to < total ? Math.max(0, to) : firstUngraded() });
    window.scrollTo(0, 0);
  };
  const give = (grade: Grade): void => {
    if (!item) return;
    unsaved.set(item.id, grade);
    setError('');
    go(index + 1);
    onGrade(item.id, grade).catch((failure: Error) => {
      unsaved.delete(item.id);
      setError(l10n.t('The grade for {0} was not saved. {1}', item.term, failure.message));
      go(index);
    });
  };
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const typing = (event.target as Element).matches('input[type=text], select');
      if (typing || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
      const grade = GRADES.find((value) => String(value) === event.key.normalize('NFKC'));
      if (grade !== undefined) give(grade);
      else if (event.key === 'ArrowLeft') go(index - 1);
      else if (event.key === 'ArrowRight') go(index + 1);
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  });

  const done = grades().filter((grade) => grade !== null).length;
  return (
    <div class="grading">
      <div class="question">
        <div class="heading">
          <h2 aria-live="polite">{item ? item.term : l10n.t('Every term is graded')}</h2>
          <span class="count">
            {facts(item && `${index + 1} / ${total}`, l10n.t('{0} graded', done))}
          </span>
          <Tool
            icon="arrow-left"
            label={l10n.t('Previous Term (←)')}
            disabled={index === 0}
            onClick={() => go(index - 1)}
          />
          <Tool
            icon="arrow-right"
            label={l10n.t('Next Term (→)')}
            disabled={!item}
            onClick={() => go(index + 1)}
          />
        </div>
        <progress max={total} value={done} aria-label={l10n.t('{0} graded', done)} />
        {error && <Failure>{error}</Failure>}
        {item && <Rubric given={grades()[index]} onGive={give} />}
      </div>
      {item ? (
        <Fragments item={item} />
      ) : (
        <button
          type="button"
          class="button"
          onClick={() => navigate({ view: 'evaluation', tab: 'grades' })}
        >
          {l10n.t('Show the Grades')}
        </button>
      )}
    </div>
  );
}

function Rubric({ given, onGive }: { given: Grade | null; onGive(grade: Grade): void }): VNode {
  const meanings = [
    l10n.t('It is not what the text is about, or nothing changes.'),
    l10n.t('It stands for several objects; change is mixed with unrelated description.'),
    l10n.t('It stands for several objects, each with its own change.'),
    l10n.t('The text describes change in this one object.'),
  ];
  return (
    <div class="rubric" role="group" aria-label={l10n.t('Grade')}>
      {GRADES.map((grade) => (
        <button
          type="button"
          aria-pressed={grade === given}
          aria-keyshortcuts={String(grade)}
          onClick={() => onGive(grade)}
        >
          <kbd>{grade}</kbd> {meanings[grade]}
        </button>
      ))}
    </div>
  );
}

function Fragments({ item }: { item: GradingItem }): VNode {
  const [similarFirst, setSimilarFirst] = useChoice('similarFirst', false);
  const fragments = similarFirst ? item.similarOrder.map((i) => item.fragments[i]) : item.fragments;
  return (
    <>
      <div class="heading">
        <p class="hint">{l10n.t('Read the fragments, then press a key from 0 to 3.')}</p>
        <label class="choice">
          <input
            type="checkbox"
            checked={similarFirst}
            onChange={() => setSimilarFirst(!similarFirst)}
          />
          {l10n.t('Most similar first')}
        </label>
      </div>
      <ol class={similarFirst ? 'fragments paired' : 'fragments'}>
        {fragments.map((mention) => (
          <li>
            <span class="date">{formatDate(mention.date)}</span>
            <Link
              class="quote"
              title={facts(mention.speaker, formatPlace(mention))}
              to={{ view: 'file', place: mention, keepFocus: true }}
            >
              <Sentence mention={mention} />
            </Link>
          </li>
        ))}
      </ol>
    </>
  );
}
