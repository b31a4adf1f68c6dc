import { isUtf8 } from 'node:buffer';
import * as l10n from '@vscode/l10n';

/** Receives each word. `read` parses its vector into `out`, and is valid only during the call. */
export type Visit = (word: string, read: (out: Float32Array) => void) => void;

const NEWLINE = 0x0a;
const SPACE = 0x20;
const MAX_DIMENSIONS = 10_000;
const MAX_RECORD_BYTES = 1 << 20;
/** Enough to hold the header and the first record, from which the layout is told. */
const SAMPLE_BYTES = 1 << 18;

const IS_BLANK = byteSet(' \t\r');
const IN_NUMBER = byteSet('0123456789+-.eE');

/** Parses the word2vec formats as their bytes arrive, holding one chunk at a time. */
export class Word2VecParser {
  /** The length of the vectors, known before the first word is visited. */
  dimensions = 0;
  private pending: Buffer = Buffer.alloc(0);
  private layout: 'text' | 'binary' | undefined;
  private declaredWords: number | undefined;
  private words = 0;
  private line = 1;
  /** Where `pending` starts in the file. */
  private offset = 0;

  constructor(private readonly visit: Visit) {}

  /** Where the record being read starts; undefined before the first. */
  get place(): string | undefined {
    if (this.layout === 'binary') return l10n.t('word {0}, byte {1}', this.words + 1, this.offset);
    return this.layout && l10n.t('line {0}', this.line);
  }

  write(chunk: Buffer): void {
    this.pending = Buffer.concat([this.pending, chunk]);
    if (this.layout || this.pending.length >= SAMPLE_BYTES) this.readRecords();
    if (this.pending.length > MAX_RECORD_BYTES) throw new Error(l10n.t('the entry has no end.'));
  }

  /** Checks that the file was whole. */
  end(): void {
    this.readRecords();
    if (this.layout === 'text' && this.pending.length > 0) this.write(Buffer.of(NEWLINE));
    if (this.pending.toString('latin1').trim() !== '') {
      throw new Error(l10n.t('the file ends in the middle of an entry.'));
    }
    if (this.words < (this.declaredWords ?? 0)) {
      throw new Error(
        l10n.t('the file ends after {0} of its {1} words.', this.words, this.declaredWords ?? 0),
      );
    }
  }

  private readRecords(): void {
    if (!this.layout) this.readHeader();
    let at = 0;
    for (;;) {
      const next = this.layout === 'text' ? this.readLine(at) : this.readBinary(at);
      if (next < 0) break;
      this.offset += next - at;
      at = next;
    }
    this.pending = this.pending.subarray(at);
  }

  private readHeader(): void {
    const sample = this.pending.toString('latin1', 0, SAMPLE_BYTES);
    const [skipped, words, dimensions] = /^(?:\xef\xbb\xbf)?(?:(\d+)[ \t]+(\d+)[ \t\r]*\n)?/.exec(
      sample,
    ) ?? [''];
    const fields = sample
      .slice(skipped.length)
      .split('\n', 1)[0]
      .split(/[ \t\r]+/)
      .filter(Boolean)
      .slice(1);
    const isText = fields.length > 0 && fields.every((field) => Number.isFinite(Number(field)));
    this.dimensions = dimensions ? Number(dimensions) : isText ? fields.length : 0;
    if (this.dimensions < 1 || this.dimensions > MAX_DIMENSIONS) {
      throw new Error(l10n.t('it is not a word2vec file, in text or binary form.'));
    }
    this.pending = this.pending.subarray(skipped.length);
    this.offset = skipped.length;
    if (words) {
      this.declaredWords = Number(words);
      this.line++;
    }
    const isWholeLine = isText && fields.length === this.dimensions;
    this.layout = isWholeLine || isPlainText(this.pending) ? 'text' : 'binary';
  }

  /** Reads the line at `start`, and gives where the next begins, or -1 if it is not all here. */
  private readLine(start: number): number {
    const { pending: bytes, dimensions } = this;
    const end = bytes.indexOf(NEWLINE, start);
    if (end < 0) return -1;
    // From the end, since a word may hold spaces.
    let at = end;
    let numbers = 0;
    for (;;) {
      while (at > start && IS_BLANK[bytes[at - 1]]) at--;
      let from = at;
      while (from > start && IN_NUMBER[bytes[from - 1]]) from--;
      if (from === start || !IS_BLANK[bytes[from - 1]]) break;
      // GloVe has words such as ". . .".
      if (numbers === dimensions && Number.isNaN(Number(bytes.toString('latin1', from, at)))) break;
      numbers++;
      at = from;
    }
    if (at > start || numbers > 0) {
      if (numbers !== dimensions) {
        throw new Error(l10n.t('a word and {0} numbers were expected.', dimensions));
      }
      this.visit(bytes.toString('utf8', start, at), (out) => {
        const fields = bytes.toString('latin1', at, end).trim().split(/\s+/);
        out.set(fields.map(Number));
        checkFinite(out);
      });
      this.words++;
    }
    this.line++;
    return end + 1;
  }

  /** Like `readLine`. Some writers end each vector with a newline and some do not. */
  private readBinary(start: number): number {
    const bytes = this.pending;
    const space = bytes.indexOf(SPACE, start);
    const end = space + 1 + 4 * this.dimensions;
    if (space < 0 || end > bytes.length) return -1;
    const word = bytes.toString('utf8', bytes[start] === NEWLINE ? start + 1 : start, space);
    // After lost or extra bytes, numbers stand where the word should.
    if (word.includes('\ufffd') && hasControls(word)) {
      throw new Error(l10n.t('a word was expected.'));
    }
    this.visit(word, (out) => {
      bytes.copy(new Uint8Array(out.buffer, out.byteOffset), 0, space + 1, end);
      checkFinite(out);
    });
    this.words++;
    return end;
  }
}

function isPlainText(bytes: Buffer): boolean {
  const line = bytes.subarray(0, bytes.indexOf(NEWLINE, 64) + 1 || undefined);
  return isUtf8(line) && !hasControls(line.toString());
}

function hasControls(text: string): boolean {
  return /[^\P{Cc}\s]/u.test(text);
}

function checkFinite(vector: Float32Array): void {
  for (let i = 0; i < vector.length; i++) {
    if (Number.isFinite(vector[i])) continue;
    throw new Error(l10n.t('the vector holds something that is not a number.'));
  }
}

function byteSet(characters: string): Uint8Array {
  const set = new Uint8Array(256);
  for (const byte of Buffer.from(characters)) set[byte] = 1;
  return set;
}
