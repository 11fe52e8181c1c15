// Finds the titles, headings and notes among the rows of any format.
import { median, unique } from '@shared/collections';
import { noteKey } from '@shared/table-text';
import { amountColumns, figuresOf, followsGap, hasSentences, labelsOverFigures, textsOver } from './amounts';
import { acrossBlocks, withGroupsSpread, withLabelsFilled } from './groups';
import { firstCell, inColumnOrder, lineOf, type Row, type Table } from './row';
import {
  isFigure,
  isLettering,
  isNoValue,
  isQuantity,
  isScale,
  isValue,
  namePeriodsOrUnits,
  namesPeriod,
  namesUnit,
} from './words';

const MOST_TITLE_ROWS = 20;
export const MOST_HEADER_ROWS = 6;
export const SAMPLE_ROWS = 40;

function isData(row: Row, below: Row | undefined): boolean {
  const figures = figuresOf(row);
  // Over several columns, "1 year" and "5 years" are headings.
  if (row.cells.size === 2 && isQuantity([...row.cells.values()][1] ?? '') && /\d/.test(lineOf(below ?? row)))
    return true;
  // Amounts often rise from year to year too, but they are not so round as tenors or weights.
  const isHeading =
    isScale(figures) &&
    figures.every((text) => /^[-−+]?(?:\d\d?(?:\.\d?5)?|\d\d\d?[05])(?: ?(?:%|bps?|m))?$/.test(text));
  return figures.length > 0 && (!below || (!isHeading && labelsOverFigures(row, below) === 0));
}

function headerIndex(rows: readonly Row[]): number {
  const wide = rows.slice(0, 200).filter((row) => row.cells.size > 1);
  if (wide.length === 0) return 0;
  const usual = median(wide.map((row) => row.cells.size));
  const first = rows.slice(0, MOST_TITLE_ROWS).findIndex((row, index) => {
    if (row.cells.size < 2 || row.cells.size <= usual / 2) return false;
    // "Report date: | 2024-03-31" above a wider table is part of its title.
    const below = rows[index + 1];
    const isPair = row.cells.size === 2 && below !== undefined && below.cells.size > 2;
    return !(isPair && (figuresOf(below).length === 0 || firstCell(row)[1].endsWith(':')));
  });
  const row = rows[first];
  if (!row) return 0;
  if (figuresOf(row).length === 0) {
    // One heading over the second of two columns leaves the first unnamed.
    const lone = rows[first - 1];
    const isUnder =
      row.cells.size === 2 && lone?.cells.size === 1 && firstCell(lone)[0] === inColumnOrder(row.cells)[1]?.[0];
    return isUnder && rows.slice(first, first + 5).every((it) => figuresOf(it).length === 0) ? first - 1 : first;
  }
  // The first full row may be data, under a header that leaves some columns unnamed, and perhaps a section's label.
  const above = rows.slice(0, first).findLastIndex((it) => firstCell(it)[0] > firstCell(row)[0] || it.cells.size > 1);
  const upper = rows[above];
  const isNamed =
    upper && above >= first - 3 && !firstCell(upper)[1].endsWith(':') && labelsOverFigures(upper, row) > 0;
  const next = rows.slice(first + 1, first + 4).find((it) => it.cells.size > 1) ?? row;
  return isNamed && (isData(row, next) || isScale(figuresOf(row))) ? above : first;
}

/** Whether `upper` has a merged label over several that `lower` gives, as "2024" stands over "Q1" and "Q2". */
function mergesOver(upper: Row, lower: Row): boolean {
  return [...(upper.spans ?? [])].some(([first, last]) => {
    const isTitle = upper.cells.size === 1 && first <= firstCell(lower)[0];
    const named = [...lower.cells.keys()].filter((column) => column >= first && column <= last);
    return !isTitle && upper.cells.has(first) && named.length > 1;
  });
}

/** Whether a row above the header is part of it. A title starts at the left, and a line about the file is a pair. */
function headsAbove(row: Row, lower: Row, amounts: readonly number[], left: number): boolean {
  if (hasSentences(row) || lower.number - row.number > 2) return false;
  const [column, text] = firstCell(row);
  if (row.cells.size === 1 && column <= left) return false;
  const over = textsOver(row, amounts);
  if (over.some(isFigure) && !isScale(over) && !isLettering(over)) return false;
  if (mergesOver(row, lower)) return true;
  const isPair = row.cells.size === 2 && column <= left && over.length < 2;
  if (text.endsWith(':') || (isPair && !namesUnit(text))) return false;
  return over.length > (lower.number - row.number > 1 ? 1 : 0);
}

/** Whether the row below the header carries it on, with the names under a group, a period or a unit. */
export function headsBelow(row: Row, header: readonly Row[], amounts: readonly number[]): boolean {
  const upper = header.at(-1);
  if (!upper || hasSentences(row)) return false;
  const over = textsOver(row, amounts);
  if (amounts.length === 0) return mergesOver(upper, row) && figuresOf(row).length === 0;
  if (over.every(isNoValue) || (row.cells.size === 1 && firstCell(row)[0] < (amounts[0] ?? 0))) return false;
  const stub = inColumnOrder(row.cells).filter(([column]) => column < (amounts[0] ?? 0));
  const hasNoName = stub.every(([column, text]) => text === upper.cells.get(column) || namesUnit(text));
  const above = textsOver(upper, amounts);
  const isGrouped = mergesOver(upper, row) || above.length < over.length || isLettering(above);
  const figures = over.filter(isFigure);
  if (figures.length > 0) {
    // Tenors such as "1 m" look like amounts.
    const isMostlyWords = over.filter((text) => /\p{L}/u.test(text)).length > over.length / 2;
    if (isMostlyWords && figures.length <= over.length / 2) return hasNoName || isGrouped;
    const isNumbering = isLettering(over) || over.every((text, at) => text.replace(/[()]/g, '') === `${at + 1}`);
    return (amounts[0] ?? 0) > 0 && hasNoName && (isNumbering || (isGrouped && isScale(over)));
  }
  const isNamedAbove = header.some((it) => firstCell(it)[0] < (amounts[0] ?? 0));
  return hasNoName || isGrouped || (!isNamedAbove && namePeriodsOrUnits(over));
}

