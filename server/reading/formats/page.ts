/** Gathers the pieces of text on a PDF's page into lines, whichever way they run. */
import type { TextItem } from 'pdfjs-dist/types/src/display/api';
import { sum } from '../../support/arrays';

/** Lengths are in points. On a page that is written downwards, `left` is the top. */
export interface PrintedLine {
  text: string;
  left: number;
  right: number;
  size: number;
}

interface Piece extends PrintedLine {
  beginsLine: boolean;
}

export function linesOf(printed: TextItem[]): PrintedLine[] {
  const items = upright(printed);
  const inked = withoutRuby(items.filter(({ str }) => str.trim() !== ''));
  const pieces = runsDownwards(inked) ? downwards(inked) : across(items, new Set(inked));
  const lines: PrintedLine[] = [];
  for (const { beginsLine, ...piece } of pieces) {
    const line = lines.at(-1);
    if (beginsLine || !line) lines.push(piece);
    else {
      line.text += spaceBetween(line, piece) + piece.text.trimStart();
      line.right = piece.right;
    }
  }
  const tidied = lines.map((line) => ({ ...line, text: tidy(line.text) }));
  return isLetterSpaced(tidied)
    ? tidied.map((line) => ({ ...line, text: line.text.replace(BETWEEN_LETTERS, '') }))
    : tidied;
}

/** A landscape page is often drawn on its side, and turned by the viewer. */
function upright(items: TextItem[]): TextItem[] {
  const letters = (some: TextItem[]): number => sum(some.map(({ str }) => str.length));
  const liesToward = (turn: number): boolean =>
    letters(items.filter(({ transform: [a, b] }) => turn * b > Math.abs(a))) > letters(items) / 2;
  const turn = [1, -1].find(liesToward);
  if (!turn) return items;
  return items.map((item) => {
    const [a, b, c, d, x, y] = item.transform;
    return { ...item, transform: [b, -a, d, -c, y, -x].map((value) => turn * value) };
  });
}

const BETWEEN_LETTERS = /(?<=[、-鿿！-～]) | (?=[、-鿿！-～])|(?<=\b\w) (?=\w\b)/g;

/** Where letters are set wide apart, each seems to have a space after it. */
function isLetterSpaced(lines: PrintedLine[]): boolean {
  const kana = lines.flatMap(({ text }) => text.match(/[ぁ-ん] ?/g) ?? []);
  return kana.filter((one) => one.length > 1).length > kana.length / 2;
}

function sizeOf({ transform }: TextItem): number {
  return Math.hypot(transform[2], transform[3]);
}

/** Readings are printed in kana of half the size, beside their kanji. */
function withoutRuby(items: TextItem[]): TextItem[] {
  const usual = Float64Array.from(items, sizeOf).sort()[items.length >> 1];
  return items.filter((item) => sizeOf(item) > 0.6 * usual || !/^[ぁ-ー\s]+$/.test(item.str));
}

/** Set in a vertical font, or turned on its side. */
function pointsDown({ dir, transform }: TextItem): boolean {
  return dir === 'ttb' || -transform[1] > Math.abs(transform[0]);
}

/** Some programs place each upright character by itself, under the one before. */
function runsDownwards(items: TextItem[]): boolean {
  let balance = 0;
  items.forEach((item, at) => {
    const [, , , , x, y] = item.transform;
    const [, , , , lastX, lastY] = items[at - 1]?.transform ?? [];
    const isUnder =
      item.str.length === 1 &&
      Math.abs(x - lastX) < 1 &&
      lastY > y &&
      lastY - y < 1.5 * sizeOf(item);
    balance += (isUnder || pointsDown(item) ? 1 : -1) * item.str.length;
  });
  return balance > 0;
}

function downwards(items: TextItem[]): Piece[] {
  return items.map((item, at) => {
    const [, , , , x, y] = item.transform;
    const [, , , , lastX, lastY] = items[at - 1]?.transform ?? [];
    const size = sizeOf(item);
    // An upright character stands on its baseline.
    const left = pointsDown(item) ? -y : -y - 0.9 * size;
    const length = item.dir === 'ttb' ? item.height : pointsDown(item) ? item.width : size;
    const beginsLine = Math.abs(x - lastX) > 0.8 * size || y > lastY + size;
    return { text: item.str, left, right: left + length, size, beginsLine };
  });
}

function across(items: TextItem[], inked: Set<TextItem>): Piece[] {
  const pieces: Piece[] = [];
  let last: TextItem | undefined;
  let ended = false;
  for (const item of items) {
    if (inked.has(item)) {
      const [, , , , left, y] = item.transform;
      // Ruby ends a line too, which then goes on where it was.
      const goesOn = last && Math.abs(y - last.transform[5]) < 1 && left > last.transform[4];
      const [text, right, size] = [item.str, left + item.width, sizeOf(item)];
      pieces.push({ text, left, right, size, beginsLine: ended && !goesOn });
      [last, ended] = [item, false];
    } else if (item.str === ' ' && last) pieces[pieces.length - 1].text += ' ';
    ended ||= item.hasEOL;
  }
  return pieces;
}

/** A PDF has no full-width space, which is what sets a speaker's name off. */
function spaceBetween(line: PrintedLine, next: PrintedLine): string {
  const isWide = next.left - line.right > 0.8 * next.size && /[、-鿿⺀-⿟]/.test(next.text);
  return isWide ? '　' : '';
}

/** Fonts map these kanji to the radicals that look like them, which NFKC leaves alone. */
const RADICALS = '⺠⺟⻁⻄⻑⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲';
const KANJI = '民母虎西長青食骨鬼麦黄斉歯竜亀';

function tidy(printed: string): string {
  return (
    printed
      .trim()
      .replace(/ +　/g, '　')
      .replace(
        /[\u2e80-\u2fdf]/g,
        (glyph) => KANJI[RADICALS.indexOf(glyph)] ?? glyph.normalize('NFKC'),
      )
      // Ligatures, and the forms that punctuation takes in vertical text.
      .replace(/[\ufb00-\ufb06\ufe10-\ufe19\ufe30-\ufe48]/g, (glyph) => glyph.normalize('NFKC'))
      // Word prints its bullets in symbol fonts, as private characters.
      .replace(/^[\uf000-\uf0ff]\s*/, '• ')
  );
}
