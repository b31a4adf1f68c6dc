import { isUtf8 } from 'node:buffer';
import * as l10n from '@vscode/l10n';
import Encoding from 'encoding-japanese';
import { Refusal } from './refusal';

export interface Decoded {
  text: string;
  /** VS Code's id for the encoding. */
  encoding: string | null;
  /** A message, if some characters were lost. */
  loss?: string;
}

const LABELS: Record<string, string> = {
  UTF16BE: 'utf-16be',
  UTF16: 'utf-16le',
  EUCJP: 'euc-jp',
  SJIS: 'shift_jis',
};

/** The text of a file, without a BOM. Throws a refusal for what is not text. */
export function decode(content: Uint8Array | string): Decoded {
  if (typeof content === 'string') return { text: content.replace(/^\ufeff/, ''), encoding: null };
  const found = isUtf8(content) ? 'UTF8' : Encoding.detect(content, ['UTF16', 'EUCJP', 'SJIS']);
  const label =
    LABELS[found === 'UTF16' && content[0] === 0xfe ? 'UTF16BE' : String(found)] ?? 'utf-8';
  // As a stream, Node 22 decodes Japanese in two thirds of the time.
  const text = new TextDecoder(label).decode(content, { stream: true });
  return { text, encoding: label.replace(/[-_]/g, ''), loss: checkText(text, found === 'UTF8') };
}

// eslint-disable-next-line no-control-regex
const NOT_TEXT = /[\0-\x08\x0e-\x19\ue000-\uf8ff\ufffd]/g;
/** The escape with which ISO-2022-JP, as in old mail, turns to Japanese. */
const JIS = '\x1b$B';

function checkText(text: string, isSound: boolean): string | undefined {
  const sample = text.slice(0, isSound ? 256 : 4096);
  const strange = sample.match(NOT_TEXT)?.length ?? 0;
  if (strange > Math.max(3, sample.length / 12) || sample.includes(JIS)) {
    throw new Refusal(
      l10n.t(
        'This is not text in UTF-8, UTF-16, Shift JIS or EUC-JP. Save it as UTF-8, or exclude it.',
      ),
    );
  }
  if (isSound) return undefined;
  // Western accents, quotes and signs can pass for kanji or half-width kana, which then stand alone.
  const isJapanese = /[ぁ-ヶ]|[一-鿿]{2}|[ｦ-ﾟ]{3}/.test(text);
  const garbled =
    text.includes('\ufffd') || (!isJapanese && /[a-z][一-鿿]|[一-鿿][a-z]|[｡-ﾟ]/.test(text));
  return garbled
    ? l10n.t('Some characters could not be decoded. Save the file as UTF-8.')
    : undefined;
}
