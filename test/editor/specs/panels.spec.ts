// One editor, whose panels are used on the sample, then on hostile text, then on a long list.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import type { FrameLocator, Locator } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { HOSTILE_NAMES, hostileMinutes } from '../../fixtures/hostile-minutes';
import { minutesMentioning } from '../../fixtures/many-mentions';
import { writeFiles } from '../code-server';
import { type Editor, startEditor } from '../harness';

const { poll } = expect;
let editor: Editor;
/** The panel that was last waited for. */
let view: FrameLocator;
const violations: string[] = [];

const button = (name: string) => view.getByRole('button', { name, exact: true });
const links = (chart: string) => view.locator(`.chart.${chart} [role=link]`);
const press = (key: string) => editor.page.keyboard.press(key);
const heading = () => view.locator('h1').innerText();
const count = () => view.locator('.filters .count').innerText();
const cells = (column: string) => view.locator(`.row:not(.header) .${column}`).allTextContents();
const titleOf = async (shape: Locator) =>
  (await shape.locator('title').textContent())!.split(' · ');

/** Waits until the panel in sight is the one that holds this. */
async function showing(selector: string) {
  view = editor.webview;
  await poll(() =>
    view
      .locator(selector)
      .first()
      .isVisible()
      .catch(() => false),
  ).toBe(true);
}

/** The palette hands the focus back to a webview late, which on a busy machine closes a picker. */
async function command(title: string) {
  await editor.statusItem.locator('a').focus();
  await editor.command(title);
}

async function openFolder(name: string, files: Record<string, string>) {
  await editor.openFolder(writeFiles(path.join(editor.home, name), files));
  await editor.openKeii();
}

/** Answers the questions of an export that has been started, and gives the file's path. */
async function saveAs(name: string, format?: string) {
  if (format) await editor.pick(format);
  await poll(() => editor.quickInput.inputValue()).toMatch(/keii-[^/]*$/);
  const file = path.join(editor.home, name);
  await editor.quickInput.fill(file);
  await poll(
    async () => {
      if (await editor.quickInput.isVisible()) await press('Enter');
      return existsSync(file) && readFileSync(file).length > 0;
    },
    { interval: 400 },
  ).toBe(true);
  return file;
}

beforeAll(async () => {
  editor = await startEditor({ folder: 'sample' });
  editor.page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) violations.push(message.text());
  });
  await editor.openKeii();
});
afterEach(() => expect(violations).toEqual([]));
afterAll(() => editor?.close());

