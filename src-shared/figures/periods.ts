// The dates and periods that reports print: "June 30, 2022", "31.12.2022", "Q1 2023", "six months ended…", "2025".
import { z } from 'zod';

export const periodSchema = z.object({
  /** An ISO date, or a year when no more is printed. */
  end: z.string(),
  /** How long it is, for a flow. Null for a day, and when the document does not say. */
  months: z.int().nullable(),
});
export type Period = z.infer<typeof periodSchema>;

export interface Dated extends Period {
  start: number;
  length: number;
}

export const MONTH = String.raw`(?:Jan(?:uary|uar)?|Feb(?:ruary|ruar)?|Mar(?:ch)?|März|Apr(?:il)?|Ma[iy]|Jun[ei]?|Jul[iy]?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|O[ck]t(?:ober)?|Nov(?:ember)?|De[cz](?:ember)?)\b\.?`;
const MONTHS = ['ja', 'fe', 'm[aä]r', 'ap', 'ma[iy]', 'jun', 'jul', 'au', 'se', 'o', 'no', 'de'].map(
  (start) => new RegExp(`^${start}`, 'i'),
);
const YEAR = String.raw`(?:19|20)\d\d`;
const DAY = String.raw`[0-3]?\d`;
const DATE = new RegExp(
  [
    String.raw`\b(?<isoYear>${YEAR})-(?<isoMonth>\d\d)-(?<isoDay>\d\d)\b`,
    String.raw`(?<![\d.])(?<one>${DAY})[./](?<other>${DAY})[./](?<numberedYear>${YEAR})(?!\d)`,
    String.raw`(?:(?<![\d,.])(?<dayBefore>${DAY})(?:st|nd|rd|th|\.)?[\s-]|\b)(?<month>${MONTH})[\s|-]*(?:(?<dayAfter>${DAY}),?[\s|]*)?(?<monthYear>${YEAR})(?!\d)`,
    String.raw`\b(?:(?<part>[QH])(?<number>[1-4])|(?<numberFirst>[1-4])(?<partLast>[QH]))[\s’']?(?<partYear>${YEAR}|\d\d)\b`,
    String.raw`(?<![\d,.$€£])(?:\b|(?<=\bFY))(?<year>${YEAR})(?![,.]?\d)`,
  ].join('|'),
  'gi',
);
const DAY_ALONE = new RegExp(String.raw`\b(?:${MONTH}\s${DAY}|${DAY}\.?\s${MONTH})(?!\d)`, 'i');

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** With no day, the month's last. */
function dayOf(year: number, month: number, day = new Date(Date.UTC(year, month, 0)).getUTCDate()): string | null {
  const isReal = month >= 1 && month <= 12 && new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day;
  return isReal ? `${year}-${twoDigits(month)}-${twoDigits(day)}` : null;
}

function periodOfMatch({ 0: found, groups = {} }: RegExpExecArray): Period | null {
  const { isoYear, one, month, year } = groups;
  const number = (...names: string[]): number => Number(names.map((name) => groups[name]).find(Boolean));
  const on = (end: string | null, months: number | null = null): Period | null => (end ? { end, months } : null);
  if (year) return on(year);
  if (isoYear) return on(dayOf(Number(isoYear), number('isoMonth'), number('isoDay')));
  if (month) {
    const place = 1 + MONTHS.findIndex((start) => start.test(month));
    return on(dayOf(number('monthYear'), place, number('dayBefore', 'dayAfter') || undefined));
  }
  if (one) {
    const [first, second, of] = [Number(one), number('other'), number('numberedYear')];
    // "03/04/2025" is March in one country and April in another.
    if (found.includes('/') && first <= 12 && second <= 12 && first !== second) return on(String(of));
    return on(second > 12 ? dayOf(of, first, second) : dayOf(of, second, first));
  }
  const months = /q/i.test(groups.part ?? groups.partLast ?? '') ? 3 : 6;
  return on(dayOf(Number(groups.partYear?.padStart(4, '20')), months * number('number', 'numberFirst')), months);
}

export function datesIn(text: string): Dated[] {
  return [...text.matchAll(DATE)].flatMap((match) => {
    const period = periodOfMatch(match);
    return period ? { ...period, start: match.index, length: match[0].length } : [];
  });
}

/** Counted from the year nought, so that periods can be compared. A bare year runs to its December. */
export function monthOf(end: string): number {
  return 12 * Number(end.slice(0, 4)) + Number(end.slice(5, 7) || 12);
}

const LENGTHS: [months: number, words: RegExp][] = [
  [3, /\b(?:(?:three|3)[- ]months?|(?:thirteen|13)[- ]weeks|quarter)\b/i],
  [6, /\b(?:(?:six|6)[- ]months?|(?:twenty-six|26)[- ]weeks|half[- ]year)\b/i],
  [9, /\b(?:(?:nine|9)[- ]months?|(?:thirty-nine|39)[- ]weeks)\b/i],
  [
    12,
    /\b(?:(?:twelve|12)[- ]months?|5[23][- ]weeks|(?<!half[- ])years? (?:ended|ending|to)|(?:full|fiscal|financial) year)\b|\bFY\s?\d/i,
  ],
];
const FROM_FIRST = /(?<![\d.])0?1\.(\d\d?)\.(?:\d{4})?\s?[-–]\s?(?=\d)/;

function lengthIn(text: string, end: string): number | null {
  const from = FROM_FIRST.exec(text)?.[1];
  if (from) return ((monthOf(end) - Number(from)) % 12) + 1;
  const [only, other] = LENGTHS.filter(([, words]) => words.test(text));
  return only && !other ? only[0] : null;
}

/** The last date of a heading is its own. `above` are the headings over it, which may give the day of a bare year, and the length. */
export function periodOfHeading(heading: string, above: readonly string[] = []): Period | null {
  const own = datesIn(heading).at(-1);
  if (!own) return null;
  const around = [heading, ...above.toReversed()];
  const day = own.end.length === 4 && around.map((text) => DAY_ALONE.exec(text)?.[0]).find(Boolean);
  const end = (day && datesIn(`${day} ${own.end}`)[0]?.end) || own.end;
  const isDay = /\b(?:as (?:of|at)|at)\b/i.test(heading);
  const lengths = (isDay ? [heading] : around).map((text) => lengthIn(text, end));
  return { end, months: own.months ?? lengths.find(Boolean) ?? null };
}

/** A year agrees with any day in it. */
export function isSameEnd(one: string, other: string): boolean {
  return one.startsWith(other) || other.startsWith(one);
}

export function longDay(iso: string): string {
  return iso.length === 4 ? iso : new Date(iso).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}
