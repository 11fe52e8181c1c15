// PDFs drawn mark by mark. Places are in points from the top left of an A4 page.
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { degrees, PDFDocument, type PDFImage, type PDFPage, StandardFontEmbedder, StandardFonts } from 'pdf-lib';

const [WIDTH, HEIGHT] = [595, 842];
const HELVETICA = StandardFontEmbedder.for(StandardFonts.Helvetica as never);

export function widthOf(words: string, size = 9): number {
  // Letter by letter, since a PDF applies no kerning unless told to.
  return words.split('').reduce((total, letter) => total + HELVETICA.widthOfTextAtSize(letter, size), 0);
}

interface Look {
  size?: number;
  align?: 'left' | 'centre' | 'right';
  /** PDF operators, such as "1 g" for white. */
  paint?: string;
}

export function text(words: string, x: number, y: number, { size = 9, align = 'left', paint = '' }: Look = {}): string {
  const left = x - widthOf(words, size) * { left: 0, centre: 0.5, right: 1 }[align];
  return `q ${paint} BT /F ${size} Tf ${left.toFixed(2)} ${HEIGHT - y} Td ${HELVETICA.encodeText(words).toString()} Tj ET Q`;
}

/** The same marks in bold type, which is a little wider. */
export function inBold(...marks: string[]): string[] {
  return marks.map((mark) => mark.replace('BT /F', 'BT /B'));
}

export function line(x1: number, y1: number, x2: number, y2: number): string {
  return `q 0.5 w ${x1} ${HEIGHT - y1} m ${x2} ${HEIGHT - y2} l S Q`;
}

export function box(x: number, y: number, width: number, height: number, paint: string): string {
  return `q ${paint} ${x} ${HEIGHT - y - height} ${width} ${height} re f Q`;
}

/** A label at `x`, then cells that end at every `step` from `first`. */
export function row(cells: readonly string[], y: number, { x = 60, first = 260, step = 70 } = {}): string[] {
  return cells.flatMap((cell, at) =>
    cell ? text(cell, at === 0 ? x : first + (at - 1) * step, y, { align: at === 0 ? 'left' : 'right' }) : [],
  );
}

export const TURNED = { sideways: '0 1 -1 0 842 0 cm' };

/** `finish` may add what needs pdf-lib, such as fields. */
export async function drawnPdf(
  pages: readonly (readonly string[])[],
  finish?: (pdf: PDFDocument, first: PDFPage) => unknown,
): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const bold = await pdf.embedFont(StandardFonts.HelveticaBold);
  for (const marks of pages) {
    const page = pdf.addPage(marks[0] === TURNED.sideways ? [HEIGHT, WIDTH] : [WIDTH, HEIGHT]);
    page.node.setFontDictionary(pdf.context.obj('F') as never, font.ref);
    page.node.setFontDictionary(pdf.context.obj('B') as never, bold.ref);
    page.node.addContentStream(pdf.context.register(pdf.context.stream(marks.join('\n'))));
  }
  await finish?.(pdf, pdf.getPage(0));
  return pdf.save();
}

GlobalFonts.registerFromPath('node_modules/pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf', 'Scanned');

/** A picture of some lines at 200 dots an inch, in which a tab starts a column of amounts. */
export function scanOf(lines: readonly string[], { slant = 0, blur = 0 } = {}): Buffer {
  const canvas = createCanvas(1650, 160 + 50 * lines.length);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#f4f4f0';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.rotate((slant * Math.PI) / 180);
  Object.assign(pen, { fillStyle: '#111', font: '30px Scanned', filter: `blur(${blur}px)` });
  lines.forEach((each, down) =>
    each.split('\t').forEach((cell, across) => {
      pen.textAlign = across === 0 ? 'left' : 'right';
      pen.fillText(cell, across === 0 ? 150 : 600 + across * 250, 100 + down * 50);
    }),
  );
  return canvas.toBuffer('image/png');
}

/** One page for each picture, which fills it. */
export async function scannedPdf(pictures: readonly Buffer[], rotation = 0): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const images = new Map<Buffer, PDFImage>();
  for (const picture of pictures) {
    const image = images.get(picture) ?? (await pdf.embedPng(picture));
    images.set(picture, image);
    const size = image.scale(72 / 200);
    const page = pdf.addPage([size.width, size.height]);
    page.drawImage(image, size);
    page.setRotation(degrees(rotation));
  }
  return pdf.save();
}