describe('on the sample', () => {
  let top: string;

  it('shows the objects of the tree over time, in their colours, and the map', async () => {
    await editor.rows('words').filter({ hasText: 'Overview' }).click();
    await showing('.chart.map svg');
    [top] = await titleOf(links('overview').first());
    const row = editor.rows('objects', 1).first();
    expect(await row.locator('.label-name').innerText()).toBe(top);
    const bar = view.locator('.chart.overview rect').first();
    expect(await bar.evaluate((shape) => getComputedStyle(shape).fill)).toBe(
      await row
        .locator('.custom-view-tree-node-item-icon')
        .evaluate((icon) => getComputedStyle(icon).color),
    );
    expect(await links('map').count()).toBe(60);
  });

  it('ignores a term by right-click, and undoes that', async () => {
    const first = async () => (await titleOf(links('overview').first()))[0];
    await editor.menu(links('overview').first(), 'Ignore');
    await poll(first).not.toBe(top);
    await command('Keii: Undo');
    await poll(first).toBe(top);
  });

  it('leads by keyboard from a name to its story', async () => {
    await links('overview').first().focus();
    await press('ArrowDown');
    expect((await titleOf(view.locator('.chart :focus')))[0]).not.toBe(top);
    await press('ArrowUp');
    await press('Enter');
    await showing('.periods');
    expect(await heading()).toBe(top);
    expect(
      await view
        .getByRole('figure', { name: `Who spoke of ${top}` })
        .getByRole('link')
        .count(),
    ).toBeGreaterThan(1);
  });

  it('leads from a bar to its mentions, which can be sorted and filtered', async () => {
    const bar = view.locator('.chart.timeline rect[role=link]').first();
    const [span, mentions] = await titleOf(bar);
    await bar.click();
    await showing('[role=grid]');
    expect(await count()).toBe(mentions);
    await button(`Remove ${span}`).click();
    await poll(count).not.toBe(mentions);

    const first = (await cells('date'))[0];
    await button('Date').click();
    await poll(async () => (await cells('date'))[0] > first).toBe(true);
    await view.getByRole('textbox').fill(first);
    await poll(async () => new Set(await cells('date'))).toEqual(new Set([first]));
  });

  it('leads from a sentence to its place', async () => {
    await button('Story').click();
    await showing('.periods');
    const [, name, line] = /([^/ ]+):(\d+)$/.exec(
      await view.locator('.periods cite').first().innerText(),
    )!;
    await view.locator('.periods .quote').first().click();
    await editor.page.locator('.tab.active', { hasText: name }).waitFor();
    await poll(() => editor.page.locator('[id="status.editor.selection"]').innerText()).toMatch(
      new RegExp(`Ln ${line},.*selected`),
    );
    await command('View: Close Editor');
  });

  it('follows a change to the files, and the scope', async () => {
    const mentions = async () =>
      Number(/(\d+) mentions?/.exec(await view.locator('.subtitle').innerText())?.[1]);
    const before = await mentions();
    writeFiles(editor.folder, { '2025/2025-03-30.md': `○高瀬　${top}を倉庫にしまいました。\n` });
    await poll(mentions).toBe(before + 1);

    await button('Whole folder').click();
    await editor.pick('Narrow to a Period');
    await editor.page.getByText('All dates').waitFor();
    await editor.pick('2025-03-30');
    await poll(mentions).toBe(1);
    expect(await view.locator('.scope').innerText()).toContain('2025-03-30');
    await button('Show the Whole Folder').click();
    await poll(mentions).toBe(before + 1);
  });

  it('splits a term into storylines, each with its mentions', async () => {
    await command('Keii: Show Story');
    await editor.pick('フィルター');
    // Until then the panel still shows the last term's storylines.
    await poll(heading).toBe('フィルター');
    await showing('.chart.storylines svg');
    const [, mentions] = /(\d+ mentions)/.exec(
      (await titleOf(links('storylines').first())).join(),
    )!;
    await links('storylines').first().click();
    await showing('[role=grid]');
    await poll(count).toBe(mentions);
    await button('Story').click();
    await showing('.periods');
  });

  it('compares terms', async () => {
    await button('Compare…').click();
    await editor.pick('バッテリー');
    await poll(() => view.locator('.columns h2').allTextContents()).toEqual([
      'フィルター',
      'バッテリー',
    ]);
  });

  it('shows agreement and chance', async () => {
    await command('Keii: Show Evaluation Charts');
    await showing('.chart.agreement svg');
    expect(await view.locator('.chart.agreement path[d*=L][d*=","]:not([transform])').count()).toBe(
      3,
    );
    await view.getByRole('tab', { name: 'Agreement' }).press('ArrowRight');
    await showing('.chart.chance svg');
  });

  it('grades a round across a reload, and gives its figures', async () => {
    const progress = () => view.locator('.question .count').innerText();
    const file = path.join(editor.folder, '.keii/grades.jsonl');
    const savedGrades = () => readFileSync(file, 'utf8').match(/"type":"grade"/g)?.length;
    await command('Keii: Start a Grading Round');
    await view.getByLabel('Terms from each method').fill('3');
    await view.getByLabel('Your name').fill('甲野');
    await button('Start').click();
    await showing('.rubric');
    expect(await view.locator('main').innerText()).not.toMatch(/SMR|cluster|Default/);
    const total = Number(/\/ (\d+)/.exec(await progress())![1]);

    // The grade follows from the term alone, as a term can come once whole and once as a cluster.
    const gradeOf = (term: string) => term.codePointAt(0)! % 4;
    const grade = async () =>
      press(String(gradeOf(await view.locator('.question h2').innerText())));
    await press(String((gradeOf(await view.locator('.question h2').innerText()) + 1) % 4));
    await press('ArrowLeft');
    await grade();
    await grade();
    await poll(savedGrades).toBe(3);

    await editor.reload();
    await showing('.rubric');
    expect(await progress()).toBe(`3 / ${total} · 2 graded`);
    await view.getByLabel('Most similar first').check();
    for (let i = 2; i < total; i++) await grade();
    await button('Show the Grades').click();
    await showing('.chart.grades svg');

    const figures = view.getByRole('region', { name: 'This folder' }).locator('tbody tr');
    for (const method of ['SMR without clusters', 'SMR with clusters', 'Default ranking']) {
      const [a, b, c] = (
        await view.getByRole('group', { name: method }).getByRole('link').allInnerTexts()
      ).map(gradeOf);
      const expected = [
        method,
        ([a, b, c].filter(Boolean).length / 3).toFixed(2),
        (a + b + c / Math.log2(3)).toFixed(1),
      ];
      expect(await figures.filter({ hasText: method }).locator('td').allTextContents()).toEqual(
        expected,
      );
    }

    appendFileSync(file, '{"version":1,"type":"gra');
    await poll(() => view.getByRole('alert').innerText()).toContain('damaged at line');
  });

  it('has restored the comparison too', async () => {
    await editor.page.locator('.tab', { hasText: 'Story: ' }).click();
    await showing('.periods');
    expect(await view.locator('.columns h2').allTextContents()).toEqual([
      'フィルター',
      'バッテリー',
    ]);
  });
});

