import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { json, keii, run } from '../support/cli';
import { folderOf } from '../support/folders';
import { minutes } from '../support/minutes';

const files = { ...minutes(), 'notes.txt': 'ポンプの覚え書きです。\n' };
const folder = folderOf(files);
const PAPER = ['--preset', 'paper'];

const number = expect.any(Number);
const date = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);
const strings = expect.toSatisfy((list) => list.every((item) => typeof item === 'string'));
const terms = (rows: { term: string }[]) => rows.map(({ term }) => term);
const expectRows = (rows: object[], shape: object) => {
  expect(rows.length).toBeGreaterThan(0);
  for (const row of rows) expect(row).toMatchObject(shape);
};

describe.concurrent('commands', () => {
  test('analyze prints what words and objects do, and problems also on stderr', async () => {
    const { stdout, stderr, code } = await keii('analyze', folder, ...PAPER, '--format', 'json');
    const { corpus, words, objects, problems } = JSON.parse(stdout);
    expect(code).toBe(0);
    expect(corpus).toEqual({
      ...{ files: 17, documents: 16 * 12 + 1, terms: number, from: '2020-01-01', to: '2021-04-10' },
      ...{ meanSimilarity: number, similaritySd: number },
    });
    expectRows(words, { term: expect.any(String), tfidf: number, bm25: number, documents: number });
    expectRows(objects, { score: number, smr: number, drift: null, mentions: number });
    expect(problems).toMatchObject([
      { path: 'notes.txt', message: expect.stringContaining('date') },
    ]);
    expect(stderr).toBe(`keii: notes.txt: ${problems[0].message}\n`);

    const [onlyWords, onlyObjects] = await Promise.all(
      ['words', 'objects'].map((command) => json(command, folder, ...PAPER)),
    );
    expect(onlyWords).toMatchObject({ corpus, words, problems });
    expect(onlyWords).not.toHaveProperty('objects');
    expect(onlyObjects).toMatchObject({ corpus, objects, problems });
    expect(onlyObjects).not.toHaveProperty('words');
  });

  test('story gives periods that share out the dated mentions, and storylines if asked', async () => {
    const story = await json('story', folder, 'バッテリー');
    expectRows(story.periods, { from: date, to: date, mentions: number, terms: strings });
    expect(story).not.toHaveProperty('storylines');
    const { periods, storylines } = await json(
      'story',
      folder,
      'バッテリー',
      ...PAPER,
      '--storylines',
    );
    expectRows(storylines, { label: expect.any(String), from: date, to: date, terms: strings });
    const count = Object.values(files).join().split('バッテリー').length - 1;
    for (const rows of [periods, storylines]) {
      expect(rows.reduce((all, { mentions }) => all + mentions, 0)).toBe(count);
    }
  });

  test('mentions are all there, oldest first, each where it says', async () => {
    const { mentions } = await json('mentions', folder, 'ポンプ');
    expect(mentions).toHaveLength(Object.values(files).join().split('ポンプ').length - 1);
    for (const { path, line, character, length, before, text, after, speaker } of mentions) {
      const written = files[path].split('\n')[line];
      expect(written.slice(character, character + length)).toBe('ポンプ');
      expect(written).toBe((speaker ? `○${speaker}　` : '') + before + text + after);
    }
    const dates = mentions.map(({ date }) => date);
    expect(dates).toEqual([...dates.filter(Boolean).sort(), null]);
  });

  test('documents says what was read, and how', async () => {
    const read = await json('documents', folder, ...PAPER);
    expect(read.files.map(({ path }) => path)).toEqual(Object.keys(files));
    expect(read.files[0]).toMatchObject({ date: '2020-01-01', dateSource: 'name', documents: 12 });
    expect(read.files[0].speakers.toSorted()).toEqual(['丙山', '乙川', '甲野']);
    expect(read.files.at(-1)).toMatchObject({ date: null, dateSource: null, speakers: [] });
    expect(read.problems).toMatchObject([{ path: 'notes.txt' }]);
  });

  test('evaluate gives the published figures', async () => {
    const rows = [1, 1, 1, 2, 3, 0, 1, 3, 1, 2].map((grade, rank) => `t${rank},${grade}\n`);
    const file = path.join(folderOf({ 'g.csv': `term,grade\n${rows.join('')}` }), 'g.csv');
    const { stdout } = await run(['evaluate', file, '--format', 'json']);
    expect(JSON.parse(stdout)).toMatchObject({ precision: 0.9, dcg: expect.closeTo(7.197, 3) });
    const cacheOptions = ['--no-cache', '--cache-dir', path.dirname(file)];
    expect((await run(['evaluate', file, '--format', 'json', ...cacheOptions])).stdout).toBe(
      stdout,
    );
  });

  test('--version and --help succeed', async () => {
    expect(await run(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
    expect(await run(['words', '--help'])).toMatchObject({ code: 0, stderr: '' });
  });

  test('the manual names every option', async () => {
    const manual = readFileSync(path.join(__dirname, '../../docs/cli.md'), 'utf8');
    const helps = await Promise.all(['analyze', 'documents'].map((name) => run([name, '--help'])));
    const flags = (text: string) => [...new Set(text.match(/--[a-z][a-z-]+/g))].sort();
    expect(flags(manual)).toEqual(flags(helps.map(({ stdout }) => stdout).join()));
  });
});

describe.concurrent('options', () => {
  test('a table is for reading; CSV holds the same unrounded numbers as JSON', async () => {
    const args = ['words', folder, ...PAPER, '--top', '3'];
    const [{ words }, table, csv] = await Promise.all([
      json(...args),
      keii(...args),
      keii(...args, '--format', 'csv'),
    ]);
    expect(words).toHaveLength(3);
    expect(parse(csv.stdout, { bom: true, columns: true, cast: true })).toEqual(words);
    expect(table.stdout).toMatch(
      new RegExp(`^${words[0].term} +${words[0].cohesiveness.toFixed(3)} `, 'm'),
    );
  });

  test('in CSV, several lists are told apart by a column', async () => {
    const { stdout } = await keii('analyze', folder, ...PAPER, '--top', '1', '--format', 'csv');
    const rows = parse(stdout, { bom: true, columns: true });
    expect(rows).toMatchObject([{ list: 'words' }, { list: 'objects' }]);
  });

  test('--top is 30 unless given, and whitespace tokens stand as they are', async () => {
    const tokens = ['Cat', 'cat', 'the', '42', 'Ａ', '、', '=SUM(A1)', '__proto__'];
    const more = Array.from({ length: 32 }, (_, index) => `w${index}`);
    const split = folderOf({ '2020-01-01.txt': [...tokens, ...more].join(' ') });
    const args = ['words', split, ...PAPER, '--tokenizer', 'whitespace'];
    expect((await json(...args)).words).toHaveLength(30);
    const { words } = await json(...args, '--top', 'all');
    expect(terms(words).sort()).toEqual([...tokens, ...more].sort());
    expect((await keii(...args, '--top', 'all', '--format', 'csv')).stdout).toContain(
      "\n'=SUM(A1),",
    );
  });

  test.each([
    ['file', 17],
    ['utterance', 16 * 12 + 1],
    ['passage', 16 * 2 + 1],
  ])('--unit %s makes %i documents', async (unit, documents) => {
    expect((await json('words', folder, ...PAPER, '--unit', unit)).corpus.documents).toBe(
      documents,
    );
  });

  test('--min-mentions is at most 10 under paper, unless given', async () => {
    const [usual, all] = await Promise.all(
      [[], ['--min-mentions', '1']].map(async (more) => {
        const { objects } = await json('objects', folder, ...PAPER, '--top', 'all', ...more);
        return objects;
      }),
    );
    expect(usual).toEqual(
      all
        .filter(({ mentions }) => mentions >= 10)
        .map((row) => ({
          ...row,
          smr: expect.closeTo(row.smr, 5),
          score: expect.closeTo(row.smr, 5),
        })),
    );
    expect(all.length).toBeGreaterThan(usual.length);
  });

  test('--rank-by orders the words, and --topics and --rising add lists', async () => {
    const result = await json(
      'words',
      folder,
      ...PAPER,
      '--rank-by',
      'bm25',
      '--topics',
      '--rising',
    );
    const scores = result.words.map(({ bm25 }) => bm25);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(result.topics.flatMap(({ terms }) => terms).sort()).toEqual(terms(result.words).sort());
    expect(result.rising).toBeInstanceOf(Array);
  });

  test('under paper, --storylines ranks terms within clusters', async () => {
    const { objects } = await json('objects', folder, ...PAPER, '--storylines');
    expectRows(objects, { cluster: number, score: number, smr: number, mentions: number });
  });

  test.each([
    [['--from', '2020-02', '--to', '2020-04'], { files: 3, from: '2020-02-01', to: '2020-04-03' }],
    [['--within', './2021/'], { files: 4 }],
    [['--within', path.join(folder, '2021')], { files: 4 }],
    [['--include', '2020', '--exclude', '*-01.txt'], { files: 10 }],
    [['--speaker', '甲野'], { documents: Object.values(files).join().split('○甲野').length - 1 }],
  ])('%j narrows the corpus', async (options, corpus) => {
    expect((await json('words', folder, ...PAPER, ...options)).corpus).toMatchObject(corpus);
  });

  test('columns can be named', async () => {
    const table = folderOf({
      't.csv': 'a,b,c,d\n2020-01-02,甲野,灯台です,ずっと長い別の文章がここにある\n',
    });
    const columns = ['--date-column', 'a', '--speaker-column', 'b', '--text-column', 'c'];
    const { mentions } = await json('mentions', table, '灯台', ...columns);
    expect(mentions).toMatchObject([{ date: '2020-01-02', speaker: '甲野' }]);
  });

  test('the cache goes to the user’s folder or the one given, and never to PATH', async () => {
    const [own, home] = [folderOf(minutes(3)), folderOf()];
    const listing = (of: string) => readdirSync(of, { recursive: true, encoding: 'utf8' });
    const caches = () => listing(home).filter((name) => name.endsWith('.keii'));
    const env = { HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home };
    const before = listing(own);
    const cold = await run(['analyze', own, '--no-cache'], env);
    expect(caches()).toEqual([]);
    await run(['analyze', own, '--cache-dir', path.join(home, 'given')], env);
    expect(caches().map(path.dirname)).toEqual(['given', 'given']);
    await run(['analyze', own], env);
    expect(caches()).toHaveLength(4);
    expect(await run(['analyze', own], env)).toEqual(cold);
    expect(listing(own)).toEqual(before);
    expect(existsSync(path.join(own, '.keii'))).toBe(false);
  });
});

describe.concurrent('failures get one line', () => {
  const missing = path.join(folder, 'missing');
  const badVectors = path.join(folderOf({ 'v.txt': 'no vectors here\n' }), 'v.txt');
  test.each([
    ['a missing path', ['analyze', missing], 1, 'missing'],
    ['an empty folder', ['analyze', folderOf()], 1, 'no text'],
    ['a folder of pictures', ['documents', folderOf({ 'a.png': 'x' })], 1, 'no text'],
    ['a file that holds no vectors', ['objects', folder, '--vectors', badVectors], 1, 'v.txt'],
    ['an unknown command', ['analyse', folder], 2, 'analyze'],
    ['an unknown option', ['words', folder, '--tpo', '3'], 2, '--tpo'],
    ['no path', ['words'], 2, 'path'],
    ['no term', ['story', folder], 2, 'term'],
    ['a second path', ['words', folder, folder], 2, 'too many'],
    ['a bad format', ['words', folder, '--format', 'xml'], 2, 'json'],
    ['a bad preset', ['words', folder, '--preset', 'best'], 2, 'paper'],
    ['a bad number', ['words', folder, '--top', '1.5'], 2, '--top'],
    ['a bad date', ['words', folder, '--from', '2021-02-30'], 2, '--from'],
    ['dates out of order', ['words', folder, '--from', '2021', '--to', '2020'], 2, '--from'],
    ['missing vectors', ['objects', folder, '--vectors', missing], 2, 'missing'],
  ])('%s', async (_, args, code, cause) => {
    const outcome = await keii(...args);
    expect(outcome).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^keii: .+\n$/) });
    expect(outcome.stderr).toContain(cause);
  });
});

