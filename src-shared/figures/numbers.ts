// Finds the numbers in a document's text, each with what is printed beside it.
import { MONTH } from './periods';
import { CURRENCY, SCALE, type Unit, currencyOf, scaleOf } from './units';

/** How a document writes a thousand and a half: 1,000.5, 1.000,5 or 1 000,5. */
export interface Notation {
  decimal: '.' | ',';
  /** Whether a plain space can part thousands. Where commas or points do that, a space parts two numbers. */
  spaces: boolean;
}

export function notationOf(texts: readonly { text: string }[]): Notation {
  const all = texts.map(({ text }) => text).join('\n');
  const times = (pattern: RegExp): number => all.match(pattern)?.length ?? 0;
  const after = String.raw`\s?(?:%|per ?cent|(?:${SCALE})\b|\||$)`;
  const points = times(new RegExp(String.raw`\d,\d{3}[,.]\d|(?<![\d.])\d+\.\d\d?${after}`, 'gm'));
  const commas = times(new RegExp(String.raw`\d\.\d{3},\d|\d\.\d{3}\.\d{3}|(?<![\d,])\d+,\d\d?${after}`, 'gm'));
  // With no other sign, a column of 4.812, 936 and 1.207 is one of whole numbers.
  const cells = (pattern: string): number => times(new RegExp(String.raw`\| \(?[−–-]?${pattern}\)?(?= \||$)`, 'gm'));
  const looksWhole =
    cells(String.raw`[1-9]\d{0,2}\.\d{3}`) > 1 &&
    cells(String.raw`[1-9]\d\d`) > 0 &&
    cells(String.raw`(?:0\.\d+|\d+,\d{3})`) === 0;
  const decimal = commas > points || (points === 0 && looksWhole) ? ',' : '.';
  const marked = times(decimal === '.' ? /\d,\d{3}(?!\d)/g : /\d\.\d{3}(?!\d)/g);
  return { decimal, spaces: times(/(?<![\d,.])\d{1,3} \d{3}(?![\d])/g) > marked };
}

export interface Printed extends Unit {
  /** Where its digits stand. */
  start: number;
  end: number;
  value: number;
  percent: boolean;
  /** Four plain digits that are probably a year. */
  year: boolean;
}

const NOT_AMOUNTS = new RegExp(
  [
    String.raw`\b${MONTH}\s[0-3]?\d(?![\d%]|[,.]\d)(?:,?\s(?:19|20)\d\d)?`,
    String.raw`(?<![\d,.])[0-3]?\d\s${MONTH}(?:\s(?:19|20)\d\d)?`,
    String.raw`\b\d{4}-\d\d-\d\d\b|\b\d\d?[./]\d\d?[./](?:19|20)\d\d\b`,
    String.raw`\b(?:[Tt]ier|[Ll]evel|[Ss]tage|[Pp]illar|[Nn]ote|[Pp]ages?|IFRS|IAS)\s\d+\b(?![,.]\d)`,
  ].join('|'),
  'g',
);

const patterns = new Map<string, RegExp>();

function patternFor({ decimal, spaces }: Notation): RegExp {
  const cached = patterns.get(`${decimal}${spaces}`);
  if (cached) return cached;
  const groups = `[${decimal === '.' ? ',' : '.'}'’\u00a0\u202f\u2009${spaces ? ' ' : ''}]`;
  const source = [
    String.raw`(?<![\p{L}\d]|\d[.,])(?<early>[(−-])?(?:(?<before>${CURRENCY})\s?)?(?<late>[(−–-])?`,
    String.raw`(?<digits>(?:[1-9]\d{0,2}(?:${groups}\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|\d+)(?:[${decimal}]\d+)?)(?![.,]?\d)`,
    String.raw`(?<close>\))?(?:\s?(?<percent>%|per ?cent\b|Prozent\b)|\s?(?<scale>${SCALE})(?![\p{L}\d])(?:\.(?=\s(?:${CURRENCY})))?)?(?<closeAfter>\))?`,
    String.raw`(?:\s(?:of\s)?(?<after>${CURRENCY})(?!\p{L}|\s?\(?\d))?`,
  ].join('');
  const pattern = new RegExp(source, 'dgu');
  patterns.set(`${decimal}${spaces}`, pattern);
  return pattern;
}

export function numbersIn(text: string, notation: Notation): Printed[] {
  const masked = text.replace(NOT_AMOUNTS, (found) => ' '.repeat(found.length));
  return [...masked.matchAll(patternFor(notation))].map((match) => {
    const { early, before, late, digits = '', close, percent, scale, closeAfter, after } = match.groups ?? {};
    const [start, end] = match.indices?.groups?.digits ?? [0, 0];
    const signs = `${early ?? ''}${late ?? ''}`;
    // Brackets around "$5 million" in a sentence are an aside. Around the digits alone they are a minus.
    const negative = /[−–-]/.test(signs) || (signs.includes('(') && Boolean(close ?? (percent && closeAfter)));
    const [whole = '', fraction = '0'] = digits.split(notation.decimal);
    const size = Number(`${whole.replace(/\D/g, '')}.${fraction}`);
    // "TEUR" is a scale and a currency in one.
    const currency = before ?? after ?? (scale && currencyOf(scale) !== scale ? scale : undefined);
    return {
      start,
      end,
      value: negative ? -size : size,
      currency: currency ? currencyOf(currency) : null,
      // "5 m" with no currency may be metres.
      scale: scale && (currency || scale.length > 1) ? scaleOf(scale) : scaleOf(currency ?? ''),
      percent: Boolean(percent),
      year: /^(19|20)\d\d$/.test(digits) && !currency && !scale && !percent,
    };
  });
}
