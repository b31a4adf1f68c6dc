import { expect, test } from 'vitest';
import { findTerm } from '../../../server/corpus/vocabulary';
import { isInLink } from '../../../server/engine/queries/citations';
import { hitsOf } from '../../../server/engine/queries/hits';
import { OLDEST_FIRST, PAGE_ROWS } from '../../../server/protocol/concordance';
import { minutesMentioning } from '../../fixtures/many-mentions';
import { openEngine } from '../../support/engine';
import { dateOf, type Files, folderOf } from '../../support/folders';

async function askOf(files: Files) {
  const engine = openEngine(folderOf(files));
  await engine.settled();
  return engine.ask;
}

test('a concordance sorts the left context outwards, and filters by all typed words', async () => {
  const ask = await askOf({
    '2020-01-01.txt': 'a z 電源 B',
    '2021-01-01.txt': '○乙山委員　z a 電源 ＷｉＦｉ',
    'undated.txt': 'm 電源 a',
  });
  const years = async (more: object) => {
    const query = { filter: { term: '電源' }, order: OLDEST_FIRST, ...more };
    return (await ask('concordance', query)).rows.map(({ path }) => path.slice(0, 4)).join(' ');
  };
  expect(await years({ order: { key: 'before', descending: false } })).toBe('2021 unda 2020');
  expect(await years({ order: { key: 'after', descending: false } })).toBe('unda 2020 2021');
  expect(await years({ order: { key: 'date', descending: true } })).toBe('2021 2020 unda');
  expect(await years({ typed: 'wifi　乙山' })).toBe('2021');
  expect(await years({ typed: '2020 乙山' })).toBe('');
});

test('a page of a concordance comes with its neighbours', async () => {
  const ask = await askOf(minutesMentioning('図書館', 1000));
  const filter = { term: '図書館' };
  const all = await ask('mentions', filter);
  expect(await ask('concordance', { filter, order: OLDEST_FIRST, page: 2 })).toEqual({
    ...{ total: 1000, matching: 1000, first: PAGE_ROWS },
    rows: all.slice(PAGE_ROWS, 4 * PAGE_ROWS),
  });
});

test.each([
  ['md', (title: string) => `[${title}](https://example.com/)`],
  ['rst', (title: string) => `\`${title} <https://example.com/>\`_`],
])('a story is told by statements, not by linked titles or tickets: %s', async (ending, link) => {
  const parts = ['配線', '基板', '筐体', '端子', '電池', '冷却'];
  const minutes = parts.map((part, day) => [
    `${dateOf(day)}.${ending}`,
    `- ${link(`${part}、電源、課題、一覧、追跡、管理、画面`)}\n` +
      `- 電源の${part}を直し、ABC-1${day}とABC-2${day}をexample.orgで閉じた。\n`,
  ]);
  const ask = await askOf(Object.fromEntries(minutes));
  const [{ terms, sentence }] = (await ask('story', { term: '電源' }))!.periods;
  expect(terms.toSorted()).toEqual(parts.toSorted());
  expect(sentence.after).toContain('閉じた');
});

test('in Markdown, code that starts with an underscore ends no link', async () => {
  const engine = openEngine(
    folderOf({ 'a.md': '電源は `_power` で切る。\n\n[電源](a.html)を見た。' }),
  );
  await engine.settled();
  const view = engine.view!;
  expect(hitsOf(view, [findTerm(view.vocabulary, '電源')]).map(isInLink)).toEqual([false, true]);
});