describe.concurrent('little or nothing to say is still a result', () => {
  test.each([
    ['an unknown speaker', ['words', folder, '--speaker', '甲'], 'words', /"甲".* try 甲野\n/],
    ['an empty period', ['objects', folder, '--from', '2030'], 'objects', /scope/],
    ['an unknown term', ['mentions', folder, 'バッテ'], 'mentions', /try バッテリー/],
    [
      'the story of an unknown term',
      ['story', folder, 'なし', '--storylines'],
      'periods',
      /"なし"/,
    ],
  ])('%s', async (_, args, list, cause) => {
    const { code, stdout, stderr } = await keii(...args, '--format', 'json');
    expect([code, JSON.parse(stdout)[list]]).toEqual([0, []]);
    expect(stderr).toMatch(cause);
  });

  const meetings = Object.values(minutes(4));
  const oneDate = folderOf(
    Object.fromEntries(meetings.map((text, at) => [`2020-01-01 ${at}.txt`, text])),
  );
  const cases = [
    ['one file', path.join(folder, '2020/2020-01-01.txt'), /two dates/],
    ['one date', oneDate, /two dates/],
  ] as const;
  test('two files', async () => {
    const two = folderOf(minutes(2));
    expect((await json('analyze', two)).notes.join()).toMatch(/dates/);
    const { corpus, notes } = await json('analyze', two, ...PAPER, '--unit', 'file');
    expect([corpus.similaritySd, notes[0]]).toEqual([
      0,
      expect.stringContaining('three documents'),
    ]);
  });
  describe.each(['default', 'paper'])('under %s', (preset) => {
    test.each(cases)('%s', async (_, target, why) => {
      const { corpus, words, notes } = await json('analyze', target, '--preset', preset);
      expect(corpus.from).toBe('2020-01-01');
      expect(words.length).toBeGreaterThan(0);
      expect(notes.join()).toMatch(why);
    });
  });
});
