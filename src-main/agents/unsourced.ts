import { unique } from '@shared/collections';

function numbersIn(text: string): string[] {
  return text.match(/(?<![\p{L}\d])\d+(?:,\d{3})*(?:\.\d+)?/gu) ?? [];
}

/** The same for 1,900 and 1.9, since "1,900 million" may fairly be retold as "1.9 billion". */
function digitsOf(number: string): string {
  const value = Number(number.replaceAll(',', ''));
  return value === 0 ? '0' : (value / 1000 ** Math.floor(Math.log10(value) / 3)).toPrecision(10);
}

/** The figures in an agent's own words that stand in none of the texts that it was given. */
export function unsourcedFigures(prose: string[], sources: string[]): { unsourced?: string[] } {
  const given = new Set(sources.flatMap(numbersIn).map(digitsOf));
  const unsourced = unique(prose.flatMap(numbersIn)).filter((number) => !given.has(digitsOf(number)));
  return unsourced.length > 0 ? { unsourced } : {};
}
