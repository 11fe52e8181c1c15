import type { DocumentKind, ReadDocument } from '@shared/document';
import { Refusal } from '@shared/errors';
import { byteSize } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { identify } from './identify';

export interface ReadOptions {
  /** The `cmaps` folder of pdfjs-dist. */
  cmapsFolder: string;
  onProgress?: (fraction: number) => void;
}

async function readAs(kind: DocumentKind, bytes: Uint8Array, options: ReadOptions): Promise<ReadDocument> {
  // Readers report as often as they like; the caller hears of each hundredth at most.
  let reported = 0;
  const onProgress = (fraction: number): void => {
    if (fraction < reported + 0.01 || fraction >= 1) return;
    reported = fraction;
    options.onProgress?.(fraction);
  };
  switch (kind) {
    case 'pdf':
      return (await import('./pdf')).readPdf(bytes, options.cmapsFolder, onProgress);
    case 'docx':
      return (await import('./docx')).readDocx(bytes, onProgress);
    case 'xlsx':
      return (await import('./xlsx')).readXlsx(bytes, onProgress);
    case 'csv':
      return (await import('./csv')).readCsv(bytes);
    case 'markdown':
      return (await import('./markdown')).readMarkdown(bytes);
    case 'text':
      return (await import('./text')).readText(bytes);
  }
}

/** Reads a file into excerpts, or throws a `Refusal` that gives the cause and what to do. `bytes` is left as it is. */
export async function readDocument(name: string, bytes: Uint8Array, options: ReadOptions): Promise<ReadDocument> {
  if (bytes.length === 0) throw new Refusal('It is empty (0 bytes). Save or download it again.');
  if (bytes.length > LIMITS.fileBytes) {
    throw new Refusal(`It is larger than the limit of ${byteSize(LIMITS.fileBytes)} a file. Split it into parts.`);
  }
  const document = await readAs(identify(name, bytes), bytes, options);
  if (document.excerpts.every((excerpt) => excerpt.form === 'margin')) {
    throw new Refusal(['It has no text to read.', ...document.warnings, 'Add a copy that holds the text.'].join(' '));
  }
  options.onProgress?.(1);
  return document;
}