describe('hostile terms and speakers', () => {
  const [markup] = HOSTILE_NAMES;
  const injected = 'img, body script:not(#start, [nonce], :last-child)';

  beforeAll(() =>
    openFolder('hostile', {
      'said.csv': hostileMinutes(),
      '.vscode/settings.json': JSON.stringify({
        'keii.preset': 'paper',
        'keii.tokenizer': 'whitespace',
      }),
    }),
  );

  it('stay text in the panels', async () => {
    await command('Keii: Show Overview');
    await showing('.chart.map svg');
    const titles = (await links('map').locator('title').allTextContents()).map(
      (t) => t.split(' · ')[0],
    );
    expect(titles).toEqual(expect.arrayContaining(HOSTILE_NAMES));
    await links('map').nth(titles.indexOf(markup)).click();
    await showing('.periods');
    expect(await heading()).toBe(markup);
    expect(await view.locator('.periods cite').first().innerText()).toContain(markup);
    expect(await view.locator(injected).count()).toBe(0);
  });

  it('stay text in a saved chart', async () => {
    await button('Export Chart…').last().click();
    const svg = readFileSync(await saveAs('speakers.svg', 'SVG'), 'utf8');
    expect(svg).toContain(markup.replace('<', '&lt;').replace('>', '&gt;'));
    await button('Export Chart…').first().click();
    expect(readFileSync(await saveAs('timeline.png', 'PNG')).readUInt32BE(16)).toBe(1920);
  });

  it('stay text in the mentions and their CSV', async () => {
    await command('Keii: Show Mentions');
    await editor.pick('=SUM(A1)');
    await showing('[role=grid]');
    expect((await cells('text'))[0]).toBe('=SUM(A1)');
    await button('Export Table…').click();
    const rows = parse(readFileSync(await saveAs('mentions.csv', 'CSV')), {
      bom: true,
      columns: true,
    });
    expect(rows).toHaveLength(24);
    expect(rows[0]).toMatchObject({
      date: '2019-04-14',
      speaker: expect.stringMatching(/^'=SUM/),
      text: "'=SUM(A1)",
    });
  });

  it('stay text in Markdown', async () => {
    await command('Keii: Export Table');
    await editor.pick('Annotation words');
    expect(readFileSync(await saveAs('words.md', 'Markdown'), 'utf8')).toContain(
      '| \\[x\\](command:',
    );
  });

  it('stay text in the report, which needs nothing else', async () => {
    await command('Keii: Export Report');
    const url = pathToFileURL(await saveAs('report.html')).href;
    const page = await editor.server.browser.newPage();
    const events: string[] = [];
    page.on('request', (request) => events.push(request.url()));
    page.on('console', (message) => events.push(message.text()));
    page.on('pageerror', (error) => events.push(error.message));
    await page.goto(url);
    expect(await page.locator('article .chart.timeline > svg').count()).toBe(10);
    expect(await page.locator('.chart.map').textContent()).toContain(HOSTILE_NAMES[1]);
    expect(await page.locator('.settings').textContent()).toContain('whitespace');
    expect(await page.locator(injected).count()).toBe(0);
    await page.locator('.chart.overview [role=link]').nth(1).click();
    expect([page.url(), events]).toEqual([`${url}#story-2`, [url]]);
    await page.close();
  });
});

it('keeps only the rows in sight of 50,000 mentions, and reaches the last', async () => {
  await openFolder('many', minutesMentioning('図書館', 50_000));
  await command('Keii: Show Mentions');
  await editor.pick('図書館');
  await showing('[role=grid]');
  expect(await count()).toBe('50,000 mentions');
  await view.getByRole('grid').press('End');
  const last = view.locator('[aria-selected=true][aria-rowindex="50001"]');
  const [row, grid] = [await last.boundingBox(), await view.getByRole('grid').boundingBox()];
  expect(Math.abs(row!.y + row!.height - grid!.y - grid!.height)).toBeLessThan(2);
  expect(await view.getByRole('row').count()).toBeLessThan(80);
  await last.locator('mark').waitFor();

  // The file opens beside the panel, whose rows then take two lines.
  await last.click();
  await view.locator('.grid.narrow').waitFor();
  await poll(async () => (await last.boundingBox())!.y).toBeLessThan(grid!.y + grid!.height);
});
