import type { Span } from '../types';
import type { Syntax } from './lines';

/** A stretch inside a line that is not discussion, and how the text goes on after it. */
export type Gap = Span;

// Every pattern begins with a fixed character and is bounded or consumes what it scans,
// so that one pass over the text is quick, and linear.
const URL_BODY = "[\\w\\-.~:/?#@!$&*+,;=%'|]";
const URL = `(?:://|www\\.(?=\\w+\\.))(?:${URL_BODY}|\\(${URL_BODY}{0,80}\\))*`;
const DIRECTION =
  '[〔（［](?:「[^\\n〔（]{0,60}(?:呼ぶ者|の声)あり|[^\\n〔（〕）。]{0,30}(?:者あり|登壇|降壇|起立|挙手|着席|退席|退場|入場|朗読|拍手)|笑|笑声|なし)[〕）］]' +
  '|[[(](?:[Ll]aughter|[Aa]pplause|[Ii]naudible|[Cc]rosstalk|[Ss]ilence|[Mm]usic)[\\])]';
const MAIL_DOMAIN = '@[\\w-]{1,63}(?:\\.[\\w-]{1,63}){0,6}\\.[A-Za-z]{2,24}';
const TERMINAL_COLOUR = '\\x1b\\[[\\d;]{0,20}m';
const EMBEDDED_PICTURE = 'data:image/[\\w+.-]{1,20};base64,[\\w+/=]*';
const ANYWHERE = [URL, EMBEDDED_PICTURE, MAIL_DOMAIN, DIRECTION, TERMINAL_COLOUR, '[─━―]{4,}'];

const TAG =
  '</?(?:a|b|i|u|s|p|br|hr|em|strong|sub|sup|kbd|code|span|div|img|font|center|del|ins|mark|small' +
  '|aside|details|summary|table|thead|tbody|t[rdh]|[uo]l|li|h[1-6])(?: [^<>\\n]{0,500})?/?>';
const MARKUP: Record<Syntax, string[]> = {
  plain: [],
  outline: ['\\|'],
  // Mentions, and the links, emoji and code of chat.
  post: [
    '```[^`]{0,5000}```',
    '<[@#!][^<>\\n]{1,80}>',
    '(?<![\\w.])@\\w{1,30}',
    '(?<!\\w):[a-z_+-]{2,30}:',
    '&(?:amp|lt|gt);',
  ],
  markdown: [
    // Pictures that are embedded, the links of a wiki, and the kind of a callout.
    `(?:\\]\\(<?|<img [^<>\\n]{0,200}?)${EMBEDDED_PICTURE}[^()<>\\n]{0,200}>?\\)?`,
    '!\\[\\[[^[\\]\\n]{0,200}\\]\\]',
    '\\[\\[(?:[^[\\]|\\n]{0,200}\\|)?(?=[^[\\]\\n]{0,200}\\]\\])|\\]\\](?!\\()',
    '\\[!\\w{1,20}\\][-+]?',
    '\\]\\((?:[^()\\n]|\\([^()\\n]{0,200}\\)){0,2000}\\)',
    '\\]\\[[^[\\]\\n]{0,80}\\]',
    '!\\[[^[\\]\\n]{0,200}(?=\\][([])',
    '\\[(?=[^[\\]\\n]{0,300}\\][([])',
    '\\[\\^\\w{1,20}\\]:?',
    '<!--[^<>\\n]{0,500}-->',
    TAG,
    '&#?\\w{2,8};',
    '\\*{1,3}|~~|`+|\\\\(?=[!-/:-@[\\]-`{-~])',
    '\\|',
  ],
  rest: ['<[^<>\\n]{1,2000}>`_{0,2}', ':[a-z]{2,12}:`', '`+_{0,2}', '\\*{1,2}', '\\|'],
};

const PATTERNS: Partial<Record<Syntax, RegExp>> = {};

/** The URLs, e-mail addresses, stage directions and inline markup of a text, in order. */
export function findGaps(text: string, syntax: Syntax): Gap[] {
  const gaps: Gap[] = [];
  const pattern = (PATTERNS[syntax] ??= new RegExp(
    [...MARKUP[syntax], ...ANYWHERE].join('|'),
    'g',
  ));
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) {
    let start = match.index;
    let end = pattern.lastIndex;
    const [found] = match;
    // A URL and an address are found by their middle, which is rarer than their first letter.
    const isUrl = found.startsWith('://') || found[0] === 'w';
    if (isUrl || found[0] === '@') {
      const floor = Math.max(gaps.at(-1)?.end ?? 0, start - 64);
      const opening = isUrl ? /[a-z]/ : /[\w.+-]/;
      while (start > floor && opening.test(text[start - 1])) start--;
      while (/[.,;:!?]/.test(text[end - 1])) end--;
    }
    gaps.push({ start, end, joins: joinAfter(found) });
  }
  return gaps;
}

function joinAfter(gap: string): Span['joins'] {
  if (/^(\||[─━―]|<\/?(br|p|li|t[dh])\b)/.test(gap)) return 'sentence';
  // Emphasis may begin in the middle of a word.
  return /^[*~\\]/.test(gap) ? 'run' : 'word';
}
