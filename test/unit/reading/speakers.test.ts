import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { open } from './helpers';

const NAME = '2024-03-05.md';

test.each([
  ['○議長（甲野太郎君）　電源を見直す。', '甲野太郎', '甲野太郎'],
  ['◯３番（甲野　太郎議員）　電源を見直す。', '甲野太郎', '甲野'],
  ['〇甲野委員　電源を見直す。', '甲野', '甲野'],
  ['○（甲野太郎区長）　電源を見直す。', '甲野太郎', '甲野'],
  ['◆甲野太郎　委員　電源を見直す。', '甲野太郎', '甲野'],
  ['○甲野委員長電源を見直す。', '甲野', '甲野'],
  ['○甲野太郎君電源を見直す。', '甲野太郎', '甲野太郎'],
  ['○甲野庶務課長　電源を見直す。', '甲野庶務課長', '甲野'],
  ['○有馬庶務課長\n電源を見直す。', '有馬庶務課長', '有馬'],
  ['12 ◯議長（甲野太郎君）　電源を見直す。', '甲野太郎', '甲野'],
  ['【甲野】電源を見直す。', '甲野', '甲野'],
  ['（甲野委員）\n電源を見直す。', '甲野', '甲野'],
  ['甲野委員\n電源を見直す。', '甲野', '甲野'],
  ['甲野：電源を見直す。', '甲野', '甲野'],
  ['- **甲野さん**: 電源を見直す。', '甲野', '甲野'],
  ['| 甲野 | 電源を見直す。 |', '甲野', undefined],
  ['* 電源を見直す。(kono)', 'kono', 'kono'],
  ['* 電源を見直す。（kono', 'kono', 'kono'],
  ['KN: 電源を見直す。', 'KN', undefined],
  ['[10:02] 甲野: 電源を見直す。', '甲野', '甲野'],
  ['Ann Lee (Acme)   0:03\n電源を見直す。', 'Ann Lee', 'Ann'],
  ['Ann Lee   0:03\n電源を見直す。', 'Ann Lee', 'Ann'],
  ['0:0:1.0 --> 0:0:4.5\nAnn Lee\n電源を見直す。', 'Ann Lee', 'Ann Lee'],
  ['甲野委員　電源を見直す。', '甲野', '甲野'],
  ['[Ann Lee] 10:02:11\n電源を見直す。', 'Ann Lee', 'Ann Lee'],
  ['10:03:00 From Ann Lee to Everyone:\n\t電源を見直す。', 'Ann Lee', 'Ann Lee'],
  ['MR. SMITH. 電源を見直す。', 'MR. SMITH', 'SMITH'],
  ['○事務局　電源を見直す。', '事務局', undefined],
  ['会　長　　電源を見直す。', '会長', undefined],
  ['○事 務 局　電源を見直す。', '事務局', undefined],
  ['【委　員】電源を見直す。', '委員', undefined],
  ['○甲　野　委　員　電源を見直す。', '甲野', '甲野'],
  ['14:00:05 <annl> 電源を見直す。', 'annl', 'annl'],
  ['10:01\t甲野太郎\t電源を見直す。', '甲野太郎', undefined],
  ['[10:02] Jose\u0301 Lee   0:03\n電源を見直す。', 'Jos\u00e9 Lee', 'Jos\u00e9'],
])('%j', async (text, speaker, person) => {
  const { turns, people } = await open(NAME, text);
  expect(turns).toEqual([[speaker, '電源を見直す。']]);
  if (person) expect(people).toContain(person);
});

test.each([
  '○午後３時０３分休憩',
  '○議事日程',
  '○議事日程　第九号',
  '日時：未定',
  'TODO: fix the fan.',
  '○電源　再設計する',
  '○議　題',
  '○電　源　再設計する',
  '○予算について',
  '電源：再設計する。\n筐体：発注した。',
  '分野：電源を見直す。',
  '【課題】電源を見直す。',
  '電源を見直す(draft)',
  'Budget: approved.\nHiring: paused.\nBudget: reopened.',
])('%j has no speaker', async (text) => {
  const { speakers, people } = await open(NAME, text);
  expect(speakers.filter(Boolean)).toEqual([]);
  expect(people).toEqual([]);
});

