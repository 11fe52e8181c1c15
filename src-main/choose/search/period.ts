// Which period a text speaks of, counted in months so that periods can be compared.
import { maxBy } from '@shared/collections';
import { MONTH } from '@shared/figures/numbers';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const YEAR = String.raw`(?:19|20)\d\d`;
const DATE = new RegExp(
  [
    String.raw`\b(?<month>${MONTH})[\s|]*(?:\d\d?,?[\s|]*)?(?<ofMonth>${YEAR})\b`,
    String.raw`\b\d\d?[./](?<numbered>0?[1-9]|1[0-2])[./](?<ofNumbered>${YEAR})\b`,
    String.raw`\b(?:Q(?<quarter>[1-4])|(?<quarterFirst>[1-4])Q)\s?(?<ofQuarter>${YEAR}|\d\d)\b`,
    String.raw`(?<![\d,.$€£])\b(?<year>${YEAR})\b(?![,.]\d)`,
  ].join('|'),
  'g',
);

/** The latest month that a text could mean: a bare year runs to its December. Null when it names no date. */
export function latestMonth(text: string): number | null {
  const months = [...text.matchAll(DATE)].map(({ groups = {} }) => {
    const { month, numbered, quarter, quarterFirst, ofMonth, ofNumbered, ofQuarter, year } = groups;
    const within = month
      ? MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1
      : Number(numbered ?? 3 * Number(quarter ?? quarterFirst ?? 4));
    return 12 * Number((ofMonth ?? ofNumbered ?? ofQuarter ?? year ?? '').padStart(4, '20')) + within;
  });
  return maxBy(months, (month) => month) ?? null;
}

export function monthOfDay(iso: string): number {
  return 12 * Number(iso.slice(0, 4)) + Number(iso.slice(5, 7));
}

function commonest(values: number[]): number | undefined {
  return maxBy([...Map.groupBy(values, (value) => value)], ([value, all]) => all.length + value / 1e6)?.[0];
}

/** The period that a document reports on, from the latest month of each of its passages. */
export function reportingMonth(latest: number[]): number | null {
  const yearOf = (month: number): number => Math.floor((month - 1) / 12);
  const year = commonest(latest.map(yearOf));
  const inYear = latest.filter((month) => yearOf(month) === year);
  // A bare year counts as December, so an earlier month that is often named is the truer one.
  const early = inYear.filter((month) => month % 12 !== 0);
  const often = commonest(early);
  const isInterim = early.filter((month) => month === often).length >= Math.max(2, inYear.length / 4);
  return (isInterim ? often : commonest(inYear)) ?? null;
}
