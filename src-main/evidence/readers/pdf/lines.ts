import { raised } from '../wording';
import type { Pdf } from './open';

/** A line of text. Lengths are in points, from the top left of the page as it is shown. */
export interface Line {
  text: string;
  left: number;
  baseline: number;
  size: number;
  /** The number of parts that wide gaps divide it into. */
  cells: number;
  upright: boolean;
}

export interface Page {
  number: number;
  width: number;
  height: number;
  /** In the order of the file's content, which follows columns where sorting by position would not. */
  lines: Line[];
}

export async function readPage(pdf: Pdf, number: number): Promise<Page> {
  const page = await pdf.getPage(number);
  const { items } = await page.getTextContent();
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = transform;
  const lines: Line[] = [];
  let line: Line | undefined;
  let last = { right: 0, baseline: 0, size: 0 };
  for (const item of items) {
    if (!('str' in item)) continue;
    if (item.str.trim()) {
      const [runX = 1, runY = 0, riseX = 0, riseY = 1, x = 0, y = 0] = item.transform as number[];
      const [left, baseline, size] = [a * x + c * y + e, b * x + d * y + f, Math.hypot(riseX, riseY)];
      const upright = Math.abs(a * runX + c * runY) > Math.abs(b * runX + d * runY);
      // PDF.js marks no line end between separately drawn parts of a page, such as a stamp and the text.
      if (
        line &&
        (upright !== line.upright || (upright && Math.abs(baseline - last.baseline) > 1.5 * Math.max(size, last.size)))
      ) {
        line = undefined;
      }
      if (line) {
        const gap = left - last.right;
        const isFootnoteMark =
          size < last.size * 0.85 && baseline < last.baseline - size * 0.2 && /\d$/.test(line.text);
        if (upright && gap > size) line.cells += 1;
        if (upright && (gap > size || gap < -2 * size) && !line.text.endsWith(' ')) line.text += ' ';
        line.text += isFootnoteMark ? raised(item.str) : item.str;
        if (size > line.size) Object.assign(line, { size, baseline });
      } else {
        line = { text: item.str, left, baseline, size, cells: 1, upright };
        lines.push(line);
      }
      last = { right: left + item.width, baseline, size };
    } else if (line) line.text += item.str;
    if (item.hasEOL) line = undefined;
  }
  page.cleanup();
  for (const each of lines) each.text = each.text.trim();
  return { number, width, height, lines };
}
