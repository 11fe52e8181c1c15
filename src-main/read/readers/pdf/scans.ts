// Reads scanned pages by OCR, into words with their places like any others.
import { median, sum } from '@shared/collections';
import { registerImageDecoders } from 'unpdf';
import type { OcrFiles } from '../options';
import { type Bitmap, bitmapOf, quarterTurned } from './bitmap';
import { drawingOf } from './drawing';
import type { Layers, Pdf } from './open';
import { piecesOf, stripsOf } from './tables/pieces';
import { regionsOf } from './tables/regions';
import { type OcrLine, startTesseract } from './tesseract';
import type { Word } from './words';

/** Tesseract's mean confidence, of 100, below which a page is not read at all. */
const READABLE = 70;
/** A figure that it is less sure of than this is not given. */
const LEGIBLE_FIGURE = 50;
const ILLEGIBLE = '[illegible]';

function confidenceIn(lines: readonly OcrLine[]): number {
  const words = lines
    .flatMap((line) => line.words)
    .map(({ text, confidence }) => ({ length: text?.trim().length ?? 0, confidence }));
  return (
    sum(words.map(({ length, confidence }) => length * confidence)) /
    Math.max(1, sum(words.map(({ length }) => length)))
  );
}

/** The words in points, with the slant of the page taken out so that its rows and columns are straight. */
function wordsIn(lines: readonly OcrLine[], { scale }: Bitmap): Word[] {
  const long = lines.flatMap(({ baseline }) => (baseline && baseline.x1 - baseline.x0 > 100 * scale ? [baseline] : []));
  const slope = long.length > 0 ? median(long.map(({ x0, y0, x1, y1 }) => (y1 - y0) / (x1 - x0))) : 0;
  const heights = lines.map(({ bbox, rowAttributes }) => rowAttributes?.rowHeight ?? bbox.y1 - bbox.y0);
  const usual = median(heights);
  const words = lines.flatMap(({ bbox, baseline, words: own }, at) => {
    const { x0, y0, x1, y1 } = baseline ?? { ...bbox, y0: bbox.y1 };
    const level = (y0 + y1) / 2 - (slope * (x0 + x1)) / 2;
    const height = heights[at] ?? usual;
    const size = ((Math.abs(height - usual) < usual * 0.3 ? usual : height) * 1.08) / scale;
    // A ruling line comes out as a bar.
    return own.flatMap(({ text: read, confidence, bbox: box }) => {
      const text = (read ?? '').replace(/^[|_]+|[|_]+$/g, '').trim();
      if (!text) return [];
      const [left, right] = [(box.x0 + slope * level) / scale, (box.x1 + slope * level) / scale];
      return [
        {
          text: /\d/.test(text) && confidence < LEGIBLE_FIGURE ? ILLEGIBLE : text,
          left,
          right,
          baseline: level / scale,
          size,
        },
      ];
    });
  });
  // Numbered in steps of two, no word counts as drawn right after another.
  const placed = words.map((word, at): Word => ({ ...word, angle: 0, order: at * 2, after: 'space' }));
  const rules = { level: [], upright: [] };
  const inOrder = regionsOf(stripsOf(piecesOf(placed, rules)), rules).flatMap(({ strips }) =>
    strips.flatMap(({ pieces }) => pieces.flatMap((it) => it.words)),
  );
  return inOrder.filter(({ text }) => text !== '').map((word, order) => ({ ...word, order }));
}

/** A page's words, or why there are none: it has no picture of text, or one that cannot be read with confidence. */
export type Recognised = Word[] | 'nothing' | 'illegible';

/** Returns a function that reads one page of a file that was opened with its pictures. */
export function scanReader(
  pdf: Pdf,
  layers: Layers,
  files: OcrFiles,
  onProgress: (fraction: number) => void,
): (number: number) => Promise<Recognised> {
  registerImageDecoders();
  let tesseract: ReturnType<typeof startTesseract> | undefined;
  let attempt = 0;
  return async (number) => {
    const page = await pdf.getPage(number);
    let bitmap = await bitmapOf(page, await drawingOf(page, layers));
    page.cleanup();
    if (!bitmap) return 'nothing';
    // Each further try takes half of what is left of the page's share.
    const recognise = await (tesseract ??= startTesseract(files, (part) =>
      onProgress(1 - (1 - part / 2) / 2 ** attempt),
    ));
    // A page may have been fed in sideways or upside down.
    for (attempt = 0; attempt < 4; attempt++, bitmap = quarterTurned(bitmap)) {
      const lines = recognise(bitmap);
      const letters = sum(
        lines.flatMap(({ words }) => words.map(({ text }) => text?.match(/[\p{L}\d]/gu)?.length ?? 0)),
      );
      if (attempt === 0 && letters === 0) return 'nothing';
      if (letters > 3 && confidenceIn(lines) >= READABLE) return wordsIn(lines, bitmap);
    }
    return 'illegible';
  };
}
