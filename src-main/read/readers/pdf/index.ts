import { sum, unique } from '@shared/collections';
import type { Excerpt, ReadDocument } from '@shared/document';
import { Refusal } from '@shared/errors';
import { count, thousands } from '@shared/format';
import { LIMITS } from '@shared/limits';
import type { ReadOptions } from '../options';
import { splitProse } from '../prose';
import { some } from '../wording';
import { bodyOf, type Carry, type Passage } from './body';
import { type Line, linesOf } from './lines';
import { findMargins } from './margins';
import { type Layers, openPdf, type Pdf } from './open';
import { type ReadPage, readPage } from './page';
import { type Gap, gapOf, ofPages, reportGaps } from './unread';

type Progress = (fraction: number) => void;

/** The share of the progress bar that reading the pages takes. Any OCR takes most of the rest. */
const READING = { ofText: 0.8, ofScan: 0.05 };

function marginPassages(lines: readonly Line[]): Passage[] {
  return splitProse(lines.map((line) => line.text).join('\n')).map((text) => ({ form: 'margin', text }));
}

/** The place goes wherever a passage is quoted, so it carries the cautions too. */
function excerptOn({ number, isScanned }: ReadPage, { isUncertain, ...passage }: Passage): Excerpt {
  const cautions = [isScanned && 'scanned', isUncertain && 'columns uncertain'].filter(Boolean).join(', ');
  return { place: `page ${number}${cautions && ` (${cautions})`}`, page: number, ...passage };
}

async function attachmentWarnings(pdf: Pdf): Promise<string[]> {
  const names = [...((await pdf.getAttachments())?.values() ?? [])].map((attachment) => attachment.filename);
  return names.length > 0 ? [`Attached files were not read: ${some(names)}. Add them separately.`] : [];
}

/** Adds what OCR finds to the pages that have a picture and little else. */
async function recognise(
  pages: readonly ReadPage[],
  gaps: Map<number, Gap>,
  bytes: Uint8Array,
  { ocr, cmapsFolder }: ReadOptions,
  onProgress: Progress,
): Promise<void> {
  const scans = pages.filter(
    ({ number, pictured }) => gaps.get(number) === 'picture' || (gaps.get(number) === 'blank' && pictured > 0.02),
  );
  if (!ocr || scans.length === 0) return;
  const { scanReader } = await import('./scans');
  const pdf = await openPdf(bytes, cmapsFolder, 'with pictures');
  try {
    let done = 0;
    const read = scanReader(pdf, await pdf.getOptionalContentConfig(), ocr, (part) =>
      onProgress((done + part) / scans.length),
    );
    for (const page of scans) {
      const words = await read(page.number);
      onProgress(++done / scans.length);
      if (words === 'illegible') gaps.set(page.number, words);
      if (typeof words === 'string') continue;
      const typed = page.lines
        .flatMap((line) => line.words)
        .map((word) => ({ ...word, order: word.order + words.length + 1 }));
      Object.assign(page, { lines: linesOf([...words, ...typed]), isScanned: true });
      gaps.delete(page.number);
    }
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function excerptsOf(
  pages: readonly ReadPage[],
  gaps: ReadonlyMap<number, Gap>,
  margins: ReadonlySet<Line>,
  onProgress: Progress,
): { excerpts: Excerpt[]; uncertain: number[] } {
  const [excerpts, uncertain]: [Excerpt[], number[]] = [[], []];
  let carry: Carry = { isInContents: false, table: undefined };
  const bodies = pages.map(({ number, lines, rules }) => {
    const body = bodyOf(gaps.get(number) === 'garbled' ? [] : lines.filter((line) => !margins.has(line)), rules, carry);
    carry = body.carry;
    onProgress(number / pages.length);
    return body.passages;
  });
  for (const [index, page] of pages.entries()) {
    const { number, height, lines } = page;
    const above = lines.filter((line) => margins.has(line) && line.baseline < height / 2);
    const below = lines.filter((line) => margins.has(line) && line.baseline >= height / 2);
    for (const passage of [...marginPassages(above), ...(bodies[index] ?? []), ...marginPassages(below)]) {
      excerpts.push(excerptOn(page, passage));
      if (passage.isUncertain) uncertain.push(number);
    }
  }
  return { excerpts, uncertain: unique(uncertain) };
}

function cautionsOf(pages: readonly ReadPage[], uncertain: readonly number[]): string[] {
  const where = (flag: 'isScanned' | 'hasStruck' | 'hasHidden'): number[] =>
    pages.flatMap((page) => (page[flag] ? page.number : []));
  const comments = sum(pages.map((page) => page.comments));
  return [
    ...ofPages(
      'Scanned text on % comes from text recognition (OCR), which can misread figures. Check them against the page.',
      where('isScanned'),
    ),
    ...ofPages(
      'The columns of a table on % could not be recovered with certainty. Check its figures against the page.',
      uncertain,
    ),
    ...ofPages('Text that is struck through on % was left out.', where('hasStruck')),
    ...ofPages('Hidden text, which cannot be seen on %, was left out.', where('hasHidden')),
    ...(comments > 0 ? [`Not read: ${count(comments, 'comment')}.`] : []),
  ];
}

async function readPages(
  pdf: Pdf,
  bytes: Uint8Array,
  options: ReadOptions,
  onProgress: Progress,
): Promise<ReadDocument> {
  const layers: Layers = await pdf.getOptionalContentConfig();
  const gaps = new Map<number, Gap>();
  const pages: ReadPage[] = [];
  let reached = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await readPage(pdf, number, layers).catch(() => void gaps.set(number, 'damaged'));
    if (page) pages.push(page);
    onProgress((reached += (page?.lines.length ? READING.ofText : READING.ofScan) / pdf.numPages));
  }
  let margins = findMargins(pages);
  for (const { number, lines, pictured, isScanned } of pages) {
    const gap = gapOf(
      lines.filter((line) => !margins.has(line)),
      isScanned ? 0 : pictured,
    );
    if (gap) gaps.set(number, gap);
  }
  const unread = gaps.size;
  await recognise(pages, gaps, bytes, options, (part) => onProgress(reached + (0.95 - reached) * part));
  if (gaps.size < unread) margins = findMargins(pages);

  const { excerpts, uncertain } = excerptsOf(pages, gaps, margins, (part) => onProgress(0.95 + 0.05 * part));
  const warnings = [
    ...reportGaps(gaps, pdf.numPages),
    ...cautionsOf(pages, uncertain),
    ...(await attachmentWarnings(pdf)),
  ];
  const total = count(pdf.numPages, 'page');
  const summary = gaps.size > 0 ? `${thousands(pdf.numPages - gaps.size)} of ${total}` : total;
  return { kind: 'pdf', pages: pdf.numPages, summary, warnings, excerpts };
}

export async function readPdf(bytes: Uint8Array, options: ReadOptions, onProgress: Progress): Promise<ReadDocument> {
  const pdf = await openPdf(bytes, options.cmapsFolder, 'without pictures');
  try {
    if (pdf.numPages > LIMITS.pagesPerFile) {
      const limit = thousands(LIMITS.pagesPerFile);
      throw new Refusal(
        `It has ${count(pdf.numPages, 'page')}, and the limit is ${limit} a file. Split it into parts.`,
      );
    }
    return await readPages(pdf, bytes, options, onProgress);
  } finally {
    await pdf.loadingTask.destroy();
  }
}
