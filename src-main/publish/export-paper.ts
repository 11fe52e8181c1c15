// Writes a paper or its tables, in the format that the file's ending names.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import type { Paper } from '@shared/review/paper';
import type { App } from '../app';
import type { Job } from '../system/job';
import { inWorker } from '../system/worker';
import { assertWritable, placeFile } from '../store/staging';
import { assertReplaceable } from '../system/own-files';
import type { Sheet } from './paper/sheet';
import { paperHtml, picturesHtml } from './paper/formats/html';
import { capturePictures, printPdf } from './paper/hidden-window';
import { printable } from './paper/printable';
import { paperJob } from './jobs';

export interface Publication {
  paper: () => Paper;
  /** A `.csv` file holds the first alone. */
  sheets?: () => Sheet[];
}

const PAPER_FORMATS = ['pdf', 'docx', 'html'] as const;
const TABLE_FORMATS = ['xlsx', 'csv'] as const;
type Format = (typeof PAPER_FORMATS | typeof TABLE_FORMATS)[number];

export async function publicationBytes(format: Format, publication: Publication, job: Job): Promise<Uint8Array> {
  if (format === 'xlsx' || format === 'csv')
    return inWorker(paperJob, { format, sheets: printable(publication.sheets?.() ?? []) }, job.signal);
  const paper = printable(publication.paper());
  if (format === 'pdf') return printPdf(paperHtml(paper, 'print'));
  if (format === 'html') return new TextEncoder().encode(paperHtml(paper));
  const drawn = paper.parts.flat().filter((block) => block.kind === 'picture');
  const pictures = drawn.length > 0 ? await capturePictures(picturesHtml(drawn), drawn) : {};
  return inWorker(paperJob, { format, paper, pictures }, job.signal);
}

export function formatOfFile<Name extends string>(file: string, formats: readonly Name[]): Name {
  const format = formats.find((each) => `.${each}` === path.extname(file).toLowerCase());
  if (format) return format;
  throw new Refusal(`The file’s ending chooses the format. There are ${listed(formats.map((each) => `.${each}`))}.`);
}

export async function writeExport(app: App, file: string, bytes: Uint8Array): Promise<{ file: string; bytes: number }> {
  await placeFile(app.dataFolder, file, (unfinished) => writeFile(unfinished, bytes, { mode: 0o600 }));
  return { file, bytes: bytes.length };
}

export async function exportPaper(
  app: App,
  job: Job,
  file: string,
  publication: Publication,
): Promise<{ file: string; bytes: number }> {
  assertWritable(app.dataFolder, file);
  const format = formatOfFile(file, [...PAPER_FORMATS, ...(publication.sheets ? TABLE_FORMATS : [])]);
  assertReplaceable(file, format);
  job.progress(`Writing ${path.basename(file)}`, null);
  return writeExport(app, file, await publicationBytes(format, publication, job));
}
