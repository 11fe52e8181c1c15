// The cells of a CSV file or a workbook, as stored. Rows that a filter hides are still part of a register.
import { Refusal } from '@shared/errors';
import { thousands } from '@shared/format';
import { LIMITS } from '@shared/limits';
import type { SourceTable } from '@shared/register/source';
import { decodeText } from '../readers/decode';
import { eachDelimitedRow } from '../readers/delimited';
import { OfficePackage } from '../readers/office/package';
import { type XmlElement, child, wholeNumber } from '../readers/office/xml';
import { positionOf } from '../readers/xlsx/cell';
import { stringText } from '../readers/xlsx/strings';
import { readWorkbook } from '../readers/xlsx/workbook';
import type { Progress } from './progress';

export type Rows = SourceTable['rows'];

export interface Grid {
  name: string;
  rows: Rows;
  warnings: string[];
}

/** No register comes near it, and a stray cell in a far column must not widen every row. */
const MOST_COLUMNS = 256;
const LONGEST_CELL = 300;

function tidy(text: string): string {
  const spaced = /[^!-~ ]|^ | $| {2}/.test(text)
    ? text
        .replace(/[\u200b\ufeff]|[^\P{Cc}\s]/gu, '')
        .replace(/\s+/g, ' ')
        .trim()
    : text;
  return spaced.length > LONGEST_CELL ? `${spaced.slice(0, LONGEST_CELL).toWellFormed()}…` : spaced;
}

function assertRoom(rows: number): void {
  if (rows > LIMITS.registerRows)
    throw new Refusal(`A table has more than the limit of ${thousands(LIMITS.registerRows)} rows. Split it by entity.`);
}

export function csvGrid(name: string, bytes: Uint8Array): Grid {
  const { text, warnings } = bytes.length > 0 ? decodeText(bytes) : { text: '', warnings: [] };
  const rows: Rows = [];
  // Rows are numbered as a spreadsheet shows them: a cell of several lines still takes one row.
  let linesInsideCells = 0;
  eachDelimitedRow(text, ({ line, cells }, { breaks }) => {
    assertRoom(rows.push({ row: line - linesInsideCells, cells: cells.slice(0, MOST_COLUMNS).map(tidy) }));
    linesInsideCells += breaks;
  });
  return { name, rows, warnings };
}

export async function sheetRows(
  bytes: Uint8Array,
  choose: (names: string[]) => string[],
  onProgress: Progress,
): Promise<Grid[]> {
  const file = await OfficePackage.open('xlsx', bytes, onProgress);
  const { sheets, strings } = await readWorkbook(file);
  const shared = strings.map(tidy);
  const textOf = (cell: XmlElement): string => {
    const inline = child(cell, 'is');
    const value = inline ? stringText(inline) : (child(cell, 'v')?.text ?? '');
    return cell.attributes.t === 's' && value ? (shared[Number(value)] ?? '') : tidy(value);
  };
  const chosen = choose(sheets.map(({ name }) => name));
  const grids: Grid[] = [];
  for (const { name, part } of sheets.filter((sheet) => chosen.includes(sheet.name))) {
    const rows: Rows = [];
    let row = 0;
    await file.scan(part, {
      // Controls are anchored by elements that are also called "row".
      anchor: () => undefined,
      row: ({ attributes, children }) => {
        row = wholeNumber(attributes.r) ?? row + 1;
        const cells: string[] = [];
        let column = -1;
        for (const cell of children) {
          column = cell.attributes.r ? positionOf(cell.attributes.r).column : column + 1;
          const text = column < MOST_COLUMNS && textOf(cell);
          if (!text) continue;
          while (cells.length < column) cells.push('');
          cells[column] = text;
        }
        if (cells.length > 0) assertRoom(rows.push({ row, cells }));
      },
    });
    grids.push({ name, rows, warnings: [] });
  }
  return grids;
}
