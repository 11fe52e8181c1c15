// What kind of thing a cell's text is.

const LONGEST_LABEL = 120;
const MARKS = /(?:\s?(?:\(?[⁰¹²³⁴-⁹ᵃ-ᶻʰ-ʸˡ-ˣⁱⁿ]+\)?,?|\([a-zA-Z]\)|\[\w{1,3}\]|[*†‡]+))+$/u;
const FIGURE =
  /^[-−–+(<>~▲△\p{Sc} ]*(?:[A-Z]{1,2}\$ ?|(?:EUR|USD|GBP|CHF|JPY) ?)?[-−(]?\.?\d[\d.,'’ ]*(?:[eE][-+]?\d+)?[%)\p{Sc} -]*(?:[kKmMxX]|[bB]n|mn|bps?|pp|pts?)?\)?$/u;
const NO_VALUE = /^\p{Sc}? ?(?:n\/?a|n\.[am]\.?|n\/?m|nil|null|none|nan|tb[cd]|[-–—−.*?…]+|#.*|\[.*\]) ?%?$/iu;
const PERIOD =
  /\b(?:(?:FY|CY)? ?(?:19|20)\d\d|FY ?\d\d|[QH][1-4]|[1-4][QH](?:\d\d)?|(?:year|quarter|months?|period)s? end(?:ed|ing)|as (?:of|at)|\d\d?[- ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?[- ]\d\d?)\b/i;
const CURRENCY = String.raw`(?:\p{Sc}|\b(?:EUR|USD|GBP|CHF|JPY|CAD|AUD|SEK|NOK|DKK|PLN|CNY|INR|HKD|SGD))`;
const UNIT = new RegExp(
  String.raw`(?<![\d.,] ?)\b(?:thousands|[mb]illions|per ?cent(?:age)?|basis points|bps)\b|\bin (?:[mb]illion|thousand|%|${CURRENCY})` +
    String.raw`|${CURRENCY} ?(?:['’]?000s?|[mk]|[mb]n|mio|[mb]illion|thousand)\b|\b(?:mio|mrd|tsd)\b|\b[TMk]EUR\b|^\(?(?:%|${CURRENCY}|['’]000s?|units?)\)?$`,
  'iu',
);

export function isYear(text: string): boolean {
  return /^(?:19|20)\d\d$/.test(text);
}

/** An amount, as opposed to a label. Years and dates head columns, so they are labels. */
export function isFigure(text: string): boolean {
  if (text.length > 40 || !/\d/.test(text)) return false;
  const bare = /\d$/.test(text) ? text : text.replace(MARKS, '');
  // A space may only part groups of three digits, unlike in "31, 2022".
  if (/,$|[,.] \d|\d (?!\d{3}(?!\d))\d|\d{4} \d/.test(bare)) return false;
  return FIGURE.test(bare) && !isYear(bare) && !/^(?:\d\d?\.\d\d?\.\d{4}|\p{Sc} ?['’]?000)$/u.test(bare);
}

/** An amount in words, such as "4 - 20 years". */
export function isQuantity(text: string): boolean {
  return /^\d[\d.,]*(?: ?(?:[-–]|to) ?\d[\d.,]*)? (?:year|month|week|day|hour|minute)s?$/.test(text);
}

/** Stands where an amount would: a dash, "n/a". */
export function isNoValue(text: string): boolean {
  return NO_VALUE.test(text);
}

export function isValue(text: string): boolean {
  return isFigure(text) || isNoValue(text);
}

export function isSentence(text: string): boolean {
  return text.length > LONGEST_LABEL;
}

export function namesPeriod(text: string): boolean {
  return PERIOD.test(text);
}

export function namesUnit(text: string): boolean {
  return UNIT.test(text);
}

/** Whether texts that stand over amounts name periods or units. Amounts such as 1950 and 2080 are too far apart. */
export function namePeriodsOrUnits(texts: readonly string[]): boolean {
  const years = texts.filter(isYear).map(Number);
  if (years.length > 0 && Math.max(...years) - Math.min(...years) > 2 * years.length) return false;
  return texts.filter((text) => namesPeriod(text) || namesUnit(text)).length > texts.length / 2;
}

/** Tenors, weights or column numbers across the top, such as 1, 2, 5, 10. */
export function isScale(texts: readonly string[]): boolean {
  const values = texts.map((text) => Number.parseFloat(text.replace(/^\(|,/g, '')));
  return values.length >= 3 && values.slice(1).every((value, index) => value > (values[index] ?? value));
}

/** The a, b, c that supervisory templates put over their columns. */
export function isLettering(texts: readonly string[]): boolean {
  return texts.length > 1 && texts.every((text) => /^\(?(?:[a-z]{1,2}|[A-Z]|[cC]?0\d\d0?)\)?$/.test(text));
}
