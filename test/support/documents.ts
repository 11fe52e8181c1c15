import path from 'node:path';
import { escapeUTF8 } from 'entities/escape';
import { zipSync } from 'fflate';
import { PDFDocument, type PDFFont, StandardFonts } from 'pdf-lib';
import { readDocument } from '@main/read/readers';
import type { Excerpt, ReadDocument } from '@shared/document';

export const CMAPS_FOLDER = path.resolve('node_modules/pdfjs-dist/cmaps');
export const OCR_FILES = {
  engine: path.resolve('node_modules/tesseract.js-core/tesseract-core-relaxedsimd-lstm.js'),
  language: path.resolve('node_modules/@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz'),
};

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

/** Reads a file as the import does. Text is saved as UTF-8. */
export function read(name: string, content: Uint8Array | string): Promise<ReadDocument> {
  return readDocument(name, typeof content === 'string' ? Buffer.from(content) : content, {
    cmapsFolder: CMAPS_FOLDER,
    ocr: OCR_FILES,
  });
}

export function textsOf({ excerpts }: ReadDocument, form?: Excerpt['form']): string[] {
  return excerpts.filter((excerpt) => !form || excerpt.form === form).map((excerpt) => excerpt.text);
}

export function makeZip(parts: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, Buffer.from(text)])));
}

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const WORD = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"`;
const EXCEL = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="${OFFICE}"`;

/** Each link is a type and a target. Their ids are r0, r1 and so on. */
export function relationsXml(links: readonly (readonly [string, string])[]): string {
  const items = links.map(
    ([type, to], index) => `<Relationship Id="r${index}" Type="${OFFICE}/${type}" Target="${to}"/>`,
  );
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items.join('')}</Relationships>`;
}

/** A Word file from the XML inside its body, and inside other parts by name, such as `styles`. */
export function makeDocx(body: string, parts: Record<string, string> = {}): Uint8Array {
  const others = Object.entries(parts);
  return makeZip({
    '_rels/.rels': relationsXml([['officeDocument', 'word/document.xml']]),
    'word/document.xml': `<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': relationsXml(others.map(([name]) => [name, `${name}.xml`])),
    ...Object.fromEntries(others.map(([name, xml]) => [`word/${name}.xml`, `<w:${name} ${WORD}>${xml}</w:${name}>`])),
  });
}

/** A text, a number, a number with its format, or the rest of a `<c>` element after its reference. */
export type XlsxCell = string | number | null | { value: number; format: string | number } | { xml: string };

export interface XlsxSheet {
  name: string;
  rows: readonly (readonly XlsxCell[])[];
  state?: 'hidden' | 'veryHidden';
  merges?: readonly string[];
  /** Counted from 1. */
  hiddenRows?: readonly number[];
  hiddenColumns?: readonly number[];
}

/** A workbook of up to 26 columns. `settings` is XML for the workbook part, and `parts` adds or replaces parts. */
export function makeXlsx(
  sheets: readonly XlsxSheet[],
  { settings = '', parts = {} }: { settings?: string; parts?: Record<string, string> } = {},
): Uint8Array {
  const strings: string[] = [];
  const formats: (string | number)[] = [0];
  const cellXml = (cell: XlsxCell, reference: string): string => {
    if (cell === null) return '';
    if (typeof cell === 'string') return `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`;
    if ('xml' in cell) return `<c r="${reference}" ${cell.xml}</c>`;
    return `<c r="${reference}" s="${formats.push(cell.format) - 1}"><v>${cell.value}</v></c>`;
  };
  const sheetXml = ({ rows, merges = [], hiddenRows = [], hiddenColumns = [] }: XlsxSheet): string => {
    const columns = hiddenColumns.map((column) => `<col min="${column}" max="${column}" hidden="1"/>`);
    const data = rows.map((cells, index) => {
      const xml = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${index + 1}`));
      return `<row r="${index + 1}" hidden="${hiddenRows.includes(index + 1)}">${xml.join('')}</row>`;
    });
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`);
    return `<worksheet ${EXCEL}><cols>${columns.join('')}</cols><sheetData>${data.join('')}</sheetData><mergeCells>${merged.join('')}</mergeCells></worksheet>`;
  };
  const sheetParts = Object.fromEntries(sheets.map((sheet, index) => [`xl/sheet${index}.xml`, sheetXml(sheet)]));
  const entries = sheets.map(
    ({ name, state = 'visible' }, index) => `<sheet name="${name}" state="${state}" r:id="r${index}"/>`,
  );
  const custom = formats.map((code, index) =>
    typeof code === 'string' ? `<numFmt numFmtId="${164 + index}" formatCode="${escapeUTF8(code)}"/>` : '',
  );
  const styles = formats.map((code, index) => `<xf numFmtId="${typeof code === 'string' ? 164 + index : code}"/>`);
  return makeZip({
    '_rels/.rels': relationsXml([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${EXCEL}>${settings}<sheets>${entries.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationsXml([
      ...sheets.map((_, index) => ['worksheet', `sheet${index}.xml`] as const),
      ['styles', 'styles.xml'],
      ['sharedStrings', '/xl/sharedStrings.xml'],
    ]),
    'xl/styles.xml': `<styleSheet ${EXCEL}><numFmts>${custom.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst ${EXCEL}>${strings.map((text) => `<si><t>${escapeUTF8(text)}</t></si>`).join('')}</sst>`,
    ...sheetParts,
    ...parts,
  });
}

/** Offsets in an entry of a zip archive's directory, whose name starts at 46. */
const FIELD = { flags: 8, checksum: 16, size: 24 };

export function declaring(zip: Uint8Array, part: string, field: keyof typeof FIELD, value: number): Buffer {
  const copy = Buffer.from(zip);
  const at = copy.lastIndexOf(part) - 46 + FIELD[field];
  copy.writeUIntLE(value, at, field === 'flags' ? 2 : 4);
  return copy;
}

export async function pdfOfPages(count: number): Promise<Uint8Array> {
  const pdf = await PDFDocument.load(await makePdf(['Funding is stable.']));
  for (let page = 1; page < count; page++) pdf.addPage();
  return pdf.save();
}
