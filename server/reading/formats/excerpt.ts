import type { Extraction, Pieces } from './messages';

/** A stretch of the source, and what it means once its escapes are undone. An empty one is layout. */
export interface Chunk {
  value: string;
  start: number;
  end: number;
}

/** Builds a text out of a source, and remembers where each piece of it came from. */
export class Excerpt {
  private text = '';
  private pieces: Pieces | null = { inText: [], inSource: [], lengths: [] };

  constructor(private readonly source: string) {}

  get length(): number {
    return this.text.length;
  }

  /** Adds layout, which the source need not have. */
  insert(layout: string): void {
    this.text += layout;
  }

  add({ value, start, end }: Chunk): void {
    if (start === end) return this.insert(value);
    const raw = this.source.slice(start, end);
    // An escaped symbol often shows itself, as in `&amp;` and `\"`.
    const isWordPart = raw !== value && /[\p{L}\p{N}'’]/u.test(value);
    const at = raw === value ? 0 : isWordPart ? -1 : raw.indexOf(value);
    if (at >= 0) {
      this.pieces?.inText.push(this.text.length);
      this.pieces?.inSource.push(start + at);
      this.pieces?.lengths.push(value.length);
    } else if (isWordPart) this.pieces = null;
    this.text += value;
  }

  finish(): Extraction {
    return { text: this.text, pieces: this.pieces };
  }
}

/** Cuts a stretch of the source at each match of the global pattern `escape`. */
export function unescaped(
  source: string,
  start: number,
  end: number,
  escape: RegExp,
  meaning: (match: RegExpExecArray) => string,
): Chunk[] {
  const chunks: Chunk[] = [];
  let at = start;
  const copyTo = (stop: number): void => {
    if (stop > at) chunks.push({ value: source.slice(at, stop), start: at, end: stop });
  };
  for (const match of source.slice(start, end).matchAll(escape)) {
    copyTo(start + match.index);
    at = start + match.index + match[0].length;
    chunks.push({ value: meaning(match), start: start + match.index, end: at });
  }
  copyTo(end);
  return chunks;
}
