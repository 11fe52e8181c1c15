// A history's table, as rows of tidy text.
import { maxBy } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import { decodeText, parseDelimited } from '../../../read';
import { readDate } from './dates';
import { COLUMNS, type Column, DATE_COLUMNS, type Row, refuse } from './row';

/** Printable ASCII with single spaces inside: most cells, and nothing to tidy. */
const PLAIN_TEXT = /^(?! |.*  |.* $)[ -~]*$/;

export function readRows(bytes: Uint8Array): Row[] {
  const records = parseDelimited(decodeText(bytes).text);
  // Title rows may come first, so the header is the row that names the most columns.
  const header = maxBy(records.slice(0, 100), ({ cells }) => COLUMNS.length - missingColumns(cells).length);
  if (!header) throw new Refusal(`The history is empty. It needs the columns ${listed(COLUMNS)}.`);
  const missing = missingColumns(header.cells);
  if (missing.length > 0) {
    refuse(
      header,
      `the header lacks ${listed(missing)}. Save the history as CSV with the columns ${COLUMNS.join(', ')}.`,
    );
  }
  const labels = header.cells.map(labelOf);
  const places = COLUMNS.map((column) => {
    const place = labels.indexOf(labelOf(column));
    if (place !== labels.lastIndexOf(labelOf(column))) refuse(header, `two columns are called ${column}. Rename one.`);
    return place;
  });

  const rows: Row[] = [];
  for (const { line, cells } of records.slice(records.indexOf(header) + 1)) {
    if (cells.slice(labels.length).some((cell) => cell.trim())) {
      refuse({ line }, 'it has more cells than the header. Put quotes around a value that contains the separator.');
    }
    const [question = '', asked_on = '', resolved_on = '', agent = '', score = '', outcome = ''] = places.map((place) =>
      tidy(cells[place] ?? ''),
    );
    // Joined exports repeat their header.
    if (labelOf(score) !== 'score') rows.push({ line, question, asked_on, resolved_on, agent, score, outcome });
  }
  const body = rows.slice(rows.findIndex(isData), rows.findLastIndex(isData) + 1);
  if (body.length === 0) refuse(header, 'no rows follow the header. Add one row for each question and agent.');
  for (const row of body) {
    const blank = (['question', 'asked_on', 'agent'] as const).find((column) => row[column] === '');
    if (blank) refuse(row, `${blank} is blank. Fill it in on every row, or delete the row.`);
  }
  return body;
}

function tidy(cell: string): string {
  if (PLAIN_TEXT.test(cell)) return cell;
  return cell
    .normalize()
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll('\u200B', '')
    .trim();
}

/** "Asked On", "askedOn" and "asked_on (UTC)" name one column. */
function labelOf(cell: string): string {
  return cell.toLowerCase().replaceAll(/\([^()]*\)|[^\p{L}\d]/gu, '');
}

function missingColumns(cells: readonly string[]): Column[] {
  const labels = new Set(cells.map(labelOf));
  return COLUMNS.filter((column) => !labels.has(labelOf(column)));
}

/** Units above the data, or a total or a note below it, have neither an agent nor a date. */
function isData(row: Row): boolean {
  return row.agent !== '' || DATE_COLUMNS.some((column) => Object.values(readDate(row[column])).some(Boolean));
}

/** "GP", "gp" and "GP." would otherwise split one record in three. The spelling kept does not depend on row order. */
export function unifySpellings(rows: readonly Row[], column: 'question' | 'agent'): void {
  const rowsBySpelling = Map.groupBy(rows, (row) => row[column]);
  const keyOf = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
  for (const [kept, ...others] of Map.groupBy([...rowsBySpelling.keys()].sort(), keyOf).values()) {
    for (const row of others.flatMap((spelling) => rowsBySpelling.get(spelling)!)) row[column] = kept!;
  }
}
