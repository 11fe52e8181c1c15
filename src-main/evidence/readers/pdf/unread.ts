import { inspectPages } from 'unpdf';
import { sum } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import { runs } from '../wording';
import type { Line } from './lines';
import { DAMAGED_PDF, type Pdf } from './open';

/** Why a page was not read, or not in full. */
export type Gap = 'blank' | 'picture' | 'garbled' | 'damaged';

// Looking at a page's pictures is slow, so it is done only where the text could be a mere stamp.
const STAMP_CHARACTERS = 200;
const PICTURE_SHARE = 0.4;

const CAUSES: Record<Gap, string> = {
  blank: 'No text on %: blank, or a scan or picture, which is not read.',
  picture: 'Mostly a scan or picture on %: only the few words set as text there were read.',
  garbled: 'The fonts on % do not say which letters they show, so the text was not read.',
  damaged: 'Damage on %, which could not be read.',
};

function isGarbled(lines: readonly Line[]): boolean {
  const text = lines.map((line) => line.text).join('');
  return text.length > 20 && (text.match(/[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0) > text.length * 0.3;
}

/** `body` is the page's text without its margins. */
export async function gapOf(pdf: Pdf, page: number, body: readonly Line[]): Promise<Gap | undefined> {
  if (body.length === 0) return 'blank';
  if (isGarbled(body)) return 'garbled';
  if (sum(body.map((line) => line.text.length)) > STAMP_CHARACTERS) return undefined;
  const [look] = (await inspectPages(pdf, { pages: [page] })).pages;
  (await pdf.getPage(page)).cleanup();
  // Invisible text over a picture is the result of text recognition, and has been read.
  return look && look.imageCoverage >= PICTURE_SHARE && look.invisibleTextLength === 0 ? 'picture' : undefined;
}

/** Names every page that was not read. Refuses a file in which none was. */
export function reportGaps(gaps: ReadonlyMap<number, Gap>, pageCount: number): string[] {
  const causes = new Set(gaps.values());
  if (gaps.size === pageCount) {
    if (causes.has('damaged')) throw new Refusal(DAMAGED_PDF);
    const cause = causes.has('garbled')
      ? 'Its fonts do not say which letters they show.'
      : 'It is a scan or has no text: its pages hold no words to read, page stamps aside.';
    throw new Refusal(`${cause} Run text recognition (OCR) on it and add the result, or add the original file.`);
  }
  return [...causes].map((cause) => {
    const pages = [...gaps].flatMap(([page, gap]) => (gap === cause ? [page] : [])).sort((a, b) => a - b);
    return CAUSES[cause].replace('%', `${pages.length === 1 ? 'page' : 'pages'} ${listed(runs(pages))}`);
  });
}
