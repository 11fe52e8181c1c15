// Currencies and scales, as reports print them and as analysts type them.
import { unique } from '../collections';

const CODES =
  'USD EUR GBP JPY CHF CAD AUD NZD SGD HKD CNY RMB INR SEK NOK DKK ISK PLN CZK HUF RON BGN TRY ZAR BRL MXN KRW AED SAR ILS QAR KWD EGP NGN KES THB IDR MYR PHP TWD VND PKR COP CLP ARS UAH RUB KZT';
const SIGNS: Record<string, string> = {
  US$: 'USD',
  C$: 'CAD',
  A$: 'AUD',
  NZ$: 'NZD',
  HK$: 'HKD',
  S$: 'SGD',
  R$: 'BRL',
  // Which dollar, the sign alone does not say.
  $: '$',
  '€': 'EUR',
  '£': 'GBP',
  '¥': '¥',
  '₹': 'INR',
  TEUR: 'EUR',
  'T€': 'EUR',
  KEUR: 'EUR',
  MEUR: 'EUR',
  TCHF: 'CHF',
  MSEK: 'SEK',
  MNOK: 'NOK',
  euros: 'EUR',
  Euros: 'EUR',
  Euro: 'EUR',
  euro: 'EUR',
  'US dollars': 'USD',
  'U.S. dollars': 'USD',
  'Canadian dollars': 'CAD',
  'Australian dollars': 'AUD',
  'New Zealand dollars': 'NZD',
  'Singapore dollars': 'SGD',
  'Hong Kong dollars': 'HKD',
  dollars: '$',
  Dollars: '$',
  'pounds sterling': 'GBP',
  sterling: 'GBP',
  'Swiss francs': 'CHF',
};
const MAY_MEAN: Record<string, string[]> = {
  $: ['USD', 'CAD', 'AUD', 'NZD', 'SGD', 'HKD'],
  '¥': ['JPY', 'CNY', 'RMB'],
};

export const CURRENCY = [...CODES.split(' '), ...Object.keys(SIGNS)].join('|').replace(/[$.]/g, String.raw`\$&`);

export function currencyOf(printed: string): string {
  return SIGNS[printed] ?? printed;
}

/** A bare "$" is taken for a dollar only when `inUse`, the entity's currencies, has no other. */
export function sameCurrency(one: string, other: string, inUse: readonly string[]): boolean {
  const meaning = (currency: string): string => {
    const meant = unique(inUse).filter((each) => MAY_MEAN[currency]?.includes(each));
    return meant.length === 1 ? (meant[0] ?? currency) : currency;
  };
  return meaning(one) === meaning(other);
}

/** A bare sign, as the document's own currency if it can stand for that. */
export function meantBy(sign: string, own: string | undefined): string {
  return own && MAY_MEAN[sign]?.includes(own) ? own : sign;
}

const SCALES: [scale: number, name: string, pattern: string][] = [
  [1e12, 'trillion', '[Tt]rillions?|tn|trn'],
  [1e9, 'billion', '[Bb]illions?|[Mm]illiard(?:en?|s)?|[Mm]iljard(?:en)?|Mrd|[Mm]ld|Mds?|[Bb]n|bln|[Bb]'],
  [1e6, 'million', '[Mm]illion(?:s|en)?|[Mm]il(?:joen|ioni|lones)|M(?:EUR|SEK|NOK)|[Mm]io|[Mm]n|mln|mm|MM|[Mm]'],
  [1e3, 'thousand', "[Tt]housands?|[Mm]illiers?|[Mm]igliaia|[Tt]ausend|[Tt]sd|tys|T(?:EUR|CHF|€)|KEUR|['’]000s?|[Kk]"],
];
export const SCALE = SCALES.map(([, , pattern]) => pattern).join('|');

const SCALE_PATTERNS = SCALES.map(([scale, , pattern]) => [scale, new RegExp(`^(?:${pattern})$`)] as const);

export function scaleOf(printed: string): number | null {
  return SCALE_PATTERNS.find(([, pattern]) => pattern.test(printed))?.[0] ?? null;
}

export interface Unit {
  currency: string | null;
  scale: number | null;
}

