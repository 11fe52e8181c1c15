// A page's pictures as one grey image, upright as the page is shown. No canvas is needed for that.
import { maxBy, median, upTo } from '@shared/collections';
import type { Drawing, Picture } from './drawing';
import { areaOf, inverse, type Matrix, times } from './geometry';
import type { PdfPage } from './open';

/** Pixels to the point: 150 to 300 dots an inch. */
const SCALE = { least: 150 / 72, most: 300 / 72 };
const MOST_PIXELS = 20e6;
/** PDF.js's kinds of pixel data. */
const [RGB, RGBA] = [2, 3];

export interface Bitmap {
  width: number;
  height: number;
  /** Pixels to the point. */
  scale: number;
  grey: Uint8Array;
}

interface Pixels {
  width: number;
  height: number;
  kind?: number;
  data?: Uint8Array;
}

function pixelsOf(page: PdfPage, { source }: Picture): Promise<Pixels | undefined> {
  if (typeof source !== 'string') return Promise.resolve(source as Pixels | undefined);
  return new Promise((resolve) => void (source.startsWith('g_') ? page.commonObjs : page.objs).get(source, resolve));
}

function greyAt({ width, kind, data = new Uint8Array() }: Pixels): (x: number, y: number) => number {
  const step = kind === RGB ? 3 : 4;
  const bytesInRow = Math.ceil(width / 8);
  if (kind !== RGB && kind !== RGBA)
    return (x, y) => (((data[y * bytesInRow + (x >> 3)] ?? 0) >> (7 - (x & 7))) & 1) * 255;
  return (x, y) => {
    const at = (y * width + x) * step;
    const grey = ((data[at] ?? 0) + 2 * (data[at + 1] ?? 0) + (data[at + 2] ?? 0)) >> 2;
    return kind === RGB ? grey : 255 - ((255 - grey) * (data[at + 3] ?? 0)) / 255;
  };
}

/** Scanners often split a page into strips, or into a backdrop and a mask for the ink, so the darker pixel wins. */
function paint({ width, height, scale, grey }: Bitmap, picture: Picture, pixels: Pixels): void {
  const fromPixels: Matrix = [1 / pixels.width, 0, 0, -1 / pixels.height, 0, 1];
  const [a, b, c, d, e, f] = inverse(times([scale, 0, 0, scale, 0, 0], times(picture.matrix, fromPixels)));
  const read = greyAt(pixels);
  const [left, right] = [Math.floor(picture.left * scale), Math.min(width, Math.ceil(picture.right * scale))];
  for (let y = Math.floor(picture.top * scale); y < Math.min(height, picture.bottom * scale); y++) {
    for (let x = left; x < right; x++) {
      const column = Math.floor(a * (x + 0.5) + c * (y + 0.5) + e);
      const row = Math.floor(b * (x + 0.5) + d * (y + 0.5) + f);
      if (column >= 0 && row >= 0 && column < pixels.width && row < pixels.height)
        grey[y * width + x] = Math.min(grey[y * width + x] ?? 255, read(column, row));
    }
  }
}

/** Most of a sheet of paper is of one light shade. A photograph is not worth the seconds that OCR takes. */
function isPaper(pixels: Pixels): boolean {
  const read = greyAt(pixels);
  const shades = upTo(2500).map((at) =>
    read(Math.floor(((at % 50) * pixels.width) / 50), Math.floor((at * pixels.height) / 2500)),
  );
  const usual = median(shades);
  return usual > 120 && shades.filter((shade) => Math.abs(shade - usual) < 35).length > shades.length * 0.6;
}

/** Undefined if the page has no picture that could be of text. */
export async function bitmapOf(page: PdfPage, { pictures, page: box }: Drawing): Promise<Bitmap | undefined> {
  const decoded: { picture: Picture; pixels: Pixels }[] = [];
  for (const picture of pictures) {
    const pixels = await pixelsOf(page, picture);
    if (pixels?.data) decoded.push({ picture, pixels });
  }
  const finest = maxBy(decoded, ({ pixels }) => pixels.width * pixels.height);
  if (!finest || !isPaper(finest.pixels)) return undefined;
  const own = finest.pixels.width / Math.hypot(finest.picture.matrix[0], finest.picture.matrix[1]);
  // A whole multiple of the scan's own resolution keeps its letters even.
  const scale = Math.min(
    own < SCALE.least ? own * Math.ceil(SCALE.least / own) : own,
    SCALE.most * 1.05,
    Math.sqrt(MOST_PIXELS / areaOf(box)),
  );
  const [width, height] = [Math.round(box.right * scale), Math.round(box.bottom * scale)];
  const bitmap = { width, height, scale, grey: new Uint8Array(width * height).fill(255) };
  for (const { picture, pixels } of decoded) paint(bitmap, picture, pixels);
  return bitmap;
}

/** Turned clockwise by a quarter. */
export function quarterTurned({ width, height, scale, grey }: Bitmap): Bitmap {
  const turned = new Uint8Array(grey.length);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) turned[x * height + height - 1 - y] = grey[y * width + x] ?? 255;
  return { width: height, height: width, scale, grey: turned };
}
