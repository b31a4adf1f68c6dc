// One exchange, printed in the ways that minutes are.
import { expect, test } from 'vitest';
import { linesOf } from '../../../server/reading/formats/page';
import { open, pdf } from './helpers';

const SPEECH =
  '児童相談所の開設にあたり、区は専門の職員を採用して研修を行い、都との連携も進めます。'.repeat(4);
const TURNS = [
  ['会長', SPEECH],
  ['事務局', SPEECH],
];

const at = (x: number, y: number, text: string, size = 10) =>
  `BT /F1 ${size} Tf ${x} ${y} Td <${Buffer.from(text, 'utf16le').swap16().toString('hex')}> Tj ET\n`;
const wrap = (text: string, width: number) => text.match(new RegExp(`.{1,${width}}`, 'g'))!;
const lines = (width: number) => TURNS.flatMap(([name, text]) => wrap(`○${name}：${text}`, width));

test.each(
  Object.entries({
    'two columns': lines(19).map((line, n) =>
      at(60 + 240 * Math.floor(n / 10), 760 - 16 * (n % 10), line),
    ),
    'vertical tiers': lines(19).flatMap((line, n) =>
      [...line].map((one, i) =>
        at(500 - 16 * (n % 10), 780 - 240 * Math.floor(n / 10) - 10 * i, one),
      ),
    ),
    'letters set wide apart': lines(31).flatMap((line, n) =>
      [...line].map((one, i) => at(60 + 13 * i, 760 - 16 * n, one)),
    ),
    'a table of speakers': TURNS.flatMap(([name, text], turn) => [
      ...[...name].map((one, i) => at(60 + (20 / (name.length - 1)) * i, 760 - 200 * turn, one)),
      ...wrap(text, 31).map((line, n) => at(140, 760 - 200 * turn - 16 * n, line)),
    ]),
    ruby: lines(37).flatMap((line, n) => [
      at(60, 760 - 20 * n, line.slice(0, 7)),
      at(110, 770 - 20 * n, 'よみ', 5),
      at(130, 760 - 20 * n, line.slice(7)),
    ]),
  }),
)('%s', async (_, content) => {
  expect(await open('2024-03-05.pdf', pdf([content.join('')]))).toMatchObject({ turns: TURNS });
});

test('short items of a list stay apart', async () => {
  const items = [
    '電源の設計を見直す件',
    '筐体の強度を調べる件',
    '配線の長さを決める件',
    '部品の納期を延ばしてもらえるかを業者に聞く件',
  ];
  const page = [...items, ...items.slice(3), ...items.slice(3)].map((item, n) =>
    at(60, 760 - 16 * n, n > 3 ? `${item}。` : item),
  );
  const { said } = await open('2024-03-05.pdf', pdf([page.join('')]));
  expect(said.split('\n').slice(0, 3)).toEqual(items.slice(0, 3));
});

test('radicals and vertical punctuation become the characters that they look like', () => {
  const item = { dir: 'ltr', transform: [10, 0, 0, 10, 0, 0], width: 70, height: 10 };
  const str = '\u2ec4\u2f47\u2ed1\u2ea0\ufe35\ufe36';
  expect(linesOf([{ ...item, str, fontName: '', hasEOL: false }])[0].text).toBe('西日長民()');
});

test.each(['0 1 -1 0 60 60', '0 -1 1 0 500 760'])(
  'a page that is drawn on its side keeps its lines and spaces: %s',
  async (matrix) => {
    const page = `BT /F2 12 Tf 16 TL ${matrix} Tm (Date: 2024-03-05) Tj T* [(Order)-900(pumps.)] TJ ET`;
    const file = pdf([page])
      .toString('latin1')
      .replace('/F1 3 0 R', '/F2 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>');
    expect(await open('a.pdf', Buffer.from(file, 'latin1'))).toMatchObject({
      dates: ['2024-03-05'],
      said: 'Order pumps.',
    });
  },
);
