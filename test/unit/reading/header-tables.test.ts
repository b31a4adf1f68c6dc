import { expect, test } from 'vitest';
import { docx, open } from './helpers';

test.each([
  '| 場所 | 会議室 | 日時 | 2024年3月5日 |\n|---|---|---|---|\n| 記録 | 甲野 | 出席者 | 甲野、乙川 |',
  '| 会議 | 定例 | **日時** | 2024/3/5 |\n|---|---|---|---|\n| 出席者 | 甲野、乙川 | | |',
  '| 日時 | 令和6年3月5日 | 出席者 | 甲野、乙川 |\n|---|---|---|---|',
  '| 場所 | 日時 | 出席者 |\n|---|---|---|\n| 会議室 | 2024-03-05 | 甲野、乙川 |',
])('a Markdown header table gives the date and people: %#', async (table) => {
  expect(await open('a.md', `${table}\n\n電源を見直す。\n`)).toMatchObject({
    dates: ['2024-03-05'],
    people: ['甲野', '乙川'],
    said: '電源を見直す。',
  });
});

test('a schedule in a Markdown table is discussion', async () => {
  const table = '| 作業 | 期日 |\n|---|---|\n| 出荷 | 2024-06-01 |\n| 検収 | 2024-07-01 |';
  const { dates, said } = await open('2024-03-05.md', table);
  expect(dates).toEqual(['2024-03-05']);
  expect(said).toMatch(/出荷[^]*検収/);
});

test('a table with one task neither dates nor splits the meeting', async () => {
  const table = '| 作業 | 担当 | 期日 |\n|---|---|---|\n| 出荷 | 甲野 | 2024-06-01 |';
  const { dates, said } = await open(
    'a.md',
    `日時：2024年3月5日\n\n電源を見直す。\n\n${table}\n\n筐体を変える。`,
  );
  expect(dates).toEqual(['2024-03-05']);
  expect(said).toContain('出荷');
});

test('a row with one label has a person in every cell', async () => {
  const { people } = await open(
    'a.md',
    '| 出席者 | 甲野 | 乙川 | 丙山 |\n|---|---|---|---|\n\n電源を見直す。',
  );
  expect(people).toEqual(['甲野', '乙川', '丙山']);
});

test('a word is whole across Word’s runs, and deleted text is gone', async () => {
  const run = (text: string) =>
    `<w:r w:rsidR="01"><w:rPr><w:b/><w:sz w:val="21"/></w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const deleted = '<w:del><w:r><w:rPr><w:b/></w:rPr><w:delText>筐体</w:delText></w:r></w:del>';
  const body = `<w:p>${run('電')}<w:proofErr w:type="spellStart"/>${run('源 &amp;')}${run(' 配線')}${deleted}${run('を見直す。')}</w:p>`;
  expect((await open('a.docx', docx(body))).said).toBe('電源 & 配線を見直す。');
});
