import { extractFormFields } from 'unpdf';
import type { Excerpt, ReadDocument } from '@shared/document';
import { Refusal } from '@shared/errors';
import { count, thousands } from '@shared/format';
import { LIMITS } from '@shared/limits';
import type { ReadOptions } from '../options';
import { splitProse } from '../prose';
import { some } from '../wording';
import { findContents } from './contents';
import { cutLines } from './cut';
import { type Line, type Page, readPage } from './lines';
import { findMargins } from './margins';
import { openPdf, type Pdf } from './open';
import { type Gap, gapOf, reportGaps } from './unread';

function excerptsOn(page: number, form: Excerpt['form'], texts: readonly string[]): Excerpt[] {
  return texts.map((text) => ({ place: `page ${page}`, page, form, text }));
}

function marginExcerpts(page: number, lines: readonly Line[]): Excerpt[] {
  return excerptsOn(page, 'margin', splitProse(lines.map((line) => line.text).join('\n')));
}

function bodyExcerpts(page: number, lines: readonly Line[], followsContents: boolean): Excerpt[] {
  const contents = findContents(lines, followsContents);
  if (!contents) return excerptsOn(page, 'prose', cutLines(lines));
  return [
    ...excerptsOn(page, 'prose', cutLines(lines.slice(0, contents.start))),
    ...excerptsOn(page, 'contents', cutLines(lines.slice(contents.start, contents.end))),
    ...excerptsOn(page, 'prose', cutLines(lines.slice(contents.end))),
  ];
}

/** What was typed into a form is not part of its pages' text. */
async function answersByPage(pdf: Pdf): Promise<Map<number, string>> {
  const answers = new Map<number, string>();
  for (const { name, value, pageNumber } of await extractFormFields(pdf)) {
    const answer = [value].flat().join(', ').trim();
    const page = pageNumber ?? 1;
    if (answer && answer !== 'Off') answers.set(page, `${answers.get(page) ?? ''}${name}: ${answer}\n`);
  }
  return answers;
}

async function attachmentWarnings(pdf: Pdf): Promise<string[]> {
  const names = [...((await pdf.getAttachments())?.values() ?? [])].map((attachment) => attachment.filename);
  return names.length > 0 ? [`Attached files were not read: ${some(names)}. Add them separately.`] : [];
}

async function readPages(pdf: Pdf, onProgress: (fraction: number) => void): Promise<ReadDocument> {
  const gaps = new Map<number, Gap>();
  const pages: Page[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    try {
      pages.push(await readPage(pdf, number));
    } catch {
      gaps.set(number, 'damaged');
    }
    onProgress((0.95 * number) / pdf.numPages);
  }

  const margins = findMargins(pages);
  const answers = await answersByPage(pdf);
  const excerpts: Excerpt[] = [];
  let followsContents = false;
  for (const { number, height, lines } of pages) {
    const body = lines.filter((line) => !margins.has(line));
    const gap = await gapOf(pdf, number, body);
    if (gap) gaps.set(number, gap);
    const own: Excerpt[] = gap === 'garbled' ? [] : bodyExcerpts(number, body, followsContents);
    const above = lines.filter((line) => margins.has(line) && line.baseline < height / 2);
    const below = lines.filter((line) => margins.has(line) && line.baseline >= height / 2);
    const typed = excerptsOn(number, 'prose', splitProse(answers.get(number) ?? ''));
    excerpts.push(...marginExcerpts(number, above), ...own, ...typed, ...marginExcerpts(number, below));
    followsContents = own.at(-1)?.form === 'contents';
  }
  const warnings = [...reportGaps(gaps, pdf.numPages), ...(await attachmentWarnings(pdf))];
  const total = count(pdf.numPages, 'page');
  const summary = gaps.size > 0 ? `${thousands(pdf.numPages - gaps.size)} of ${total}` : total;
  return { kind: 'pdf', pages: pdf.numPages, summary, warnings, excerpts };
}

export async function readPdf(
  bytes: Uint8Array,
  { cmapsFolder }: ReadOptions,
  onProgress: (fraction: number) => void,
): Promise<ReadDocument> {
  const pdf = await openPdf(bytes, cmapsFolder);
  try {
    if (pdf.numPages > LIMITS.pagesPerFile) {
      const limit = thousands(LIMITS.pagesPerFile);
      throw new Refusal(
        `It has ${count(pdf.numPages, 'page')}, and the limit is ${limit} a file. Split it into parts.`,
      );
    }
    return await readPages(pdf, onProgress);
  } finally {
    await pdf.loadingTask.destroy();
  }
}
