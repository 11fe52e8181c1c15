import { sum } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import { runs } from '../wording';
import type { Line } from './lines';
import { DAMAGED_PDF } from './open';

/** Why a page was not read, or not in full. */
export type Gap = 'blank' | 'picture' | 'illegible' | 'garbled' | 'damaged';

// More text than this is the page's own, and no mere stamp on a scan.
const STAMP_CHARACTERS = 200;
const PICTURE_SHARE = 0.4;

const CAUSES: Record<Gap, string> = {
  blank: 'No text on %: blank, or a scan or picture in which none was found.',
  picture: 'Mostly a scan or picture on %: only the few words set as text there were read.',
  illegible: 'Not read: the scan or picture on %, where text recognition (OCR) was too unsure of the words.',
  garbled: 'The fonts on % do not say which letters they show, so the text was not read.',
  damaged: 'Damage on %, which could not be read.',
};

function isGarbled(lines: readonly Line[]): boolean {
  const text = lines.map((line) => line.text).join('');
  return text.length > 20 && (text.match(/[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0) > text.length * 0.3;
}

/** `body` is the page's text without its margins, and `pictured` the share of it that pictures cover. */
export function gapOf(body: readonly Line[], pictured: number): Gap | undefined {
  if (body.length === 0) return 'blank';
  if (isGarbled(body)) return 'garbled';
  return pictured >= PICTURE_SHARE && sum(body.map((line) => line.text.length)) <= STAMP_CHARACTERS
    ? 'picture'
    : undefined;
}

/** A warning with its % replaced by some pages, or none if there are none. */
export function ofPages(warning: string, pages: readonly number[]): string[] {
  const named = `${pages.length === 1 ? 'page' : 'pages'} ${listed(runs(pages.toSorted((a, b) => a - b)))}`;
  return pages.length > 0 ? [warning.replace('%', named)] : [];
}

/** Names every page that was not read. Refuses a file in which none was. */
export function reportGaps(gaps: ReadonlyMap<number, Gap>, pageCount: number): string[] {
  const causes = new Set(gaps.values());
  if (gaps.size === pageCount) {
    if (causes.has('damaged')) throw new Refusal(DAMAGED_PDF);
    throw new Refusal(
      causes.has('garbled')
        ? 'Its fonts do not say which letters they show. Print it to pictures and add that PDF, to have it read by OCR, or add the original file.'
        : 'It has no text, or is a scan that text recognition (OCR) could not read with confidence. Scan it again at 300 dots an inch, or add the original file.',
    );
  }
  return [...causes].flatMap((cause) =>
    ofPages(
      CAUSES[cause],
      [...gaps].flatMap(([page, gap]) => (gap === cause ? [page] : [])),
    ),
  );
}
