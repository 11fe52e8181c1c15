import type { ReadDocument } from '@shared/document';
import { Refusal } from '@shared/errors';
import { byteSize } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { identify } from './identify';
import type { Format } from './kinds';
import type { ReadOptions } from './options';
import { redWarnings } from './tables/red';
import { reportIn } from './html/report-package';

export type { ReadOptions };

/** These are held in memory at many times their size. */
const SMALLER_LIMITS: Partial<Record<Format, { bytes: number; name: string }>> = {
  csv: { bytes: LIMITS.csvBytes, name: 'a CSV file' },
  html: { bytes: LIMITS.wholeInMemoryBytes, name: 'a web page' },
  rtf: { bytes: LIMITS.wholeInMemoryBytes, name: 'a Rich Text file' },
  xls: { bytes: LIMITS.wholeInMemoryBytes, name: 'an old Excel workbook' },
};

async function readAs(format: Format, bytes: Uint8Array, options: ReadOptions, depth: number): Promise<ReadDocument> {
  // Readers report as often as they like; the caller hears of each thousandth at most.
  let reported = 0;
  const onProgress = (fraction: number): void => {
    if (fraction < reported + 0.001 || fraction >= 1) return;
    reported = fraction;
    options.onProgress?.(fraction);
  };
  switch (format) {
    case 'pdf':
      return (await import('./pdf')).readPdf(bytes, options, onProgress);
    case 'docx':
      return (await import('./docx')).readDocx(bytes, onProgress);
    case 'xlsx':
      return (await import('./xlsx')).readXlsx(bytes, onProgress);
    case 'xls':
      return (await import('./xls')).readXls(bytes, onProgress);
    case 'pptx':
      return (await import('./pptx')).readPptx(bytes, onProgress);
    case 'odt':
      return (await import('./odf/text')).readOdt(bytes, onProgress);
    case 'ods':
      return (await import('./odf/sheets')).readOds(bytes, onProgress);
    case 'odp':
      return (await import('./odf/slides')).readOdp(bytes, onProgress);
    case 'rtf':
      return (await import('./rtf')).readRtf(bytes, onProgress);
    case 'html':
      return (await import('./html')).readHtml(bytes);
    case 'report package':
      return (await import('./html')).readHtml(reportIn(bytes));
    case 'eml':
    case 'msg':
      return (await import('./email')).readEmail(format, bytes, depth, onProgress, (name, content, progress) =>
        readAtDepth(name, content, { ...options, onProgress: progress }, depth + 1),
      );
    case 'csv':
      return (await import('./csv')).readCsv((await import('./decode')).decodeText(bytes), onProgress);
    case 'markdown':
      return (await import('./markdown')).readMarkdown(bytes);
    case 'text':
      return (await import('./text')).readText(bytes, onProgress);
  }
}

/** `depth` is how many messages the file lies inside. */
async function readAtDepth(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions,
  depth: number,
): Promise<ReadDocument> {
  if (bytes.length === 0) throw new Refusal('It is empty (0 bytes). Save or download it again.');
  const assertWithin = (limit: number, what: string): void => {
    if (bytes.length > limit)
      throw new Refusal(`It is larger than the limit of ${byteSize(limit)} for ${what}. Split it into parts.`);
  };
  assertWithin(LIMITS.fileBytes, 'a file');
  const format = await identify(name, bytes);
  const smaller = SMALLER_LIMITS[format];
  if (smaller && !(options.wasAccepted && format === 'csv')) assertWithin(smaller.bytes, smaller.name);
  const document = await readAs(format, bytes, options, depth);
  if (document.excerpts.every((excerpt) => excerpt.form === 'margin')) {
    throw new Refusal(['It has no text to read.', ...document.warnings, 'Add a copy that holds the text.'].join(' '));
  }
  options.onProgress?.(1);
  return document;
}

/** Reads a file into excerpts, or throws a `Refusal` that gives the cause and what to do. `bytes` is left as it is. */
export async function readDocument(name: string, bytes: Uint8Array, options: ReadOptions): Promise<ReadDocument> {
  const document = await readAtDepth(name, bytes, options, 0);
  return { ...document, warnings: [...document.warnings, ...redWarnings(document.excerpts)] };
}