export const ANY_CURRENCY = new RegExp(String.raw`(?<!\p{L})(?:${CURRENCY})(?:(?<!\p{L})|(?!\p{Lu}))`, 'gu');
// A single letter is a scale only beside a currency, and a scale after a number is that number's alone.
const STATED_SCALE = new RegExp(
  String.raw`(?:${CURRENCY})\s?(${SCALE}|000s?)(?![\p{L}\d])|(?<![\d\p{L}]|\d\s)(${SCALE})(?<=\S\S)(?<!\P{L}\p{L})(?!\p{L})`,
  'gu',
);

function scalesStated(text: string): number[] {
  return unique(
    [...text.replace(/\b[A-Z]{7,9}\b/g, (word) => word.toLowerCase()).matchAll(STATED_SCALE)].map(
      ([, beside, alone]) => scaleOf(beside ?? alone ?? '') ?? 1e3,
    ),
  );
}

/** What a heading or a typed unit states: "in millions", "€bn", "USD million". Two of a kind state nothing. */
export function unitIn(text: string): Unit {
  const only = <T>(found: T[]): T | null => (found.length === 1 ? (found[0] ?? null) : null);
  return { currency: only(unique((text.match(ANY_CURRENCY) ?? []).map(currencyOf))), scale: only(scalesStated(text)) };
}

const WHOLE_UNIT = new RegExp(String.raw`^(?:in|of|${CURRENCY}|${SCALE}|000s?|[\s,.])+$`, 'u');

export function withCapitalCodes(typed: string): string {
  return typed.replace(/\b[a-z]{3}\b/g, (word) => (CODES.includes(word.toUpperCase()) ? word.toUpperCase() : word));
}

/** Null unless the unit is an amount of money and nothing more: "EUR million a month" is a rate. */
export function moneyUnit(typed: string | undefined): { currency: string; scale: number } | null {
  const unit = typed && withCapitalCodes(typed.slice(0, 40));
  if (!unit || !WHOLE_UNIT.test(unit)) return null;
  const { currency, scale } = unitIn(unit);
  return currency ? { currency, scale: scale ?? 1 } : null;
}

/** "EUR milion" and "INR crore" are not plain euros and rupees. "EUR per share" is. */
export function isClearUnit(typed: string | undefined): boolean {
  const [own = ''] = withCapitalCodes(typed ?? '').split(/\s(?:per|an?|each|of|for)\s|\//);
  const { currency, scale } = unitIn(own);
  return !currency || scale !== null || moneyUnit(own) !== null;
}

export function unitInWords({ currency, scale }: Unit): string {
  return [currency, SCALES.find(([each]) => each === scale)?.[1]].join(' ').trim();
}

export function isPercent(unit: string | null | undefined): boolean {
  return /^(%|per ?cent)$/i.test(unit ?? '');
}

const DIGITS = {
  small: { maximumSignificantDigits: 2 },
  usual: { maximumFractionDigits: 2 },
  all: { maximumFractionDigits: 12 },
};
// Making a format costs far more than using one.
const formats = new Map<keyof typeof DIGITS, Intl.NumberFormat>();

/** Two decimals, or two significant digits for what is smaller than 1. */
export function rounded(value: number, digits: keyof typeof DIGITS = Math.abs(value) < 1 ? 'small' : 'usual'): string {
  const format = formats.get(digits) ?? new Intl.NumberFormat('en-GB', DIGITS[digits]);
  formats.set(digits, format);
  return format.format(value + 0).replace('-', '−');
}

/** "13.79%", "USD 227,144 million", "EUR 2 million a week", "30 days". */
export function withUnit(value: number, unit: string | null | undefined, number = rounded(value)): string {
  const [, what = '', rate = ''] = /^(?:money\b ?)?(.*?)((?: (?:an?|per) (?:\d+ )?\w+)?)$/s.exec(unit ?? '') ?? [];
  if (isPercent(what)) return `${number}%${rate}`;
  const money = moneyUnit(what);
  if (!money) return [number, what].join(' ').trim() + rate;
  const gap = money.currency.length === 1 ? '' : ' ';
  return `${money.currency}${gap}${number} ${unitInWords({ ...money, currency: null })}`.trim() + rate;
}
