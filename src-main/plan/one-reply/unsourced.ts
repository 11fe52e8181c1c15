import { unique } from '@shared/collections';

/** A number in digits, and the word for its scale if one follows. */
interface Numeral {
  digits: string;
  scale: string;
}

const SCALE = String.raw`(?: (thousand|million|billion|trillion)\b)?`;
const IN_DIGITS = new RegExp(String.raw`(?<![\p{L}\d])(\d+(?:,\d{3})*(?:\.\d+)?)${SCALE}`, 'gu');

function numbersIn(text: string): Numeral[] {
  return [...text.matchAll(IN_DIGITS)].map(([, digits = '', scale = '']) => ({ digits, scale }));
}

const UNITS = 'one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SPELLED = new RegExp(
  String.raw`\b(?:(${TENS.join('|')})(?:[- ](${UNITS.join('|')}))?|(${[...UNITS, ...TEENS].join('|')}))\b${SCALE}`,
  'g',
);

/** A source's "twenty-five" may fairly be retold as 25. */
function spelledIn(text: string): Numeral[] {
  return [...text.toLowerCase().matchAll(SPELLED)].map(([, tens, unit = '', small = '', scale = '']) => ({
    digits: String(
      tens ? 20 + 10 * TENS.indexOf(tens) + UNITS.indexOf(unit) + 1 : [...UNITS, ...TEENS].indexOf(small) + 1,
    ),
    scale,
  }));
}

/** The same for 1,900 and 1.9, since "1,900 million" may fairly be retold as "1.9 billion". */
function withoutScale({ digits }: Numeral): string {
  const value = Number(digits.replaceAll(',', ''));
  return value === 0 ? '0' : (value / 1000 ** Math.floor(Math.log10(value) / 3)).toPrecision(10);
}

/** The figures in an agent's own words that stand in none of the texts that it was given. */
export function unsourcedFigures(prose: string[], sources: string[]): { unsourced?: string[] } {
  const [given, spelled] = [new Set(sources.flatMap(numbersIn).map(withoutScale)), sources.flatMap(spelledIn)];
  // Small numbers are spelled out everywhere, and "one day" is no source for "$1 billion".
  const isSourced = (number: Numeral): boolean =>
    given.has(withoutScale(number)) ||
    spelled.some(({ digits, scale }) => digits === number.digits && scale === number.scale);
  const unsourced = unique(prose.flatMap(numbersIn).flatMap((number) => (isSourced(number) ? [] : number.digits)));
  return unsourced.length > 0 ? { unsourced } : {};
}
