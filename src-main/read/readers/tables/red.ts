// A figure that is printed in red with no sign may be a negative amount, a breach, or the house style.
import type { Excerpt } from '@shared/document';
import { lineOf, type Row, type Table } from './row';
import { isFigure } from './words';

export const RED_MARK = '[red]';
export const RED_NOTE = '[A figure marked red is printed in red with no sign. It may be negative.]';

const NEGATIVE = String.raw`(?:negatives?|loss(?:es)?|deficits?|outflows?|minus)`;
const FIGURES = String.raw`(?: (?:figure|number|amount|value|balance|result)s?)?`;
const LEGEND = new RegExp(
  String.raw`\b${NEGATIVE}${FIGURES}(?: are| is)?(?: (?:shown|printed|displayed|marked|appears?))? in red\b|` +
    String.raw`\bred${FIGURES} ?(?:=|:|are|is|(?:indicate|denote|mean|show|mark|represent)s?) ?(?:an? )?${NEGATIVE}${FIGURES}\s*(?:[.,;)]|$)`,
  'i',
);

/** Takes `rrggbb` at the end of a text, as in #c00000 or FFFF0000. */
export function isRed(colour: string | undefined): boolean {
  const [red = 0, green = 0, blue = 0] = (/(..)(..)(..)$/.exec(colour ?? '') ?? [])
    .slice(1)
    .map((it) => Number.parseInt(it, 16));
  return red >= 140 && green < red * 0.36 && blue < red * 0.36;
}

export function saysRedIsNegative(text: string): boolean {
  return LEGEND.test(text);
}

function isNegative(text: string): boolean {
  return isFigure(text) && /^\D*[-−–(▲△]|-$/.test(text);
}

/**
 * Gives red figures their sign where the words around the table say what red means, and marks them where nothing
 * does. A table that has minus signs or brackets means something else by red.
 */
export function withRedExplained(table: Table): Table {
  const { body, titles, header, notes, caption = [], footnotes = [] } = table;
  if (!body.some((row) => row.red)) return table;
  const isExplained = [...[...titles, ...header, ...notes].map(lineOf), ...caption, ...footnotes].some(
    saysRedIsNegative,
  );
  if (!isExplained && body.some((row) => [...row.cells.values()].some(isNegative))) return table;
  const shown = (row: Row, column: number, text: string): string => {
    if (!row.red?.has(column) || !isFigure(text) || isNegative(text) || !/^[^+]*[1-9]/.test(text)) return text;
    return isExplained ? `-${text}` : `${text} ${RED_MARK}`;
  };
  const rows = body.map((row) => ({
    ...row,
    cells: new Map([...row.cells].map(([at, it]) => [at, shown(row, at, it)])),
  }));
  return { ...table, body: rows };
}

export function redWarnings(excerpts: readonly Excerpt[]): string[] {
  const first = excerpts.find(({ text }) => text.includes(RED_NOTE));
  if (!first) return [];
  return [`Red figures with no sign may be negative, and are marked ${RED_MARK}. The first is in ${first.place}.`];
}
