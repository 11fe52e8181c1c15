// The quantities of running text: money, shares, durations and rates, in digits or in words.
import type { Conventions } from '../document';
import { DURATION, PER } from './measure';
import { NUMBER_WORD, spelledNumbersIn } from './number-words';
import { type Printed, numbersIn } from './numbers';
import { type Dated, type Period, datesIn, periodOfHeading } from './periods';
import { type Quantity, quantityOf } from './quantity';
import { CURRENCY, SCALE, currencyOf, meantBy, scaleOf, unitInWords } from './units';

export const POINTS = String.raw`basis points?|bps?|percentage points?`;
const MONEY_AFTER = String.raw`(?:\s?(?<scale>${SCALE})\b)?(?:\s?(?<percent>%|per ?cent\b))?(?:\s(?:of\s)?(?<currency>${CURRENCY})(?!\p{L}))?`;
/** What may follow a number, up to the period of a rate. A contract repeats its words as digits: "thirty (30) days". */
const UNIT_AFTER = new RegExp(
  String.raw`^\)?${MONEY_AFTER}(?:[-\s](?:(?:consecutive|continuous|full|further|more)\s)?(?<word>${DURATION}|${POINTS})\b)?(?:(?:\s[\p{Ll}-]+){0,2}?(?<per>${PER}))?`,
  'iu',
);

function unitAfter(
  text: string,
  end: number,
): Partial<Record<'scale' | 'percent' | 'currency' | 'word' | 'per', string>> {
  return UNIT_AFTER.exec(text.slice(end, end + 80).replace(/\s+/g, ' '))?.groups ?? {};
}

const LEADS_TO_DAY = /\b(?:as (?:of|at)|at|on|ended|end of)\s$/i;
const COMPARES = /\b(?:compared?|respectively|from|versus|vs|against|prior|previous|earlier|since|due|until|by)\b/i;
const RIGHT_AFTER = /^\)?(?:\s?\p{L}+)?(?:\sof\s\p{L}+)?,?\s(?:as (?:of|at)|at|on|in|for the [\w\s-]{3,20} ended)\s$/u;

/** The date straight after it, or else the one day that its sentence speaks of. */
function periodAround(text: string, { start, end }: Pick<Printed, 'start' | 'end'>): Period | null {
  const from = Math.max(0, start - 300);
  const before =
    text
      .slice(from, start)
      .split(/[.;?!]\s+(?=\p{Lu})|\n\n/u)
      .at(-1) ?? '';
  const after = text.slice(end, end + 300).split(/[.;?!]\s+(?=\p{Lu})|\n\n/u)[0] ?? '';
  const sentence = (before + text.slice(start, end) + after).replace(/\s/g, ' ');
  const dates = datesIn(sentence);
  const own = before.length + end - start;
  const withLength = ({ start: at, length }: Dated): Period | null =>
    periodOfHeading(sentence.slice(Math.max(0, at - 25), at + length));
  const next = dates.find((date) => date.start >= own && RIGHT_AFTER.test(sentence.slice(own, date.start)));
  if (next && !/\brespectively\b/.test(sentence)) return withLength(next);
  const [only, other] = dates;
  const isDay = only && !other && LEADS_TO_DAY.test(sentence.slice(0, only.start));
  return isDay && !COMPARES.test(sentence) ? withLength(only) : null;
}

/** The first number of "10–20 million" or "between EUR 10 and 20 million" takes the unit of the second, which takes its currency. */
function withRanges(text: string, numbers: Printed[]): (Printed & { unitFrom?: number })[] {
  const ranged: (Printed & { unitFrom?: number })[] = [...numbers];
  for (const [at, low] of numbers.entries()) {
    const high = numbers[at + 1];
    if (!high || low.scale || low.percent || low.year || low.value >= Math.abs(high.value)) continue;
    const [joint, lead] = [text.slice(low.end, high.start), text.slice(Math.max(0, low.start - 14), low.start)];
    const word = new RegExp(String.raw`^\s?([-–]|to|or|and)\s?(?:(?:${CURRENCY})\s?)?$`).exec(joint)?.[1];
    if (!word || (word === 'and' && !/\bbetween\b/i.test(lead))) continue;
    // "From $500,000 to $2 million" has two whole amounts.
    if (high.scale && low.value >= 1000) continue;
    const currency = low.currency ?? high.currency;
    ranged[at] = { ...low, currency, scale: high.scale, percent: high.percent, unitFrom: high.end };
    ranged[at + 1] = { ...high, currency, value: Math.abs(high.value), unitFrom: high.end };
  }
  return ranged;
}

/** In "thirty (30) days" and "five percent (5%)" the brackets are no minus. */
const REPEATS_WORDS = new RegExp(
  String.raw`\b(?:${NUMBER_WORD}|hundred|thousand|per ?cent|dollars|euros|pounds)\s*\((?:${CURRENCY})?\s?$`,
  'i',
);

export function digitsInProse(text: string, conventions: Conventions): Quantity[] {
  return withRanges(text, numbersIn(text, conventions)).flatMap((printed) => {
    const { start, end, scale, percent, year, unitFrom } = printed;
    if (year) return [];
    const { word, per = '' } = unitAfter(text, unitFrom ?? end);
    const value = REPEATS_WORDS.test(text.slice(Math.max(0, start - 24), start))
      ? Math.abs(printed.value)
      : printed.value;
    const currency = printed.currency && meantBy(printed.currency, conventions.currency);
    const unit = word ?? (percent ? '%' : unitInWords({ currency, scale }));
    // Notes that are "in thousands" may print $4,812 for millions, and $250,000 for just that.
    const isOpen =
      conventions.scale &&
      !word &&
      !percent &&
      !scale &&
      (currency || /^\)?(?:[.,;]|\s(?:at|on|in|as)\b|$)/.test(text.slice(end, end + 6)));
    return quantityOf({
      start,
      end,
      value,
      unit: `${unit}${per}`,
      period: periodAround(text, printed),
      ...(isOpen && { unsettled: 'scale' }),
      ...(unitFrom !== undefined && { inRange: true }),
    });
  });
}

export function wordsInProse(text: string): Quantity[] {
  return spelledNumbersIn(text).flatMap(({ start, end, value, isFraction }) => {
    if (/^\s*\(\d/.test(text.slice(end, end + 4))) return [];
    const article = isFraction ? (/^\s(?:of\s)?an?(?=\s)/.exec(text.slice(end))?.[0].length ?? 0) : 0;
    const { scale, percent, currency, word, per = '' } = unitAfter(text, end + article);
    const before = new RegExp(String.raw`(${CURRENCY})\s?$`).exec(text.slice(Math.max(0, start - 5), start))?.[1];
    const named = currency ?? before;
    const money = unitInWords({ currency: named ? currencyOf(named) : null, scale: scale ? scaleOf(scale) : null });
    const unit = word ?? (percent ? '%' : money);
    if (isFraction && !unit) return quantityOf({ start, end, value: Number((100 * value).toFixed(2)), unit: '%' });
    return quantityOf({ start, end, value, unit: `${unit}${per}` });
  });
}
