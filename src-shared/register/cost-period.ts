// The stretch of time that a cost is for.
import { plainKey } from './names';

/** How many of each make a year. The first that fits stands, so "Annual cost, billed monthly" is annual. */
const PERIODS: [RegExp, number][] = (
  [
    ['(semi|half) ?(annual(ly)?|year(ly)?)|six monthly|h[12]|halbjahr\\w*', 2],
    ['annual\\w*|annum|year(ly)?|yr|p ?a|jaar\\w*|jahr\\w*|annuel\\w*|anual|roczn\\w*', 1],
    ['quarter(ly)?|qtr|q[1-4]|kwarta\\w*|quartal\\w*|trimestr\\w*', 4],
    ['month(ly)?|mth(ly)?|mo|pcm|p ?m|maand\\w*|monat\\w*|mensu[ae]l\\w*|mois|miesi\\w*', 12],
    ['fortnight(ly)?', 26],
    ['week(ly)?|wk|p ?w|woche\\w*', 52],
    ['daily|day', 365],
  ] as const
).map(([words, times]) => [new RegExp(`\\b(${words})\\b`), times]);
const SEVERAL = /\b(\d{1,2}|two|three|four|five|six) ?(year|yr|month|week)(s|ly)?\b/;
const NUMBERS = ['two', 'three', 'four', 'five', 'six'];
const NO_YEARS_COST =
  /\b(bi ?(annual|month|week)\w*|semi ?month\w*|hour(ly)?|one (off|time)|set ?up|exit|termination|ytd|to date|lifetime|term|total contract|unit|per (user|seat|licen[cs]e|transaction))\b/;

/** How often a cost with this heading falls in a year. Undefined if it names no period, and null if a year's cost does not follow. */
export function timesAYear(heading: string): number | null | undefined {
  const text = plainKey(heading);
  if (NO_YEARS_COST.test(text)) return null;
  const timesOf = (words: string): number | undefined => PERIODS.find(([pattern]) => pattern.test(words))?.[1];
  const [several, number = '', unit = ''] = SEVERAL.exec(text) ?? [];
  if (!several) return timesOf(text);
  // In "Annual cost (3-year contract)" the number is not the cost's period.
  return timesOf(text.replace(several, '')) ?? (timesOf(unit) ?? 1) / (Number(number) || NUMBERS.indexOf(number) + 2);
}

/** Takes the period off the end of a cell such as "€500 per month". */
export function withoutPeriod(cell: string): { amount: string; times?: number } {
  const [, amount, period = ''] = /^(.*?\d.*?)(?:\s*\/\s*|\s+(?:per |an? |each )?)([a-z.-]+)$/i.exec(cell) ?? [];
  const times = amount ? timesAYear(period) : undefined;
  return amount && times ? { amount, times } : { amount: cell };
}
