import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import Encoding from 'encoding-japanese';
import { afterAll, describe, expect, it } from 'vitest';
import { FOLDER_TABLES, TERM_TABLES } from '../../server/protocol/export';
import { HOSTILE_NAMES, hostileMinutes } from '../fixtures/hostile-minutes';

const home = mkdtempSync(path.join(tmpdir(), 'keii-export-'));
const folder = path.join(home, 'minutes');
mkdirSync(path.join(folder, '.keii'), { recursive: true });
writeFileSync(path.join(folder, 'said.csv'), hostileMinutes());
cpSync('test/fixtures/grades-v1.jsonl', path.join(folder, '.keii/grades.jsonl'));
afterAll(() => rmSync(home, { recursive: true, force: true }));

const keii = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8' });
const method = [
  '--preset',
  'paper',
  '--tokenizer',
  'whitespace',
  '--cache-dir',
  path.join(home, 'cache'),
];
const onFolder = (command, ...args) => keii(command, folder, ...args, ...method);

function saved(name, content) {
  writeFileSync(path.join(home, name), content);
  return path.join(home, name);
}

describe('keii evaluate', () => {
  it('reads a CSV as Japanese Excel saves it', () => {
    const text = `term,grade\r\n${[1, 1, 1, 2, 3, 0, 1, 3, 1, 2].map((grade) => `衛星,${grade}\r\n`).join('')}`;
    const bytes = Uint8Array.from(
      Encoding.convert(text, { to: 'SJIS', from: 'UNICODE', type: 'array' }),
    );
    const result = JSON.parse(
      keii('evaluate', saved('excel.csv', bytes), '--format', 'json').stdout,
    );
    expect(result).toMatchObject({ precision: 0.9, dcg: expect.closeTo(7.197, 3) });
  });

  it('gives a folder’s round and its exported grades the same figures', () => {
    const { measures } = JSON.parse(keii('evaluate', folder, '--format', 'json').stdout);
    expect(measures).toMatchObject([
      { method: 'smr', precision: 0.5, dcg: 3 },
      { method: 'default', precision: 1, dcg: null, ungraded: 1 },
    ]);
    const table = saved(
      'grades.csv',
      keii('evaluate', folder, '--grades', '--format', 'csv').stdout,
    );
    expect(JSON.parse(keii('evaluate', table, '--format', 'json').stdout)).toEqual({ measures });
  });

  it.each([
    [() => [saved('bad.csv', 'term,grade\na,5')], 1, /Line 2/],
    [() => [home], 1, /no grading round/],
    [() => [folder, '--grader', 'nobody'], 2, /乙山, 甲野/],
    [() => [folder, '--round', 'none'], 2, /5f0c2a91/],
  ])('names what is wrong (%#)', (args, status, cause) => {
    expect(keii('evaluate', ...args())).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
  });
});

describe('keii export', () => {
  it.each([
    ...FOLDER_TABLES.map((name) => [name]),
    ...TERM_TABLES.map((name) => [name, '=SUM(A1)']),
  ])('writes %s with no formula in it', (name, ...term) => {
    const { status, stdout } = onFolder('export', name, ...term);
    const cells = parse(stdout, { bom: true }).flat();
    expect(status).toBe(0);
    expect(cells.length).toBeGreaterThan(1);
    expect(cells.filter((cell) => /^[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  });

  it('gives mentions their date, speaker and place', () => {
    const [name] = HOSTILE_NAMES;
    const rows = JSON.parse(onFolder('export', 'mentions', name, '--format', 'json').stdout);
    expect(rows).toHaveLength(24);
    expect(rows[0]).toMatchObject({
      date: '2019-04-14',
      speaker: name,
      text: name,
      path: 'said.csv',
      line: 1,
    });
  });

  it('refuses a missing or unknown term', () => {
    expect(onFolder('export', 'mentions').status).toBe(2);
    expect(onFolder('export', 'mentions', 'absent').stderr).toContain('not a term');
  });
});

describe('keii chart', () => {
  it.each([
    ['overview'],
    ['map'],
    ['agreement'],
    ['chance'],
    ['grades'],
    ['timeline', '__proto__', '$(zap)'],
    ['storylines', '__proto__'],
    ['speakers', HOSTILE_NAMES[1]],
  ])('draws %s', (...args) => {
    const { status, stdout } = onFolder('chart', ...args);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^<svg .*<(rect|path|circle) .*<\/svg>$/);
    expect(stdout).not.toMatch(/<(img|script)|NaN/);
  });

  it('writes a PNG', () => {
    const output = path.join(home, 'chart.PNG');
    const font = 'node_modules/@vscode/codicons/dist/codicon.ttf';
    onFolder('chart', 'overview', '--top', '50', '--output', output, '--font', font);
    const png = readFileSync(output);
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1920]);
  });
});

describe('keii report', () => {
  it('holds its data as text, and no path of this machine', () => {
    const { stdout } = onFolder('report', '--stories', '2');
    const data = JSON.parse(/id="start">(.*?)<\/script>/.exec(stdout)[1]);
    expect(data.map.nodes.map(({ term }) => term)).toEqual(expect.arrayContaining(HOSTILE_NAMES));
    expect(data).toMatchObject({
      title: 'minutes',
      settings: { preset: 'paper' },
      stories: { length: 2 },
    });
    expect(stdout.match(/<\/script/gi)).toHaveLength(2);
    expect(stdout).not.toContain(path.basename(home));
  });
});

describe('--output', () => {
  it('picks a table’s format by its name, unless one is given', () => {
    const file = path.join(home, 'words.json');
    onFolder('export', 'words', '-o', file);
    expect(JSON.parse(readFileSync(file, 'utf8'))[0]).toHaveProperty('term');
    onFolder('export', 'words', '-o', file, '--format', 'csv');
    expect(readFileSync(file, 'utf8')).toMatch(/^\ufeffterm,/);
  });

  it.each([
    ['', 'is a folder'],
    ['missing/a.csv', 'does not exist'],
    ['a.xlsx', '.csv, .json or .md'],
  ])('refuses "%s"', (name, cause) => {
    expect(onFolder('export', 'words', '-o', path.join(home, name))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});
