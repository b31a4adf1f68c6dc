import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keyOf } from '../../../server/terms/key';
import { listed, MODES, termsIn, tokenize, tokenizerFor, whole } from './helpers';

const SETTINGS = { seed: 1, numRuns: 400 };
const PIECES = [
  ...'児童 相談 の を し た 進め 的 等 お さん 委員 センサ ー べ ヘ ｶ ﾞ ン 𠮷 😂 Node js s the 1 ３'.split(
    ' ',
  ),
  ..." \n\r\0\u3099\u200b\ufe0f\udc00-.,'+#@。、！「」",
  '\ud800',
];
const texts = fc
  .array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...PIECES) },
      fc.string({ unit: 'binary', maxLength: 2 }),
    ),
    { size: 'medium' },
  )
  .map((pieces) => pieces.join(''));

/** A text with spans cut at any places, some of the stretches left out. */
const documents = fc
  .tuple(
    texts,
    fc.array(
      fc.tuple(fc.nat(30), fc.nat(2), fc.constantFrom('sentence', 'heading', 'word', 'run')),
    ),
  )
  .map(([text, steps]) => {
    let at = 0;
    const spans = steps.map(([length, gap, joins]) => {
      const start = Math.min(at + gap, text.length);
      at = Math.min(start + length, text.length);
      return { start, end: at, joins };
    });
    return { text, utterances: [{ spans: spans.slice(0, 4) }, { spans: spans.slice(4) }] };
  });

function expectWellFormed(tokens, text, mode) {
  const list = listed(tokens);
  let end = 0;
  let sentence = 0;
  const faults = list.filter((token, i) => {
    if (i === tokens.sentenceEnd[sentence]) sentence++;
    const inOrder = token.start >= Math.max(end, tokens.sentenceFrom[sentence]) && token.length > 0;
    end = token.start + token.length;
    const inside = end <= tokens.sentenceTo[sentence] && end <= text.length;
    return !inOrder || !inside || token.key !== keyOf(token.text, mode);
  });
  expect(faults).toEqual([]);
  expect(tokens.sentenceEnd.at(-1) ?? 0).toBe(list.length);
  expect(tokens.utteranceEnd.at(-1)).toBe(tokens.sentenceEnd.length);
  const { spellings, ...arrays } = tokens;
  for (const array of Object.values({ ...spellings, ...arrays })) {
    expect(array.buffer).toBeInstanceOf(SharedArrayBuffer);
  }
}

describe.each(MODES)('%s mode', (mode) => {
  it('gives ordered tokens inside their sentences, whatever the spans', async () => {
    const keeping = tokenizerFor(mode, ['児童の', 'した', 'the node', 'ー', '𠮷']);
    await fc.assert(
      fc.property(documents, ({ text, utterances }) => {
        expectWellFormed(tokenize(text, mode, utterances), text, mode);
        expectWellFormed(keeping.tokenize(text, utterances), text, mode);
      }),
      SETTINGS,
    );
  });

  it('spells each term as the text does, whatever was read before', async () => {
    await fc.assert(
      fc.property(texts, (text) => {
        const tokens = tokenize(text, mode);
        expect(tokens).toEqual(tokenizerFor(mode).tokenize(text, whole(text)));
        const invisible = /[\p{M}\p{Default_Ignorable_Code_Point}ﾞﾟ]/gu;
        for (const term of termsIn(tokens)) {
          const standing = text.slice(term.start, term.start + term.length);
          expect(term.text.replace(invisible, '')).toBe(standing.replace(invisible, ''));
        }
      }),
      { ...SETTINGS, numRuns: 100 },
    );
  });

  // A quadratic search would not finish these.
  it.each([
    'ア',
    '-',
    'あ',
    'ぁ',
    '漢',
    'a',
    'a.',
    '1,',
    '議題，',
    '\u3099',
    '。',
    ' ',
    '😂',
    'ーア',
  ])('reads on after a long run of %j', (piece) => {
    const text = `${piece.repeat(50_000)} 予算`;
    expect(tokenize(text, mode).start.at(-1)).toBe(text.length - 2);
  });
});

it('gives in nouns mode exactly the terms of words mode', async () => {
  await fc.assert(
    fc.property(documents, ({ text, utterances }) => {
      expect(listed(tokenize(text, 'nouns', utterances))).toEqual(
        termsIn(tokenize(text, 'words', utterances)),
      );
    }),
    SETTINGS,
  );
});

it('cuts alike in NFD and wherever a line is wrapped', () => {
  const text = 'プログラムの不具合はガイドに書いたので、Node.js と児童相談所で確かめる。';
  const keys = (tokens) => listed(tokens).map(({ key, traits }) => [key, traits]);
  const expected = keys(tokenize(text));
  expect(keys(tokenize(text.normalize('NFD')))).toEqual(expected);
  for (let at = 1; at < text.length; at++) {
    const wrapped = `${text.slice(0, at)}\n${text.slice(at)}`;
    const spans = [
      { start: 0, end: at, joins: 'sentence' },
      { start: at + 1, end: wrapped.length, joins: 'run' },
    ];
    expect(keys(tokenize(wrapped, 'compounds', [{ spans }])), wrapped).toEqual(expected);
  }
});
