import { assetPath } from '../../support/assets';
import { FaultError, type Extraction } from './messages';
import { linesOf, type PrintedLine } from './page';
import { layOut } from './print';

/** The text layer, line by line, without page numbers and running heads. */
export async function extractPdf(bytes: Uint8Array): Promise<Extraction> {
  const pages = await readPages(bytes).catch((error: Error) => {
    throw error.name === 'PasswordException' ? new FaultError('locked') : error;
  });
  const scanned = pages.flatMap((page, index) => (page.isPicture ? index + 1 : []));
  if (pages.every(({ lines }) => lines.length === 0)) throw new FaultError('scanned');
  return {
    text: layOut(pages.map(({ lines }) => lines)),
    pieces: null,
    loss: scanned.length > 0 ? { code: 'scanned-pages', detail: scanned.join(', ') } : undefined,
  };
}

interface Page {
  lines: PrintedLine[];
  isPicture: boolean;
}

async function readPages(data: Uint8Array): Promise<Page[]> {
  // PDF.js wants this class for drawing, which is never done here. Its two halves share this thread.
  Object.assign(globalThis, { DOMMatrix: class {} });
  await import('pdfjs-dist/legacy/build/pdf.worker.mjs' as string);
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const document = await getDocument({
    data,
    // Japanese PDFs often name a standard character map instead of holding it.
    cMapUrl: `${assetPath('cmaps')}/`,
    cMapPacked: true,
    verbosity: 0,
  }).promise;
  try {
    const pages: Page[] = [];
    for (let number = 1; number <= document.numPages; number++) {
      const page = await document.getPage(number);
      const { items } = await page.getTextContent();
      const lines = linesOf(items.filter((item) => 'str' in item));
      const isPicture = lines.length === 0 && (await page.getOperatorList()).fnArray.length > 0;
      pages.push({ lines, isPicture });
      page.cleanup();
    }
    return pages;
  } finally {
    await document.loadingTask.destroy();
  }
}
