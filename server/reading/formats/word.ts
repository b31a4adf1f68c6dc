import { unzipSync, zipSync } from 'fflate';
import { LIMITS } from '../limits';
import { extractHtml } from './html';
import { FaultError, type Extraction } from './messages';

/** Files are often renamed between .doc and .docx, so the content decides which it is. */
export async function extractWord(bytes: Uint8Array): Promise<Extraction> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const signature = buffer.toString('hex', 0, 2);
  if (signature === '504b') return { text: await docxText(buffer), pieces: null };
  if (signature === 'd0cf') return { text: await docText(buffer), pieces: null };
  throw new FaultError('not-word');
}

async function docxText(buffer: Buffer): Promise<string> {
  // Only the XML is unpacked, and never beyond its declared size.
  let expanded = 0;
  const parts = unzipSync(buffer, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      expanded += originalSize;
      if (expanded > LIMITS.expandedBytes) throw new FaultError('expands');
      return true;
    },
  });
  for (const name in parts) parts[name] = withoutFormatting(parts[name]);
  const { default: mammoth } = await import('mammoth');
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(zipSync(parts, { level: 0 })) },
    {
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
      styleMap: ["p[style-name='Title'] => h1:fresh"],
      includeEmbeddedStyleMap: false,
    },
  );
  return extractHtml(value).text;
}

/** Fonts, page breaks, proofing marks and unused styles, but not a deleted paragraph break. */
const FORMATTING =
  /<w:rPr>(?:<(?!w:del\b)[^<>]*\/>)*<\/w:rPr>|<w:(?:proofErr|lastRenderedPageBreak|lsdException)\b[^<>]*\/>/g;
const BETWEEN_RUNS = /<\/w:t><\/w:r><w:r(?: [^<>/]*)?><w:t(?: [^<>/]*)?>/g;

/** Mammoth drops all that stands in a simple field, or under ruby. */
const WRAPPERS = /<\/?w:fldSimple\b[^<>]*>|<w:softHyphen\/>/g;
const RUBY =
  /<w:ruby>(?:(?!<w:rubyBase>).){0,5000}<w:rubyBase>(.{0,5000}?)<\/w:rubyBase>\s*<\/w:ruby>/gs;

/**
 * Word cuts a paragraph into a run for every change of font or sitting. Mammoth's time goes by the
 * number of elements, and most of them are these.
 */
function withoutFormatting(part: Uint8Array): Buffer<ArrayBuffer> {
  // As Latin-1, every byte comes back as it was.
  const xml = Buffer.from(part).toString('latin1');
  return Buffer.from(
    xml.replace(RUBY, '$1').replace(WRAPPERS, '').replace(FORMATTING, '').replace(BETWEEN_RUNS, ''),
    'latin1',
  );
}

async function docText(buffer: Buffer): Promise<string> {
  // A .docx with a password is wrapped in the old container; a .doc has a flag in its header.
  const header = buffer.indexOf('eca5c100', 0, 'hex');
  const flagged = header % 512 === 0 && (buffer[header + 11] & 1) === 1;
  if (flagged || buffer.includes('EncryptedPackage', 0, 'utf16le')) throw new FaultError('locked');
  const { default: WordExtractor } = await import('word-extractor');
  const document = await new WordExtractor().extract(buffer);
  const boxes = document.getTextboxes({ includeHeadersAndFooters: false });
  return [document.getBody(), boxes, document.getFootnotes()].join('\n').trim();
}
