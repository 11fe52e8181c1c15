// Tells apart the tables that follow each other in one grid.
import { upTo } from '@shared/collections';
import { noteKey } from '@shared/table-text';
import { amountColumns, figuresOf, followsGap, hasSentences, labelsOverFigures, textsOver } from './amounts';
import { headsBelow, isNote, layOut, MOST_HEADER_ROWS, SAMPLE_ROWS } from './layout';
import { firstCell, inColumnOrder, lineOf, type Row, type Table } from './row';
import { withSignsJoined } from './signs';
import { isLettering, isValue, namePeriodsOrUnits, namesPeriod } from './words';

function followsGapWithin(rows: readonly Row[], index: number): boolean {
  return [0, 1, 2].some((back) => followsGap(rows, index - back));
}

/** Whether a row among the data names its columns anew. */
function headsAnew(rows: readonly Row[], index: number, isSetApart: boolean, earlier: readonly Row[]): boolean {
  const row = rows[index];
  if (!row || hasSentences(row) || figuresOf(row).length > (isSetApart ? row.cells.size / 3 : 0)) return false;
  const following = rows.slice(index + 1, index + MOST_HEADER_ROWS + 2);
  const below = following.find((it) => it.cells.size > 1 && figuresOf(it).length > 0);
  if (!below) {
    // A table of words after one of amounts: its headings stand where the amounts stood.
    const over = textsOver(row, amountColumns(rows.slice(Math.max(0, index - 8), index)));
    const hasRows = following.some((it) => it.cells.size > 1 && !isNote(it));
    const isTitled = rows[index - 1]?.cells.size === 1 || row.cells.size > 1;
    return isSetApart && isTitled && hasRows && over.length > 0 && !over.some(isValue) && followsGapWithin(rows, index);
  }
  const amounts = amountColumns(following);
  const over = textsOver(row, amounts).filter((text) => !isValue(text));
  if (over.length === 0 || (row.cells.size === 1 && firstCell(row)[0] <= firstCell(below)[0])) return false;
  const next = following[0];
  const isStacked = next !== undefined && next !== below && headsBelow(next, [row], amounts);
  if (row.cells.size === 1) {
    const isPeriodAbove = (it: Row): boolean => textsOver(it, amounts).length === 1 && namesPeriod(lineOf(it));
    const replacesPeriod = earlier.findIndex(isPeriodAbove);
    const isOverNames = earlier.slice(replacesPeriod + 1).some((it) => it.cells.size > 1);
    return isStacked || (namesPeriod(lineOf(row)) && replacesPeriod >= 0 && isOverNames);
  }
  const isWhole = labelsOverFigures(row, below) > figuresOf(below).length / 2;
  if (isSetApart) return isWhole || isStacked;
  if (over.length < 2 || !(isWhole || isStacked)) return false;
  const isUnnamed = firstCell(row)[0] > firstCell(below)[0] && firstCell(row)[0] >= (amounts[0] ?? 0);
  const isRepeated = earlier.some((it) => textsOver(it, amounts).join() === over.join());
  return isUnnamed || isRepeated || namePeriodsOrUnits(over);
}

/** Where the title of a table starts, among the loose lines after the table before. Its notes stay with that one. */
function titleIndex(rows: readonly Row[], firstLoose: number, heading: number): number {
  const isOfEarlier = (row: Row): boolean =>
    noteKey(lineOf(row)) !== undefined || /^(?:notes?|sources?)\b(?! \d)/i.test(lineOf(row)) || hasSentences(row);
  const loose = rows.slice(firstLoose, heading);
  const gaps = upTo(loose.length + 1).filter((at) => followsGap(rows, firstLoose + at));
  // A numbered title looks like a footnote, but it stands apart, right above its headings.
  const lastBlock = gaps.findLast((at) => at < loose.length) ?? 0;
  const afterNotes = loose.slice(0, lastBlock).findLastIndex(isOfEarlier) + 1;
  const isNotes = gaps.includes(loose.length) && loose.slice(lastBlock).some(isOfEarlier);
  return firstLoose + (isNotes ? loose.length : (gaps.find((at) => at >= afterNotes) ?? 0));
}

