// Which period each cell of a table is for. It may stand in the row, the section, the column or the title.
import { unique } from '../collections';
import { type Period, datesIn, monthOf, periodOfHeading } from './periods';

const OPENS_WITH_DAY =
  /^\W*(?:(?:opening |closing |net )?(?:balances?|carrying amount|book value|equity|total)?,?\s?(?:as (?:of|at)|at|on)?\s?)$/i;

/** "Balance at 31 December 2024", but not "Loans, net of an allowance of $5 at 31 December 2024". */
function periodOfLabel(label: string, titles: string[]): Period | null {
  const [date, other] = datesIn(label);
  if (!date || other) return null;
  const [before, after] = [label.slice(0, date.start), label.slice(date.start + date.length)];
  const isItsOwn =
    OPENS_WITH_DAY.test(before) || (/\b(?:as (?:of|at)|at|ended)\s$/i.test(before) && !/\d/.test(before));
  return isItsOwn && !/\p{L}{3}/u.test(after.replace(/\(.*?\)/g, '')) ? periodOfHeading(label, titles) : null;
}

/** A movement between two balances belongs to the later one. Null for a row whose period its table's columns give. */
export function periodsOfRows(
  rows: { label: string; section: string }[],
  titles: string[],
): (Period | 'unknown' | null)[] {
  const own = rows.map(({ label }) => periodOfLabel(label, titles));
  const isRollForward = rows.some(({ label }, at) => own[at] && /\b(?:balances?|at)\b/i.test(label));
  return rows.map(({ section }, at) => {
    const ofSection = section
      .split(' › ')
      .map((part) => periodOfLabel(part, titles))
      .findLast(Boolean);
    if (own[at] ?? ofSection ?? !isRollForward) return own[at] ?? ofSection ?? null;
    const [opening, closing] = [own.slice(0, at).findLast(Boolean), own.slice(at).find(Boolean)];
    if (!closing) return 'unknown';
    // A year that opens on 1 January has one month more than lies between its two dates.
    const months = opening && monthOf(closing.end) - monthOf(opening.end) + Number(opening.end.endsWith('-01'));
    return { end: closing.end, months: months && months > 0 ? months : null };
  });
}

/** `titles` are the lines above the table, and last its top left cell. They give its period only when they name just one. */
export function periodsOfColumns(headings: string[], titles: string[]): (Period | null)[] {
  const own = headings.map((heading) => periodOfHeading(heading, titles));
  if (own.some(Boolean)) return own;
  const nearest = titles.findLast((title) => datesIn(title).length > 0) ?? '';
  const isOne = unique(datesIn(nearest).map(({ end }) => end)).length === 1;
  return headings.map((heading) => (isOne ? periodOfHeading(`${heading} ${nearest}`, titles) : null));
}
