// Finds the figures in a sentence, each in a unit that lets code compare it with another.
import { stemmer } from 'stemmer';
import { keywords } from '../../choose/keywords';

export interface Amount {
  /** As it is written, with a table's scale added. */
  label: string;
  value: number;
  /** Two amounts compare only if this is the same: a currency, "%", "time", or the noun that is counted. */
  unit: string;
}

const CURRENCIES: Record<string, string> = {
  $: 'USD',
  US$: 'USD',
  '€': 'EUR',
  '£': 'GBP',
  '¥': 'JPY',
  dollar: 'USD',
  euro: 'EUR',
  pound: 'GBP',
};
const SCALES: Record<string, number> = {
  thousand: 1e3,
  k: 1e3,
  million: 1e6,
  mn: 1e6,
  m: 1e6,
  billion: 1e9,
  bn: 1e9,
  b: 1e9,
  trillion: 1e12,
  tn: 1e12,
};
const HOURS: Record<string, number> = {
  second: 1 / 3600,
  minute: 1 / 60,
  hour: 1,
  day: 24,
  week: 168,
  month: 730,
  year: 8760,
};
const SPELLED = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

const CURRENCY = String.raw`US\$|[$€£¥]|\b(?:USD|EUR|GBP|JPY|CHF|CAD|AUD|SEK|NOK|DKK|PLN|CNY|INR|SGD|HKD)\b`;
const AMOUNT = new RegExp(
  String.raw`(?:(?<currency>${CURRENCY})\s?\(?|(?<![\p{L}\d.,]))` +
    String.raw`(?<number>\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?|(?i:${SPELLED.join('|')})\b)(?![.,]?\d)\)?` +
    String.raw`(?:\s?(?<scale>thousand|million|billion|trillion|[mbt]n|[kmbKMB])\b)?` +
    String.raw`(?<after>\s?(?:%|per ?cent(?:age points?)?\b|${CURRENCY})|[ -](?:(?:business|working|calendar|more) )?\p{L}+)?`,
  'gu',
);

function amountOf(match: RegExpExecArray, table: { currency?: string; scale?: string }): Amount | null {
  const { currency, number = '', scale, after = '' } = match.groups ?? {};
  const spelled = SPELLED.indexOf(number.toLowerCase()) + 1;
  const size = spelled || Number(number.replaceAll(',', ''));
  const scaled = size * (SCALES[scale?.toLowerCase() ?? ''] ?? 1);
  const word = after.split(/[ -]/).at(-1) ?? '';
  const noun = word.toLowerCase().replace(/s$/, '');
  const whole = match[0].trim();
  const bare = match[0].slice(0, match[0].length - after.length).replace(/[()]/g, '');

  if (/%|per ?cent/.test(after)) return { label: whole, value: size, unit: '%' };
  if (!currency && Object.hasOwn(HOURS, noun)) return { label: whole, value: size * (HOURS[noun] ?? 1), unit: 'time' };
  if (spelled && !scale) return null;
  const trailing = new RegExp(CURRENCY).test(word) ? word : Object.hasOwn(CURRENCIES, noun) ? noun : undefined;
  const isYear = /^(19|20)\d\d$/.test(number);
  // A number inside a label or a footnote, as in "Tier 1" or "March 31", is not in the table's unit.
  const isCell =
    /\|[\s(−-]*$/.test(match.input.slice(0, match.index)) &&
    /^\s*(\||$)/.test(match.input.slice(match.index + match[0].length));
  const money = currency ?? trailing ?? (table.scale && isCell && !word && !isYear ? table.currency : undefined);
  if (money) {
    const unit = CURRENCIES[money] ?? money;
    if (scale || !table.scale) return { label: currency ? bare : whole, value: scaled, unit };
    return { label: `${bare} ${table.scale}`, value: size * (SCALES[table.scale] ?? 1), unit };
  }
  // Without a currency, "4 m" could be metres or millions.
  if (scale && scale.length < 3) return { label: bare, value: size, unit: scale };
  return isYear || keywords(word).length === 0 ? null : { label: whole, value: scaled, unit: stemmer(noun) };
}

/** A table's row takes its scale from its `headings`, and its currency from anywhere in its `table`. */
export function amountsIn(text: string, headings = '', table = ''): Amount[] {
  const scale = /thousand|million|billion/.exec(headings.toLowerCase())?.[0];
  const currencies = new Set(table.match(new RegExp(CURRENCY, 'g'))?.map((each) => CURRENCIES[each] ?? each));
  const currency = currencies.size === 1 ? [...currencies][0] : undefined;
  return [...text.matchAll(AMOUNT)]
    .flatMap((match) => amountOf(match, { currency, scale }) ?? [])
    .filter(({ value }) => value > 0);
}

export function isMoney({ unit }: Pick<Amount, 'unit'>): boolean {
  return /^[A-Z]{3}$/.test(unit);
}
