import { Excerpt, unescaped, type Chunk } from './excerpt';
import { cellsOf, withOneFieldARow } from './form';
import { isElement, parseMarkup, type Element } from './markup';
import type { Extraction } from './messages';

const UNSEEN = /^(script|style|template|noscript|svg|nav|footer|select|button|iframe|rt|rp|del)$/;
const BLOCK =
  /^(p|div|h[1-6]|title|li|[uod]l|d[td]|table|caption|t[rdh]|pre|blockquote|section|article|header|main|aside|center|form|hr)$/;
/** A table that begins within this many characters may be the header. */
const HEAD_LENGTH = 300;

/** The text of a page, one block a line, without its scripts, menus and code. */
export function extractHtml(source: string): Extraction {
  const writer = new OutlineWriter(source);
  writer.write(parseMarkup(source, false), { indent: 0, keepsLines: false, inRow: false });
  return writer.excerpt.finish();
}

interface Context {
  indent: number;
  keepsLines: boolean;
  inRow: boolean;
}

class OutlineWriter {
  readonly excerpt: Excerpt;
  /** Layout is held back until words follow it, so that empty elements leave no trace. */
  private breaks = 0;
  private marker = '';
  private space: '' | ' ' | '\n' = '';
  private last = '';

  constructor(private readonly source: string) {
    this.excerpt = new Excerpt(source);
  }

  write(element: Element, outer: Context): void {
    const mayBeHeader = element.name === 'table' && this.excerpt.length < HEAD_LENGTH;
    const { name, attributes, children } = mayBeHeader ? withOneFieldARow(element) : element;
    const isCode =
      name === 'pre' && children.some((child) => isElement(child) && child.name === 'code');
    if (UNSEEN.test(name) || isCode || attributes.role === 'navigation') return;
    const context = { ...outer, keepsLines: outer.keepsLines || name === 'pre' };
    const isBlock = BLOCK.test(name) && !outer.inRow;
    const gap = /^(table|h\d)$/.test(name) ? 2 : 1;
    if (isBlock) this.breaks = Math.max(this.breaks, gap);
    if (name === 'br') this.breaks = Math.min(this.breaks + 1, 2);
    else if (/^(h\d|title)$/.test(name) && isBlock)
      this.marker = `${'#'.repeat(Number(name[1]) || 1)} `;
    else if (name === 'li' && isBlock) this.marker = `${'  '.repeat(context.indent++)}- `;
    else if (name === 'tr') context.inRow = cellsOf(element).every((cell) => countLines(cell) <= 1);
    else if (/^t[dh]$/.test(name) && outer.inRow) this.marker += this.breaks ? '| ' : ' | ';
    for (const child of children) {
      if (isElement(child)) this.write(child, context);
      else this.writeText(child, context.keepsLines);
    }
    if (isBlock) {
      this.breaks = Math.max(this.breaks, gap);
      this.marker = '';
    }
  }

  private writeText(chunk: Chunk, keepsLines: boolean): void {
    const isLiteral =
      chunk.end > chunk.start && this.source.startsWith(chunk.value, chunk.start) && !keepsLines;
    const parts = isLiteral
      ? unescaped(
          this.source,
          chunk.start,
          chunk.start + chunk.value.length,
          /^[ \r\n]+|[ \t]*[\r\n][ \t\r\n]*|(?<! ) +$/g,
          ([space]) => (/[\r\n]/.test(space) ? '\n' : ' '),
        )
      : [chunk];
    for (const part of parts) {
      if (isLiteral && (part.value === ' ' || part.value === '\n')) this.space = part.value;
      else this.writeWords(part);
    }
  }

  private writeWords(chunk: Chunk): void {
    // As in a browser, a line break in the source is no space between Japanese characters.
    const isWide = this.space === '\n' && this.last > '\u2e80' && chunk.value > '\u2e80';
    const space = this.breaks || this.marker || isWide || !this.space ? '' : ' ';
    this.excerpt.insert('\n'.repeat(this.last ? this.breaks : 0) + this.marker + space);
    this.excerpt.add(chunk);
    this.last = chunk.value.slice(-1);
    this.breaks = 0;
    this.marker = this.space = '';
  }
}

/** Roughly how many lines a cell takes. A row is written as one line if no cell takes more. */
function countLines(element: Element): number {
  let lines = 0;
  for (const child of element.children.filter(isElement)) {
    if (/^(br|table|pre)$/.test(child.name)) return Infinity;
    lines += Math.max(countLines(child), BLOCK.test(child.name) ? 1 : 0);
  }
  return lines;
}
