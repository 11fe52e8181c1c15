// What a unit measures, and how a value passes from one unit to another.
import { z } from 'zod';
import { moneyUnit, rounded, sameCurrency, unitIn, withCapitalCodes, withUnit } from './units';

/** A value with its unit as people write it, such as 40 and "EUR million a week". */
export const statedSchema = z.object({ value: z.number(), unit: z.string() });
export type Stated = z.infer<typeof statedSchema>;

export interface Measure {
  /** `plain` has no unit at all, and may stand for anything. */
  kind: 'money' | 'share' | 'duration' | 'count' | 'plain';
  currency: string | null;
  /** In base units: one of the currency, one percent, one day or one thing. */
  scale: number;
  /** For a rate, the days that it is counted over. */
  per: number | null;
  /** For an exchange rate, such as "EUR per USD". */
  exchange?: { of: string; per: string };
}

const YEAR = 365;
const DURATIONS: [days: number, name: string, pattern: string][] = [
  [1 / 86_400, 'second', 'seconds?|secs?'],
  [1 / 1440, 'minute', 'minutes?|mins?'],
  [1 / 24, 'hour', 'hours?|hrs?'],
  [7 / 5, 'business day', '(?:business|working) days?'],
  [1, 'day', '(?:calendar )?days?'],
  [7, 'week', 'weeks?'],
  [YEAR / 12, 'month', '(?:calendar )?months?'],
  [YEAR / 4, 'quarter', 'quarters?'],
  [YEAR, 'year', 'years?|annum'],
];
export const DURATION = DURATIONS.map(([, , pattern]) => pattern).join('|');
export const PER = String.raw`(?:\s(?:an?|per|each|every)\s|\s?/\s?)((?:\d+\s)?(?:${DURATION}))\b`;

const RATE = new RegExp(PER, 'i');
const LEADING_DURATION = new RegExp(String.raw`^(?:in )?(${DURATION})\b`, 'i');
const DURATION_PATTERNS = DURATIONS.map(([days, , pattern]) => [days, new RegExp(`^(?:${pattern})$`, 'i')] as const);

function daysIn(word: string | undefined): number | null {
  const [, times = 1, name = ''] = /^(?:(\d+)\s)?(.*)$/s.exec(word ?? '') ?? [];
  const days = DURATION_PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];
  return days ? Number(times) * days : null;
}

export function durationName(days: number): string {
  return DURATIONS.find(([each]) => each === days)?.[1] ?? `${Math.round((12 * days) / YEAR)} months`;
}

export function daysOfMonths(months: number): number {
  return (YEAR * months) / 12;
}

/** "a quarter", "per 6 months". */
export function perMonths(months: number): string {
  const name = durationName(daysOfMonths(months));
  return `${/^\d/.test(name) ? 'per' : 'a'} ${name}`;
}

function read(unit: string): Measure {
  const [of, per] = withCapitalCodes(unit)
    .split(' per ')
    .map((side) => moneyUnit(side)?.currency);
  if (of && per) return { kind: 'count', currency: null, scale: 1, per: null, exchange: { of, per } };
  // Markets write EUR/USD for dollars per euro, and others for the reverse.
  if (/^[A-Z]{3}\s?\/\s?[A-Z]{3}$/.test(unit)) return { kind: 'plain', currency: null, scale: 1, per: null };
  const rate = RATE.exec(unit);
  const what = withCapitalCodes(unit.slice(0, rate?.index).trim());
  const plain = { currency: null, scale: 1, per: daysIn(rate?.[1]) };
  if (/^(basis points?|bps?)\b/i.test(what)) return { ...plain, kind: 'share', scale: 0.01 };
  if (/^(%|per ?cent)/i.test(what)) return { ...plain, kind: 'share' };
  const days = daysIn(LEADING_DURATION.exec(what)?.[1]);
  if (days) return { ...plain, kind: 'duration', scale: days };
  const { currency, scale } = unitIn(what);
  const kind = currency || /^money\b/.test(what) ? 'money' : what === '' && !rate ? 'plain' : 'count';
  return { ...plain, kind, currency, scale: scale ?? 1 };
}

const MOST_REMEMBERED = 2000;
const remembered = new Map<string, Measure>();

/** "money" stands for any currency and scale. */
export function measureOf(unit = ''): Measure {
  const measure = remembered.get(unit) ?? read(unit.slice(0, 80));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(unit, measure);
  return measure;
}

/** "money" keeps the amount's own currency and scale. An amount with no period takes the one that was asked for. */
function moneyAs({ value, unit }: Stated, from: Measure, to: Measure): Stated {
  const named = from.kind === 'money' ? unit : `money ${unit}`;
  return { value, unit: to.per && !from.per ? `${named} per ${durationName(to.per)}` : named };
}

function isSameKind(from: Measure, to: Measure): boolean {
  if (to.kind !== 'money') return from.kind === to.kind || (from.kind === 'plain' && to.kind === 'count');
  // A table may give its scale, and leave its currency unsaid.
  if (from.kind !== 'money') return from.kind === 'count' && from.scale > 1;
  return !from.currency || !to.currency || sameCurrency(from.currency, to.currency, [from.currency, to.currency]);
}

/** The same quantity as an answer to a question that wants `wanted`. Null when it is another kind of thing. */
export function asUnit(stated: Stated, wanted: string | undefined): Stated | null {
  const [from, to] = [measureOf(stated.unit), measureOf(wanted)];
  if (wanted === undefined || to.kind === 'plain') return stated;
  if ((from.per && !to.per) || !isSameKind(from, to)) return null;
  if (to.kind === 'money' && !to.currency) return moneyAs(stated, from, to);
  const periods = from.per && to.per ? to.per / from.per : 1;
  return { value: Number(((stated.value * from.scale * periods) / to.scale).toPrecision(12)), unit: wanted };
}

/** With every digit, as in "USD 79.47 billion", "1 day" or "EUR 2 million a week". */
export function quantityInWords(
  { value, unit = '' }: { value: number; unit?: string },
  number = rounded(value, 'all'),
): string {
  const isCounted = measureOf(unit).kind === 'duration' && DURATION_PATTERNS.some(([, pattern]) => pattern.test(unit));
  return withUnit(value, isCounted ? unit.replace(/s?$/, value === 1 ? '' : 's') : unit, number);
}

const SCALE_WORDS = ['thousand', 'million', 'billion', 'trillion'];

/** For what code worked out: "$23.84 billion", and not "$23,839,495.54 thousand". */
export function roundedInWords({ value, unit }: Stated): string {
  const at = SCALE_WORDS.findIndex((word) => unit.includes(word));
  const steps = at < 0 ? 0 : Math.floor(Math.log10(Math.max(1, Math.abs(value) / 10)) / 3);
  const [from, to] = [SCALE_WORDS[at], SCALE_WORDS[at + steps]];
  const shown = from && to ? { value: value / 1000 ** steps, unit: unit.replace(from, to) } : { value, unit };
  return quantityInWords(shown, rounded(shown.value));
}