test('an office is a speaker, but no person', async () => {
  const { speakers, people } = await open(
    NAME,
    '○教育総務課長　説明します。\n○委員長　どうぞ。\n○総務委員長　報告します。',
  );
  expect(speakers).toEqual(['教育総務課長', '委員長', '総務委員長']);
  expect(people).toEqual([]);
});

test('English names take turns, and a heading ends a turn', async () => {
  const { turns, people } = await open(
    NAME,
    'Alice: I saw it fail.\n\nIt was hot.\n\nBob: Did you?\n\n## Fans\n\nNone left.',
  );
  expect(turns).toEqual([
    ['Alice', 'I saw it fail.\nIt was hot.'],
    ['Bob', 'Did you?'],
    [null, '# Fans\nNone left.'],
  ]);
  expect(people).toEqual(['Alice', 'Bob']);
});

test('a turn in a list takes the items under it', async () => {
  const { turns } = await open(NAME, '- 甲野：熱い\n  - 夏は特に\n- 扇風機を買う');
  expect(turns).toEqual([
    ['甲野', '熱い\n夏は特に'],
    [null, '扇風機を買う'],
  ]);
});

test.each([
  ['出席者：甲野太郎（開発部）、乙川部長、営業部 丙山\n', ['甲野太郎', '甲野', '乙川', '丙山']],
  [
    '出席者\n　甲野　太郎\n　乙川　花子\n\n',
    ['甲野太郎', '甲野', '太郎', '乙川花子', '乙川', '花子'],
  ],
  ['## 参加者\n- Acme\n  - 甲野・乙川\n\n', ['甲野', '乙川']],
  ['## Present\n* Ann Button @annb (Acme)\n\n', ['Ann Button', 'Ann', 'annb']],
  [
    '**Attendees:**\n\n| Name | Abbreviation | Organization |\n|-|-|-|\n| Ann Button | AB | Acme |\n\n',
    ['Ann Button', 'Ann', 'AB'],
  ],
])('attendance %j', async (list, names) => {
  expect(await open(NAME, `${list}電源を見直す。`)).toMatchObject({
    said: '電源を見直す。',
    people: names,
  });
});

test("an assembly's roll, clock and stage directions are no discussion", async () => {
  const { turns, people } = await open(
    'a.txt',
    `令和六年三月五日（火曜日）
　出席委員　二名
委員長甲野　太郎君
本日の会議に付した事件
　　午前十時開議
○甲野委員長　開会します。（拍手）
　　〔「異議なし」と呼ぶ者あり〕
─────────
○午後３時０３分休憩`,
  );
  expect(turns).toEqual([['甲野', '開会します。']]);
  expect(people).toContain('甲野太郎');
});

test('any run of circled turns is read back whole', async () => {
  const speaker = fc.constantFrom(
    '甲野',
    '話者1',
    's2',
    'A',
    'alice',
    '__proto__',
    '=SUM',
    '事務局',
  );
  const words = fc
    .array(fc.constantFrom('電源', '会場', 'date', 'w1', 'present', '確認'), {
      minLength: 1,
      maxLength: 30,
    })
    .map((list) => list.join(' '));
  const circle = fc.constantFrom('○', '◯', '〇');
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(speaker, words), { minLength: 1 }),
      circle,
      async (turns, mark) => {
        const text = turns.map(([name, said]) => `${mark}${name}　${said}`).join('\n');
        expect((await open('2024-03-05.txt', text)).turns).toEqual(turns);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test('attendees speak before a comma only where that is how the notes are kept', async () => {
  const notes = 'Present: Ann Lee, Bob Roy\n\n# Roof\n\n* Ann, it leaks\n* However, it stands\n';
  expect((await open(NAME, notes)).speakers).toEqual([null]);
  expect((await open(NAME, `${notes}* Bob, I will fix it`)).turns.slice(1)).toEqual([
    ['Ann', 'it leaks'],
    [null, 'However, it stands'],
    ['Bob', 'I will fix it'],
  ]);
});
