import { once } from 'node:events';
import path from 'node:path';
import { expect, test } from 'vitest';
import { documentsHolding } from '../../../server/engine/queries/tallies';
import type { Scope } from '../../../server/protocol/settings';
import { range, tally } from '../../../server/support/arrays';
import { seededRandom } from '../../../server/support/random';
import { openEngine } from '../../support/engine';
import { folderOf } from '../../support/folders';
import { meeting, minutes, pick } from '../../support/minutes';

test.each<Scope>([{}, { speaker: '乙川' }, { path: 'undated.txt' }])(
  'dates and documents are counted as a scan counts them, between edits too: %j',
  async (scope) => {
    const random = seededRandom(1);
    const files = { ...minutes(8), 'undated.txt': meeting(random, 12) };
    const folder = folderOf(files);
    const engine = openEngine(folder);
    engine.setScope(scope);
    await engine.settled();
    for (let edit = 0; edit < 4; edit++) {
      const view = engine.view!;
      expect(view.analysis.settled).toBe(edit === 0);
      const terms = range(view.width);
      const documents = view.analysis.words.cut.flatMap(({ offsets, terms }) =>
        range(offsets.length - 1).map((at) => terms.subarray(offsets[at], offsets[at + 1])),
      );
      const holding = await documentsHolding(view, terms);
      // Documents may be numbered in any order, so pairs of terms are compared.
      const shared = (a: number, b: number) => holding[a].filter((d) => holding[b].includes(d));
      expect(terms.map((a) => terms.map((b) => shared(a, b).length))).toEqual(
        terms.map((a) =>
          terms.map((b) => documents.filter((own) => own.includes(a) && own.includes(b)).length),
        ),
      );
      for (const term of view.vocabulary.names) {
        const expected = new Map<string | null, number>();
        for (const { date } of await engine.ask('mentions', { term })) tally(expected, date);
        const dates = (await engine.ask('card', { term }))?.dates ?? [];
        expect(dates.map(({ date, mentions }) => [date, mentions])).toEqual([...expected]);
      }

      const name = edit === 1 ? 'undated.txt' : pick(random, Object.keys(files));
      engine.setDraft(
        path.join(folder, name),
        `${meeting(random, 9)}○乙川　Part${edit}と小型ポンプ。`,
      );
      while (engine.view!.analysis.files === view.analysis.files) await once(engine, 'status');
    }
  },
);