/** Where each table after the first starts. Empty rows alone do not end a table: new headings do. */
function tableStarts(rows: readonly Row[], from: number): number[] {
  const starts: number[] = [];
  let header: Row[] = [];
  let hasData = false;
  let firstLoose = 0;
  rows.forEach((row, index) => {
    const isSetApart =
      row.number - (rows[firstLoose - 1]?.number ?? 0) > index - firstLoose + 1 ||
      (row.cells.size > 2 && index > firstLoose);
    // A table of words has no figures to show where its data begins.
    const isPastWords =
      isSetApart && followsGapWithin(rows, index) && header.filter((it) => it.cells.size > 1).length > 2;
    if ((hasData || isPastWords) && headsAnew(rows, index, isSetApart, header)) {
      starts.push(titleIndex(rows, firstLoose, index));
      [hasData, header] = [false, []];
    } else if (!hasData && index >= from && row.cells.size > 1) {
      // Column numbers and tenors are figures too, but they stand in rows with no name.
      const isHeading = header.length > 0 && headsBelow(row, header, amountColumns(rows.slice(index + 1, index + 9)));
      hasData = figuresOf(row).length > 0 && !isHeading && !isLettering([...row.cells.values()]);
    }
    if (!hasData) header = [...header.slice(-MOST_HEADER_ROWS), row];
    if (!isNote(row)) firstLoose = index + 1;
  });
  return starts;
}

/** Later headings that rename only one level, such as the year, keep the other levels from the table before. */
export function withEarlierHeadings(table: Table, earlier: Table | undefined): Table {
  const [row, ...more] = table.header;
  if (!earlier || !row || more.length > 0 || earlier.header.length < 2) return table;
  const amounts = amountColumns(table.body.slice(0, SAMPLE_ROWS));
  const labels = textsOver(row, amounts);
  const level = earlier.header.findIndex((it) => {
    const own = textsOver(it, amounts);
    return own.length === labels.length && own.some(namesPeriod) === labels.some(namesPeriod);
  });
  const model = earlier.header[level];
  if (!model || labels.length >= amounts.length) return table;
  const starts = inColumnOrder(model.cells).slice(-labels.length);
  const cells = new Map([...model.cells, ...starts.map(([column], at) => [column, labels[at] ?? ''] as const)]);
  return { ...table, header: earlier.header.with(level, { ...model, cells }) };
}

/** Title lines that hold for a whole sheet: those set apart above the first table's own, or that say so. */
function sheetTitles({ titles }: Table): string[] {
  const own = titles.findLastIndex((_, index) => followsGap(titles, index));
  return titles.map(lineOf).filter((text, at) => at < own || /\ball (?:amounts|figures)|unless otherwise/i.test(text));
}

/** The tables among some rows: of a sheet, or of one grid in a document. */
export function findTables(source: readonly Row[], markedHeaderRows = 0): Table[] {
  const rows = withSignsJoined(source);
  const starts = [0, ...tableStarts(rows, markedHeaderRows)];
  const tables: Table[] = [];
  for (const [index, start] of starts.entries()) {
    const table = layOut(rows.slice(start, starts[index + 1]), index === 0 ? markedHeaderRows : 0);
    const [first, earlier] = [tables[0], tables.at(-1)];
    // New headings with no title of their own carry the same table on.
    const goesOn = earlier && table.titles.length === 0 && !followsGap(rows, start);
    const caption = goesOn ? [...(earlier.caption ?? []), ...earlier.titles.map(lineOf)] : first && sheetTitles(first);
    tables.push({ ...withEarlierHeadings(table, earlier), caption });
  }
  return tables;
}
