/** Turns lines as they are printed back into lines as they were written. */
import { NEW_ITEM } from '../text/wrapping';
import type { PrintedLine } from './page';

/** Joins the lines that were wrapped at a margin, and shows indents as spaces. */
export function layOut(pages: PrintedLine[][]): string {
  const lines = withoutRunningHeads(pages);
  const edge = lines.reduce((least, { left }) => Math.min(least, left), Infinity);
  const margins = marginsOf(lines, edge);
  const indent = ({ left }: PrintedLine): string => ' '.repeat(Math.min((left - edge) / 10, 40));
  return lines
    .map(
      (line, at) =>
        (at === 0 ? '' : (seam(lines[at - 1], line, margins) ?? `\n${indent(line)}`)) + line.text,
    )
    .join('');
}

const SENTENCE_END = /[。．.!?！？:：]$/;
/** Running text, as against a name, a title or a figure. */
const PROSE = /^(?=.{10}).*?(?:[、，]|[一-鿿ァ-ヶ][ぁ-ん]|\b[a-z]{2,} [a-z]{2,}\b)/;

/** A page that is one column has lines at least this long. */
const NARROWEST_PAGE = 280;
/** In points: about half a character. */
const STEP = 5;

/**
 * The right edges of the page, and of any columns, tiers and cells. Such an edge is where many
 * sentences are cut, and few lines pass.
 */
function marginsOf(lines: PrintedLine[], left: number): number[] {
  const rights = Float64Array.from(lines, ({ right }) => right).sort();
  const ofPage = rights[Math.floor(rights.length * 0.97)];
  const cut = lines.filter(({ text }) => PROSE.test(text) && !SENTENCE_END.test(text));
  const ends = Map.groupBy(cut, ({ right }) => Math.round(right / STEP));
  const walls = [...ends.keys()].filter((step) => {
    const ending = [-2, -1, 0].reduce((sum, by) => sum + (ends.get(step + by)?.length ?? 0), 0);
    if (ending < Math.max(3, cut.length / 20)) return false;
    const at = step * STEP;
    return (
      lines.filter((line) => line.left < at && line.right > at + line.size).length < ending / 2
    );
  });
  return [...walls.map((step) => step * STEP), Math.max(ofPage, left + NARROWEST_PAGE)];
}

/** What joins two lines, if the second carries on the first. */
function seam(line: PrintedLine, next: PrintedLine, margins: number[]): string | undefined {
  if (SENTENCE_END.test(line.text) || NEW_ITEM.test(next.text) || next.text[0] === '•') {
    return undefined;
  }
  const endsWithin = (characters: number): boolean =>
    margins.some(
      (margin, at) =>
        margin - line.right < characters * line.size &&
        (line.right < margin + line.size || at === margins.length - 1),
    );
  const japanese = [/[、-鿿（），]$/.test(line.text), /^[、-鿿（），]/.test(next.text)];
  if (japanese.includes(true)) {
    // A date that is set flush right ends at the margin too, above a title in the middle.
    const isAligned = !japanese.includes(false) && next.left < line.left + line.size * 4;
    return endsWithin(1.5) && (isAligned || PROSE.test(line.text)) ? '' : undefined;
  }
  const goesOn = /^[a-z]/.test(next.text) || /(?:,| [a-z]{1,4})$/.test(line.text);
  return endsWithin(7) && goesOn && !line.text.endsWith('-') ? ' ' : undefined;
}

const PAGE_NUMBER = /^[-–－―\s]*(?:page\s*)?\d{1,4}(?:\s*(?:\/|of)\s*\d{1,4})?[-–－―\s]*$/i;

/** A line at the edge of most pages is kept only where it first stands, as it may hold the date. */
function withoutRunningHeads(pages: PrintedLine[][]): PrintedLine[] {
  const unnumbered = ({ text }: PrintedLine): string => text.replace(/^\d{1,3}\s|\s\d{1,3}$/, '');
  const edges = Map.groupBy(
    pages
      .flatMap((lines) => [...new Set([lines[0], lines.at(-1)])])
      .filter((line) => line !== undefined),
    unnumbered,
  );
  const dropped = new Set(
    [...edges.values()].flatMap((alike) => [
      ...(alike.length > pages.length / 2 ? alike.slice(1) : []),
      ...alike.filter(({ text }) => PAGE_NUMBER.test(text.normalize('NFKC'))),
    ]),
  );
  return pages.flat().filter((line) => !dropped.has(line));
}
