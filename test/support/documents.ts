import path from 'node:path';
import { PDFDocument, type PDFFont, StandardFonts } from 'pdf-lib';

export const CMAPS_FOLDER = path.resolve('node_modules/pdfjs-dist/cmaps');

const PAGE = { width: 595, height: 842, left: 60, top: 100, bottom: 90, size: 10, leading: 13 };
// One grey pixel, stretched over the page to stand for a scan.
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==';

export interface PdfPage {
  /** Wrapped to the page. A line break is kept, and a tab starts a new table column. */
  text?: string;
  header?: string;
  footer?: string;
  /** Covers the page with a picture. */
  scan?: boolean;
  /** Points from the top of the page to the first line of `text`. */
  top?: number;
}

function wrap(paragraph: string, font: PDFFont): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && font.widthOfTextAtSize(longer, PAGE.size) <= PAGE.width - 2 * PAGE.left) {
      lines[lines.length - 1] = longer;
    } else lines.push(word);
  }
  return lines;
}

/** A PDF with one page an item, in Helvetica, so with Windows-1252 characters only. A page holds 50 lines. */
export async function makePdf(pages: readonly (string | PdfPage)[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const picture = await pdf.embedPng(PIXEL);
  for (const item of pages) {
    const { text = '', header, footer, scan, top = PAGE.top } = typeof item === 'string' ? { text: item } : item;
    const page = pdf.addPage([PAGE.width, PAGE.height]);
    const draw = (line: string, y: number): void => {
      line.split('\t').forEach((cell, column) => {
        if (cell) page.drawText(cell, { x: PAGE.left + (column && 140 + column * 70), y, size: PAGE.size, font });
      });
    };
    if (scan) page.drawImage(picture, { x: 0, y: 0, width: PAGE.width, height: PAGE.height });
    if (header) draw(header, PAGE.height - 40);
    const lines = text.split('\n').flatMap((line) => (line.includes('\t') ? [line] : wrap(line, font)));
    lines.forEach((line, index) => {
      const y = PAGE.height - top - index * PAGE.leading;
      if (y < PAGE.bottom) throw new Error('The text does not fit on one page.');
      draw(line, y);
    });
    if (footer) draw(footer, 40);
  }
  return pdf.save();
}
