// A table that runs on over a page, a slide or a block of rows.
import { figuresOf } from './amounts';
import { headingsOf } from './excerpts';
import { lineOf, type Row, type Table } from './row';
import { sectioned } from './sections';

const CONTINUED = /\bcont(?:inued|['’]?d|\.)/i;

function headingLine({ header, body }: Table): string {
  return [...headingsOf(header, body).values()].join('\n');
}

/** The table with the title and the section of the one before. */
export function carriedOn(table: Table, earlier: Table): Table {
  const caption = [...(earlier.caption ?? []), ...earlier.titles.map(lineOf)];
  return { ...table, caption, opensIn: sectioned(earlier).endsIn, footnotes: table.footnotes ?? earlier.footnotes };
}

/**
 * Joins a table to the one right before it, if it has no title of its own and either repeats the headings or has
 * none and as many columns. Otherwise it is returned as it is.
 */
export function continued(table: Table, earlier: Table | undefined): Table {
  const titles = [...(table.caption ?? []), ...table.titles.map(lineOf)];
  if (!earlier || earlier.header.length === 0) return table;
  if (titles.length > 0 && !titles.some((line) => CONTINUED.test(line))) return table;
  const [only, ...more] = table.header;
  // Amounts that happen to rise, at the top of a page, look like tenors.
  if (only && more.length === 0 && figuresOf(only).length > 2 && headingLine(table) !== headingLine(earlier)) {
    const joined = continued({ ...table, header: [], body: [only, ...table.body] }, earlier);
    return joined.header.length > 0 ? joined : table;
  }
  if (table.header.length > 0) return headingLine(table) === headingLine(earlier) ? carriedOn(table, earlier) : table;
  const columns = [...headingsOf([], table.body).keys()];
  const headings = [...headingsOf(earlier.header, earlier.body)];
  const isAligned = columns.every((column) => headings.some(([at]) => at === column));
  if (columns.length !== headings.length && !(isAligned && table.width === earlier.width)) return table;
  const cells =
    columns.length === headings.length ? headings.map(([, text], at) => [columns[at] ?? 0, text] as const) : headings;
  const header: Row = { number: 0, cells: new Map(cells) };
  return { ...carriedOn(table, earlier), header: [header] };
}
