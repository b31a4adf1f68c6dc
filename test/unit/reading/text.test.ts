import Encoding from 'encoding-japanese';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { open } from './helpers';

describe('encodings', () => {
  const lines = ['日時：2024年3月5日', '○髙田委員　①電源の熱を見直す。', '試作はｾﾝｻから'];
  const legacy = (to: 'SJIS' | 'EUCJP') => (text: string) =>
    Uint8Array.from(Encoding.convert(Encoding.stringToCode(text), to, 'UNICODE'));
  const savers = {
    utf8: (text: string) => Buffer.from(`\ufeff${text}`),
    utf16le: (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    utf16be: (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    shiftjis: legacy('SJIS'),
    eucjp: legacy('EUCJP'),
  };

  test.each(Object.entries(savers))('%s, with any line ending', async (encoding, save) => {
    for (const ending of ['\n', '\r\n', '\r']) {
      const text = lines.join(ending);
      expect(await open('a.txt', save(text))).toMatchObject({
        text,
        encoding,
        dates: ['2024-03-05'],
        problems: [],
        turns: [['髙田', '①電源の熱を見直す。\n試作はｾﾝｻから']],
      });
    }
  });

  test('control characters lose nothing', async () => {
    const text = '電源\0を\x1b[0m見直す。\x0c';
    expect(await open('2024-03-05.txt', text)).toMatchObject({ text, problems: [] });
  });

  test('what is empty, no text, or in another encoding is named', async () => {
    const picture = Buffer.from(
      '89504e470d0a1a0a0000000d49484452000000100000001008060000001ff3ff61',
      'hex',
    );
    expect((await open('a.txt', ' \n')).complaint).toMatch(/^skipped: .*empty/);
    expect((await open('a.txt', picture)).complaint).toMatch(/^skipped: .*not text/);
    for (const western of [
      'The caf\xe9 is shut.',
      'We don\x92t agree.',
      '\xc9mile: 5\xb0C, \xa320.',
    ]) {
      expect((await open('2024-03-05.txt', Buffer.from(western, 'latin1'))).complaint).toMatch(
        /^partial: .*UTF-8/,
      );
    }
  });

  test('unsaved text has no encoding', async () => {
    expect(await open('a.txt', '', { content: '電源' })).toMatchObject({
      said: '電源',
      encoding: null,
    });
  });
});

describe('markup', () => {
  test('Markdown', async () => {
    const { said } = await open(
      '2024-03-05.md',
      `---
tags: [secret]
---
# 電源

- [仕様書](https://example.com/a_(b)) と \`DC-DC\` を**再**設計 ![図](a.png)
- kono@example.com へ連絡 https://example.com/x?y=1.

<!--
template
-->
\`\`\`js
hidden();
\`\`\`

    hidden();

筐体
----

| 部品 | 状態 |
|---|---|
[ref]: https://example.com/ref
`,
    );
    expect(said).toBe('# 電源\n仕様書 と DC-DC を再設計\nへ連絡 .\n# 筐体\n部品\n状態');
  });

  test('reST', async () => {
    const text =
      '====\n電源\n====\n\n.. contents:: 目次\n   :local:\n\n* `仕様書 <https://example.com>`_ の例::\n\n    hidden()\n\n.. note:: 熱い\n';
    expect((await open('2024-03-05.rst', text)).said).toBe('# 電源\n仕様書 の例::\n熱い');
  });

  test('a fence that is never closed hides nothing', async () => {
    expect((await open('2024-03-05.md', '```\n電源\n筐体')).said).toBe('電源\n筐体');
  });
});

describe('lines', () => {
  test('a word that is wrapped at the margin is whole', async () => {
    const sentence =
      '本日は、来年度に開設を予定している児童相談所の職員体制と、一時保護所の整備計画について、担当から順に説明を受けることにした。';
    for (const width of [19, 20, 25, 40]) {
      const wrapped = sentence.match(new RegExp(`.{1,${width}}`, 'g'))!.join('\n');
      expect((await open('2024-03-05.txt', wrapped)).said).toBe(sentence);
    }
  });

  test('wrapped English is one sentence', async () => {
    const text =
      'After the test, the team agreed that the power\nsupply should be moved away from the main inter-\nface before the next review.';
    expect((await open('2024-03-05.txt', text)).said).toBe(
      text.replace('-\n', '').replace('\n', ' '),
    );
  });

  test('notes of one length are not glued', async () => {
    const text =
      '電源基板の発熱対策について再度検討\n筐体の試作品を来月までに業者へ発注\n通信試験の結果を取りまとめて報告書';
    expect((await open('2024-03-05.txt', text)).said).toBe(text);
  });

  test('lines of tokens come through whole', async () => {
    const token = fc.constantFrom(
      '電源',
      '会場',
      '場所',
      '出席者',
      '参加',
      '日時',
      '会議',
      '甲野',
      '委員',
      'date',
      'time',
      'present',
      'w1',
      'w22',
      '2024',
      'may',
      'の',
      'を',
      'する',
    );
    const line = fc.array(token, { minLength: 2, maxLength: 20 }).map((tokens) => tokens.join(' '));
    await fc.assert(
      fc.property(fc.array(line, { minLength: 1, maxLength: 20 }), async (lines) => {
        const text = lines.join('\n');
        expect(await open('2024-03-05.txt', text)).toMatchObject({
          turns: [[null, text]],
          dates: ['2024-03-05'],
        });
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test('a sentence under the date is no field, though it opens with the name of one', async () => {
  const lines = ['Created a branch', 'Excused the delay', 'Roll call vote on the budget'];
  const { said } = await open(
    'a.txt',
    ['Date: 2024-03-05', 'Created by: Ann', ...lines].join('\n'),
  );
  expect(said).toBe(lines.join('\n'));
});

test('lines that are already split into words stay apart', async () => {
  const text =
    'committee discuss budget pump valve repair schedule next year month\nmember ask question';
  expect((await open('a.txt', text)).said).toBe(text);
});

test('an English sentence that was wrapped by hand is whole', async () => {
  const long = 'Given how easily people can install it themselves, this is probably';
  const { said } = await open('a.md', `* ${long}\n  a good time\n* short line\n  next line`);
  expect(said).toBe(`${long} a good time\nshort line\nnext line`);
});
