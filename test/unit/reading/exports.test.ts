// Files as other programs write them.
import { expect, test } from 'vitest';
import { docx, isWellFormed, open } from './helpers';

const PICTURE = `data:image/png;base64,${'iVBORw0KGgo/xyz+'.repeat(500)}`;

test.each([
  ['Google Docs', 'Wi\\-Fi and C\\+\\+ fail\\!\n\n![][image1]', 'Wi-Fi and C++ fail!'],
  [
    'a pasted picture',
    `The ![plan](${PICTURE}) roof <img src="${PICTURE}"> leaks`,
    'The roof leaks',
  ],
  [
    'Obsidian',
    '> [!note] Fix the [[Roof project|roof]] and [[gutter]]\n![[a.png]]',
    'Fix the roof and gutter',
  ],
  [
    'Notion',
    'Last Edited Time: March 9, 2024\n\n<aside>\nThe roof leaks\n</aside>',
    'The roof leaks',
  ],
])('Markdown from %s', async (_, text, said) => {
  expect(await open('2024-03-05.md', text)).toMatchObject({ said });
});

test.each([
  'Attendees: [Ann Lee](mailto:ann@example.com) ~~[Bob Roy](mailto:bob@example.com)~~',
  '---\nattendees:\n  - "[[Ann Lee]]"\n  - "[[Bob Roy]]"\n---',
  'ROLL CALL: Councilmembers Ann Lee and Bob Roy were present.',
  'AYES: Ann Lee\nNOES: Bob Roy',
])('%j lists two people', async (header) => {
  const { people, said } = await open('2024-03-05.md', `${header}\n\nThe roof leaks.`);
  expect(people).toEqual(expect.arrayContaining(['Ann Lee', 'Bob Roy']));
  expect(said).toBe('The roof leaks.');
});

test.each(['---\ncreated: 2024-03-05T10:00\n---', '作成日時: 2024年3月5日 9:12'])(
  '%j dates a file that has no other date, and says so',
  async (header) => {
    const text = `${header}\n電源を見直す。`;
    expect(await open('定例.md', text)).toMatchObject({
      dates: ['2024-03-05'],
      complaint: expect.stringContaining('the day on which it was written'),
    });
    expect(await open('2024-03-01.md', text)).toMatchObject({
      dates: ['2024-03-01'],
      complaint: '',
    });
  },
);

const times = (second: number) => `00:0${second}.000 --> 00:0${second}.900`;

test.each([
  [
    'styles and an empty cue',
    `WEBVTT - title\n\nSTYLE\n::cue { color: red }\n\n${times(1)}\n\n\n${times(2)}\nthe roof leaks\n\n${times(3)}\nagain`,
  ],
  [
    'spaces at the ends of lines',
    `WEBVTT \n \n${times(1)} \nthe roof leaks \n \nb \n${times(2)} \nagain `,
  ],
  ['no empty lines', `1\n${times(1)}\nthe roof leaks\n2\n${times(2)}\nagain`],
  [
    'rolling lines',
    `WEBVTT\n\n${times(1)}\n \nthe<00:01.400><c> roof</c><c> leaks</c>\n\n${times(2)}\nthe roof leaks\n \n\n${times(3)}\nthe roof leaks\nagain\n`,
  ],
])('captions with %s', async (_, text) => {
  const reading = await open('2024-03-05.vtt', text);
  expect(reading).toMatchObject({ said: 'the roof leaks again', complaint: '' });
  expect(isWellFormed(reading)).toBe(true);
});

test('JSON from Python, with values that are no numbers', async () => {
  const json = '[{"text": "a \\": NaN, b", "x": NaN}, {"y": -Infinity, "text": "電源"}]';
  expect(await open('2024-03-05.json', json)).toMatchObject({ said: 'a ": NaN, b\n電源' });
});

test('text that was struck out of a page is not read', async () => {
  const page = '<p>電源を<del>捨てる</del><ins>見直す</ins>。';
  expect(await open('a.html', page)).toMatchObject({ said: '電源を見直す。' });
});

test('UTF-8 with a terminal’s colours is UTF-8, and ISO-2022-JP is named', async () => {
  expect(await open('a.txt', '\x1b[1mcafé\x1b[0m')).toMatchObject({ encoding: 'utf8' });
  const { complaint } = await open('a.txt', '\x1b$BDjNc2q5D\x1b(B');
  expect(complaint).toMatch(/^skipped: .*Save it as UTF-8/);
});

test('Word keeps the text under ruby, and in a field', async () => {
  const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;
  const ruby = `<w:r><w:ruby><w:rt>${run('きょうたい')}</w:rt><w:rubyBase>${run('筐体')}</w:rubyBase></w:ruby></w:r>`;
  const field = `<w:fldSimple w:instr="REF a">${run('電源')}</w:fldSimple>`;
  const file = docx(`<w:p>${ruby}${run('と')}${field}</w:p>`);
  expect(await open('a.docx', file)).toMatchObject({ said: '筐体と電源' });
});

test('Word’s ruby may span lines of XML, and a deleted paragraph break is gone', async () => {
  const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;
  const ruby = `<w:r><w:ruby>\n<w:rt>${run('きょうたい')}</w:rt><w:rubyBase>${run('筐体')}</w:rubyBase></w:ruby></w:r>`;
  const joined = '<w:pPr><w:rPr><w:del w:id="1"/></w:rPr></w:pPr>';
  const file = docx(`<w:p>${joined}${ruby}</w:p><w:p>${run('を見直す。')}</w:p>`);
  expect((await open('a.docx', file)).said).toBe('筐体を見直す。');
});

test('Python’s NaN is a missing value, and not a speaker or a text', async () => {
  const json = '[{"speaker": NaN, "text": "電源"}, {"speaker": "甲野", "text": NaN}]';
  expect((await open('2024-03-05.json', json)).turns).toEqual([[null, '電源']]);
});

test.each([
  [
    'srt',
    '1\n00:00:01,000 --> 00:00:02,000\nOne.\n\nTwo.\n\n2\n00:00:03,000 --> 00:00:04,000\nThree.',
  ],
  [
    'srt',
    '1\r\r\n00:00:01,000 --> 00:00:02,000\r\r\nOne.\r\r\nTwo.\r\r\n\r\r\n2\r\r\n00:00:03,000 --> 00:00:04,000\r\r\nThree.',
  ],
  [
    'vtt',
    'WEBVTT\n\n00:01.000 --> 00:02.000\nOne.\n\nTwo.\n\nNOTE a\nb\n\nlast\n00:03.000\t-->\t00:04.000\nThree.',
  ],
])(
  'a cue goes on past an empty line, but not into a comment or a name: %s %#',
  async (ending, cues) => {
    expect((await open(`a.${ending}`, cues)).said).toBe('One.\nTwo.\nThree.');
  },
);
