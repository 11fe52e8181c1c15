import { listed, thousands } from '@shared/format';

const MOST_NAMED = 12;

/** "row 4" or "rows 4-9". */
export function range(noun: string, first: number, last: number): string {
  return first === last ? `${noun} ${first}` : `${noun}s ${first}-${last}`;
}

/** Names the first few, and counts the rest. */
export function some(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return listed(rest > 0 ? [...names.slice(0, MOST_NAMED), `${thousands(rest)} more`] : names);
}

/** Ascending numbers as runs: "2-4", "9". */
export function runs(numbers: readonly number[], name: (value: number) => string = String): string[] {
  const found: { first: number; last: number }[] = [];
  for (const value of numbers) {
    const run = found.at(-1);
    if (run?.last === value - 1) run.last = value;
    else found.push({ first: value, last: value });
  }
  return found.map(({ first, last }) => (first === last ? name(first) : `${name(first)}-${name(last)}`));
}

/** Writes raised digits as such, so that 114 with footnote 2 does not become 1142. */
export function raised(text: string): string {
  // A raised m must not turn 450 into 450m.
  if (/^[a-pr-z]$/.test(text)) return 'ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖ ʳˢᵗᵘᵛʷˣʸᶻ'.charAt(text.charCodeAt(0) - 97);
  return text.replace(/^[-−](?=\d)/, '⁻').replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
}

/** A spreadsheet's name for a column, counted from 0. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** Joins the lines of a wrapped label. A hyphen at a line end stays, since "non-" and "rev-" look the same. */
export function unwrapped(lines: readonly string[]): string {
  return lines.reduce((text, line) => (text === '' || /\p{L}-$/u.test(text) ? text + line : `${text} ${line}`), '');
}

export function tickBox(isTicked: boolean): string {
  return isTicked ? '☒' : '☐';
}