export function isNote(row: Row): boolean {
  const [, text] = firstCell(row);
  const isMarkAndText = row.cells.size === 2 && /^\W{0,2}\w?\W{0,2}$/u.test(text) && lineOf(row).length > 30;
  return figuresOf(row).every((it) => it === text) && (row.cells.size === 1 ? !isFigure(text) : isMarkAndText);
}

function notesIndex(rows: readonly Row[], end: number): number {
  let start = rows.length;
  for (let index = rows.length - 1; index > end; index--) {
    const row = rows[index];
    if (!row || !isNote(row)) break;
    const [, text] = firstCell(row);
    const saysSo = row.cells.size === 1 && (noteKey(text) !== undefined || /^(?:notes?|sources?)\b/i.test(text));
    if (followsGap(rows, index) || saysSo || (row.cells.size === 2 && /\D/.test(text))) start = index;
  }
  return start;
}

/** Finds the header of one table. `markedHeaderRows` is how many first rows the document itself marks as header. */
export function layOut(rows: readonly Row[], markedHeaderRows = 0): Table {
  let start = headerIndex(markedHeaderRows > 0 ? rows.slice(0, markedHeaderRows) : rows);
  let end = Math.max(start + 1, markedHeaderRows);
  // Word copies the mark to rows added below a header, so it also turns up on data.
  while (end > start + 1 && rows.slice(start + 1, end).some(hasSentences)) end -= 1;
  const first = rows[start];
  const sample = rows.slice(end, end + SAMPLE_ROWS);
  const amounts = amountColumns(sample);
  const left = Math.min(...rows.slice(start, end + SAMPLE_ROWS).map((row) => firstCell(row)[0]));
  if (markedHeaderRows === 0 && first && isData(first, sample.find((row) => row.cells.size > 1) ?? sample[0]))
    end = start;
  // With no header, the first rows may merely be sparse.
  const isRow = (row: Row | undefined): boolean => row !== undefined && row.cells.size > 1 && figuresOf(row).length > 0;
  while (end === start && isRow(rows[start - 1])) end = start -= 1;
  const hasRoom = (): boolean => end > start && end - start < MOST_HEADER_ROWS;
  for (let [row, lower] = [rows[start - 1], rows[start]]; row && lower && hasRoom();) {
    if (!headsAbove(row, lower, amounts, left)) break;
    [row, lower] = [rows[--start - 1], row];
  }
  for (let row = rows[end]; row && end < rows.length - 1 && hasRoom(); row = rows[++end]) {
    if (!headsBelow(row, rows.slice(start, end), amounts)) break;
  }
  const notesStart = sample.some((row) => row.cells.size > 1) ? notesIndex(rows, end) : rows.length;
  const header = rows.slice(start, end);
  // A column that is empty in these rows still belongs to its group.
  const named = [...(header.at(-1)?.cells.keys() ?? [])].filter((column) => column > (amounts[0] ?? Infinity));
  const grouped = unique([...amounts, ...named]).sort((a, b) => a - b);
  const above = rows[start - 1];
  const blocks = above && acrossBlocks(above, header);
  return withFirstSection({
    titles: rows.slice(0, blocks ? start - 1 : start),
    header: [...(blocks ? [blocks] : []), ...withGroupsSpread(header, grouped)],
    body: withLabelsFilled(rows.slice(end, notesStart)),
    notes: rows.slice(notesStart),
  });
}

/**
 * The label of the first section may stand in the header, where it would be said of the later ones too: ASSETS in the
 * corner, or a label across all columns.
 */
export function withFirstSection(table: Table): Table {
  const last = table.header.at(-1);
  if (!last) return table;
  const [column, text] = firstCell(last);
  const isInCapitals = (words: string | undefined): boolean => /^\p{Lu}{4}\P{Ll}*$/u.test(words ?? '');
  const others = inColumnOrder(last.cells).slice(1);
  if (isInCapitals(text) && others.length > 0 && others.every(([, it]) => namesPeriod(it))) {
    if (!table.body.slice(1).some((row) => row.cells.size === 1 && isInCapitals(lineOf(row)))) return table;
    const corner = { number: last.number, cells: new Map([[column, text]]) };
    return {
      ...table,
      header: table.header.with(-1, { ...last, cells: new Map(others) }),
      body: [corner, ...table.body],
    };
  }
  if (table.header.length < 2 || others.length > 0) return table;
  const isLike = (row: Row): boolean => row.cells.size === 1 && !isValue(row.cells.get(column) ?? '-');
  return table.body.some(isLike) ? { ...table, header: table.header.slice(0, -1), body: [last, ...table.body] } : table;
}
