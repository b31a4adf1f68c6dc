import { describe, expect, test } from 'vitest';
import { docx, isWellFormed, open, paragraph, pdf, printed, table } from './helpers';

const TURNS = [
  ['甲野', '電源を見直す。'],
  ['乙川', '筐体は"仮"の案, です。'],
];

describe('documents', () => {
  test('HTML is read in place', async () => {
    const html = `<title>定例会議 2024年3月5日</title><style>p{}</style><nav>ホーム</nav>
      <h2>R&amp;D</h2><p>○甲野委員　児童<b>相談</b>
      所を開く。<br>○乙川委員　<a href="x.html">賛成</a>。<script>hidden()</script><pre><code>hidden()</code></pre>`;
    expect(await open('a.html', html)).toMatchObject({
      text: html,
      extracted: false,
      dates: ['2024-03-05'],
      turns: [
        [null, '# R&D'],
        ['甲野', '児童相談所を開く。'],
        ['乙川', '賛成。'],
      ],
    });
  });

  test('HTML that spells its words in entities is extracted', async () => {
    expect(await open('a.html', '<p>&#38651;&#28304;</p>')).toMatchObject({
      extracted: true,
      said: '電源',
    });
  });

  test.each(['a.docx', 'renamed.doc'])('Word with a header table, as %s', async (path) => {
    const body =
      paragraph('2024年3月6日') +
      table([
        ['日　時', '令和6年3月5日', '場所', '会議室'],
        ['出席者', '甲野、乙川\n丙山'],
        ['議事内容', '甲野：電源を見直す。\n乙川：賛成。'],
      ]) +
      paragraph('筐体', 'Heading1');
    expect(await open(path, docx(body))).toMatchObject({
      extracted: true,
      encoding: null,
      dates: ['2024-03-05'],
      people: ['甲野', '乙川', '丙山'],
      turns: [
        [null, '議事内容'],
        ['甲野', '電源を見直す。'],
        ['乙川', '賛成。'],
        [null, '# 筐体'],
      ],
    });
  });

  test.each([
    [
      'two fields a row',
      [
        ['場所', '会議室', '日時', '2024年3月5日'],
        ['作成日', '2024年3月8日', '出席者', '甲野、乙川'],
      ],
    ],
    [
      'labels above their values',
      [
        ['場所', '日時：', '出席者'],
        ['会議室', '2024年3月5日', '甲野、乙川'],
      ],
    ],
  ])('a header table with %s, in Word and in HTML', async (_, rows) => {
    const cells = rows.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`);
    const page = await open('a.html', `<table>${cells.join('')}</table><p>電源を見直す。`);
    const word = await open('a.docx', docx(table(rows) + paragraph('電源を見直す。')));
    const expected = { dates: ['2024-03-05'], people: ['甲野', '乙川'], said: '電源を見直す。' };
    expect(word).toMatchObject(expected);
    expect(page).toMatchObject({ ...expected, extracted: false });
    expect(isWellFormed(page)).toBe(true);
  });

  test('a header table that is never closed loses no text', async () => {
    const row = '<tr><td>日時</td><td>2024年3月5日</td><td>場所</td><td>会議室</td></tr>';
    expect((await open('a.html', `<table>${row}<p>電源を見直す。`)).said).toContain('電源');
  });

  test('a schedule at the top is no header', async () => {
    const rows = [
      ['日時', '内容'],
      ['2024年4月2日', '出荷'],
      ['2024年5月7日', '検収'],
    ];
    const { dates, said } = await open('2024-03-05.docx', docx(table(rows)));
    expect(dates).toEqual(['2024-03-05']);
    expect(said).toMatch(/出荷[^]*検収/);
  });

  test('PDF, without its running heads and page numbers, and with wrapped words whole', async () => {
    const full = `${'あ'.repeat(35)}児童相`;
    const file = pdf([
      printed(['定例会議 2024年3月5日', full, '1']),
      printed(['定例会議 2024年3月5日', '談所を開く', '2']),
    ]);
    expect(await open('a.pdf', file)).toMatchObject({
      extracted: true,
      dates: ['2024-03-05'],
      said: `${full}談所を開く`,
      problems: [],
    });
  });

  test('a scanned or locked file is named as such', async () => {
    const picture = '0 0 100 100 re f';
    const key = `<${'ab'.repeat(32)}>`;
    const trailer = `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`;
    const lockedWord = Buffer.concat([
      Buffer.from('d0cf11e0', 'hex'),
      Buffer.from('EncryptedPackage', 'utf16le'),
    ]);
    expect((await open('a.pdf', pdf([picture]))).complaint).toMatch(/^skipped: .*scanned/);
    expect((await open('2024-03-05.pdf', pdf([printed(['電源']), picture]))).complaint).toMatch(
      /^partial: .*scanned: 2/,
    );
    expect((await open('a.pdf', pdf([picture], { trailer }))).complaint).toMatch(
      /^skipped: .*password/,
    );
    expect((await open('a.docx', lockedWord)).complaint).toMatch(/^skipped: .*password/);
  });
});

describe('transcripts', () => {
  const times = (n: number, mark = '.') => `00:00:0${n}${mark}000 --> 00:00:0${n}${mark}900`;
  test.each([
    [
      'zoom.vtt',
      `WEBVTT\n\n1\n${times(1)}\nAnn Lee: The power\n\n2\n${times(2)}\nAnn Lee: supply failed.\n\n3\n${times(3)}\nBo: Why?\n`,
    ],
    [
      'no-break-space.vtt',
      `WEBVTT\n\n${times(1)}\nAnn Lee: The power\n\n${times(2)}\nAnn\u00a0Lee: supply failed.\n\n${times(3)}\nBo: Why?\n`,
    ],
    [
      'teams.vtt',
      `WEBVTT\r\n\r\nNOTE made up\r\n\r\nab-1/2-0\r\n${times(1)}\r\n<v Ann Lee>The power\r\nsupply failed.</v>\r\n\r\n` +
        `ab-1/3-0\r\n${times(3)}\r\n<v Bo>Why?</v>\r\n`,
    ],
    [
      'a.srt',
      `1\n${times(1, ',')}\nAnn Lee: The <i>power</i>\n\n2\n${times(2, ',')}\nsupply failed.\n\n3\n${times(3, ',')}\nBo: Why?`,
    ],
  ])('%s', async (name, text) => {
    const reading = await open(`2024-03-05/${name}`, text);
    expect(reading).toMatchObject({
      text,
      extracted: false,
      dates: ['2024-03-05'],
      turns: [
        ['Ann Lee', 'The power supply failed.'],
        ['Bo', 'Why?'],
      ],
    });
    expect(reading.meetings[0].utterances[0].record).toBe(false);
  });
});

describe('records', () => {
  const quoted = '"筐体は""仮""の案, です。"';
  const posts = TURNS.map(([name, text], at) => ({
    id: at,
    created_at: `2024-03-0${5 + at}T09:00:00+09:00`,
    user: { name },
    text,
  }));
  test.each([
    ['a.csv', `date,speaker,text\n2024-03-05,甲野,電源を見直す。\n2024-03-06,乙川,${quoted}\n`],
    [
      'titled.csv',
      `発言一覧;;\r\n;;\r\n発言者;発言内容;日付\r\n甲野;電源を見直す。;2024/3/5\r\n\r\n乙川;${quoted};R6.3.6`,
    ],
    [
      'serial.tsv',
      'Date\tAuthor\tBody\n45356\t甲野\t電源を見直す。\n45357\t乙川\t筐体は"仮"の案, です。\n',
    ],
    [
      'typed.csv',
      'date,name,comment\n5-Mar-24,甲野,電源を見直す。\n6-Mar-24,乙川,筐体は"仮"の案, です。\n',
    ],
    ['a.json', JSON.stringify({ meta: { description: 'x' }, data: posts }, null, 1)],
    ['a.jsonl', posts.map((post) => JSON.stringify(post)).join('\n')],
  ])('%s', async (path, text) => {
    const reading = await open(path, text);
    expect(reading).toMatchObject({
      text,
      extracted: false,
      turns: TURNS,
      dates: ['2024-03-05', '2024-03-06'],
      people: ['甲野', '乙川'],
      problems: [],
    });
    expect(reading.meetings[0]).toMatchObject({
      dateSource: 'record',
      utterances: [{ record: true }],
    });
  });

  test('columns are known by their values, or by the setting', async () => {
    const rows =
      '2024-03-05,甲野,電源の熱を下げる方法を探した\n2024-03-06,乙川,筐体の図面を業者に送った\n';
    expect(await open('a.csv', rows)).toMatchObject({
      dates: ['2024-03-05', '2024-03-06'],
      speakers: [null, null],
    });
    const columns = { text: 'Z', date: 'x', speaker: 'y' };
    expect((await open('a.csv', `x,y,z\n${rows}`, { columns })).speakers).toEqual(['甲野', '乙川']);
    expect((await open('a.csv', `a,b,c\n${rows}`, { columns })).complaint).toMatch(
      /no column named “Z”/,
    );
    expect((await open('a.csv', 'x,y\n1,2\n3,4')).complaint).toMatch(/No column or field of text/);
    expect((await open('a.json', '{"port": 80}')).complaint).toMatch(/No column or field of text/);
  });

  test('doubtful dates and broken records are named', async () => {
    expect((await open('a.csv', 'date,text\n03/05/2024,one\n')).complaint).toMatch(/ambiguous/);
    expect((await open('a.csv', 'date,text\n03/05/2024,one\n13/05/2024,two')).dates).toEqual([
      '2024-05-03',
      '2024-05-13',
    ]);
    expect(
      (await open('a.csv', 'date,text\n2024-03-05,one\n2024-03-05,two\n2024-02-31,three'))
        .complaint,
    ).toMatch(/1 of 3 .*2024-02-31/);
    expect(
      await open('2024-03-05.jsonl', '{"text":"one"}\n{"text":\n{"text":"two"}'),
    ).toMatchObject({ said: 'one\ntwo', complaint: expect.stringMatching(/^partial: .*first: 2/) });
  });

  test('a retweet keeps its text, and escaped text is extracted', async () => {
    const reading = await open(
      '2024-03-05.json',
      '[{"text":"RT @kono: \\u96fb\\u6e90\\nhttps://example.com @otsu ok"}]',
    );
    expect(reading).toMatchObject({ extracted: true, said: '電源\nok' });
  });

  test('a Slack export is dated by the day of its file', async () => {
    const user_profile = { real_name: 'Ann Lee', name: 'ann' };
    const messages = [
      {
        type: 'message',
        subtype: 'channel_join',
        ts: '1709593200.000100',
        user: 'U1',
        text: '<@U1> has joined',
      },
      {
        type: 'message',
        ts: '1709593300.000100',
        user: 'U1',
        user_profile,
        text: '<@U2> fan is loud :cry:',
        blocks: [{ elements: [{ type: 'text', text: 'fan is loud' }] }],
      },
    ];
    expect(await open('general/2024-03-05.json', JSON.stringify(messages))).toMatchObject({
      dates: ['2024-03-05'],
      turns: [['Ann Lee', 'fan is loud']],
    });
  });

  test("the National Diet's API, as JSON and as XML", async () => {
    const speeches = [
      { speechOrder: 0, speaker: '会議録情報', speech: '午前十時開議' },
      {
        speechOrder: 1,
        speaker: '甲野太郎',
        speech: '○議長（甲野太郎君）　電源を見直す。\r\n　以上。',
      },
    ];
    const json = JSON.stringify({
      meetingRecord: [{ date: '2024-03-05', speechRecord: speeches }],
    });
    const records = speeches.map(
      (speech) =>
        `<speechRecord>${Object.entries(speech)
          .map(([key, value]) => `<${key}>${value}</${key}>`)
          .join('')}<createTime>2024-04-01 01:00:00</createTime></speechRecord>`,
    );
    const xml = `<data><meetingRecord><date>2024-03-05</date>${records.join('')}</meetingRecord></data>`;
    for (const reading of [await open('a.json', json), await open('a.xml', xml)]) {
      expect(reading).toMatchObject({
        extracted: false,
        dates: ['2024-03-05'],
        turns: [['甲野太郎', '電源を見直す。\n以上。']],
      });
    }
  });
});
