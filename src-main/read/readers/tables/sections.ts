// The labels, such as "In default", that stand on a row of their own over the rows that follow.
import { firstCell, type Row, type Section, type Table } from './row';
import { isSentence, isValue } from './words';

export interface SectionedRow {
  row: Row;
  /** Outermost first. Rows of one section share the same list. */
  sections: Section[];
  /** The row that opened the innermost section, if it stands right above. */
  opening?: Row;
}

function sectionOf(row: Row): Section {
  const [column, text] = firstCell(row);
  // A label in capitals may be centred.
  const isOverAll = !/\p{Ll}/u.test(text) && row.cells.size === 1;
  const indent = isOverAll ? 0 : (row.indent ?? 0) + 1000 * Math.min(column, 3);
  // At one indent, ASSETS holds Loans, and Loans holds "of which:".
  const style = /\p{Ll}/u.test(text) ? (text.endsWith(':') ? 0.2 : 0.1) : 0;
  return { text, indent, rank: indent + style };
}

function isTotalOf(row: Row, { text }: Section): boolean {
  const bare = (words: string): string => words.toLowerCase().replace(/\(.*?\)|[^\p{L}]/gu, '');
  const name = bare(firstCell(row)[1]);
  return name === `total${bare(text)}` || name === `${bare(text)}total`;
}

/** The rows that hold data, each with the labels in force, and those still in force after the last. */
export function sectioned({ body, opensIn = [] }: Table): { rows: SectionedRow[]; endsIn: Section[] } {
  const lastFull = body.findLastIndex((row) => row.cells.size > 1);
  const isLabel = (index: number): boolean => {
    const row = body[index];
    if (!row || row.cells.size > 1 || index > lastFull) return false;
    const [column, text] = firstCell(row);
    if (isValue(text) || isSentence(text)) return false;
    const next = body.slice(index, index + 5).find((it) => it.cells.size > 1);
    // A word alone in a later column is a value, unless it lies across several or over amounts.
    return (
      next !== undefined &&
      (column <= firstCell(next)[0] || row.spans !== undefined || isValue(next.cells.get(column) ?? ''))
    );
  };
  const rows: SectionedRow[] = [];
  const lastPair = body.findLastIndex((_, index) => isLabel(index) && isLabel(index + 1));
  const hasTwoLevels = body.some((_, index) => index < lastPair - 1 && isLabel(index) && isLabel(index + 1));
  let sections = opensIn;
  let opening: Row | undefined;
  body.forEach((row, index) => {
    if (isLabel(index)) {
      const own = sectionOf(row);
      // Where labels come in pairs, the first of a pair is the outer.
      if (hasTwoLevels && isLabel(index + 1) && !opening) own.rank -= 0.5;
      // A label with no rows yet cannot be dropped, or its words would be lost.
      sections = [...sections.filter((it) => opening !== undefined || it.rank < own.rank), own];
      opening ??= row;
      return;
    }
    const { indent } = sectionOf(row);
    const innermost = sections.at(-1);
    if (opening && innermost) innermost.setsIn = indent > innermost.indent && /\p{Ll}/u.test(innermost.text);
    const ended = sections.findIndex((it) => it.setsIn && indent <= it.indent && !isTotalOf(row, it));
    if (ended >= 0) sections = sections.slice(0, ended);
    rows.push({ row, sections, opening });
    opening = undefined;
    const summed = sections.findIndex((it) => isTotalOf(row, it));
    if (summed >= 0) sections = sections.slice(0, summed);
  });
  return { rows, endsIn: sections };
}
