import { unique } from '@shared/collections';

function numbersIn(text: string): string[] {
  return text.match(/(?<![\p{L}\d])\d+(?:,\d{3})*(?:\.\d+)?/gu) ?? [];
}

const UNITS = 'one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SPELLED = new RegExp(
  String.raw`\b(?:(${TENS.join('|')})(?:[- ](${UNITS.join('|')}))?|(${[...UNITS, ...TEENS].join('|')}))\b`,
  'g',
);

/** A source's "twenty-five" may fairly be retold as 25. */
function spelledIn(text: string): string[] {
  return [...text.toLowerCase().matchAll(SPELLED)].map(([, tens, unit = '', small = '']) =>
    String(tens ? 20 + 10 * TENS.indexOf(tens) + UNITS.indexOf(unit) + 1 : [...UNITS, ...TEENS].indexOf(small) + 1),
  );
}

/** The same for 1,900 and 1.9, since "1,900 million" may fairly be retold as "1.9 billion". */
function digitsOf(number: string): string {
  const value = Number(number.replaceAll(',', ''));
  return value === 0 ? '0' : (value / 1000 ** Math.floor(Math.log10(value) / 3)).toPrecision(10);
}

/** The figures in an agent's own words that stand in none of the texts that it was given. */
export function unsourcedFigures(prose: string[], sources: string[]): { unsourced?: string[] } {
  const given = new Set(sources.flatMap((source) => [...numbersIn(source), ...spelledIn(source)]).map(digitsOf));
  const unsourced = unique(prose.flatMap(numbersIn)).filter((number) => !given.has(digitsOf(number)));
  return unsourced.length > 0 ? { unsourced } : {};
}
