import type { OfficePackage } from '../office/package';
import { attribute, childrenNamed, isTrue, wholeNumber, type XmlElement } from '../office/xml';
import { repeatsDownwards, type Row } from '../tables/row';
import { columnName } from '../wording';
import { positionOf, readCell } from './cell';
import type { SheetEntry, Workbook } from './workbook';

const COLUMNS = 16_384;

/** The cells of one sheet that a person sees, and a record of those that could not be shown. */
export class Sheet {
  readonly rows: Row[] = [];
  /** References of cells, such as "B4". */
  readonly errors: string[] = [];
  readonly uncalculated: string[] = [];
  readonly unseen: string[] = [];
  readonly formulas = { zero: 0, result: 0 };
  /** Only those that hold something. */
  readonly hiddenRows = new Set<number>();
  readonly hiddenColumns = new Set<number>();

  private readonly isColumnHidden = new Uint8Array(COLUMNS);
  private readonly indexOfRow = new Map<number, number>();
  private readonly inHiddenColumns = new Map<string, string>();
  private readonly whiteCells: { row: Row; column: number }[] = [];
  private rowNumber = 0;

  private constructor(private readonly workbook: Workbook) {}

  static async read(file: OfficePackage, workbook: Workbook, entry: SheetEntry): Promise<Sheet> {
    const sheet = new Sheet(workbook);
    await file.scan(entry.part, {
      col: (element) => sheet.addColumns(element),
      // Controls and embedded files are anchored by elements that are also called "row" and "col".
      anchor: () => undefined,
      row: (element) => sheet.addRow(element),
      mergeCell: (element) => sheet.merge(attribute(element, 'ref') ?? ''),
      // Tables and conditional formats bring fills of their own, on which white text shows.
      tablePart: () => (sheet.whiteCells.length = 0),
      conditionalFormatting: () => (sheet.whiteCells.length = 0),
    });
    for (const { row, column } of sheet.whiteCells) {
      if (row.cells.delete(column)) sheet.unseen.push(`${columnName(column)}${row.number}`);
    }
    return sheet;
  }

  private addColumns(element: XmlElement): void {
    if (!isTrue(attribute(element, 'hidden'))) return;
    const first = wholeNumber(attribute(element, 'min')) ?? 1;
    this.isColumnHidden.fill(1, first - 1, wholeNumber(attribute(element, 'max')) ?? first);
  }

  private addRow(element: XmlElement): void {
    // Rows and cells need not say where they are: each then follows the one before.
    const number = (this.rowNumber = wholeNumber(element.attributes.r) ?? this.rowNumber + 1);
    const isHidden = isTrue(element.attributes.hidden);
    const cells = new Map<number, string>();
    const row: Row = { number, cells };
    let column = -1;
    let centred: number | undefined;
    for (const cell of childrenNamed(element, 'c')) {
      column = cell.attributes.r ? positionOf(cell.attributes.r).column : column + 1;
      const { text, state } = readCell(cell, this.workbook);
      const style = this.workbook.styles[Number(cell.attributes.s ?? 0)];
      if (text || !style?.isCentredAcross) centred = style?.isCentredAcross ? column : undefined;
      else if (centred !== undefined) (row.spans ??= new Map()).set(centred, column);
      if (style?.isBlanked && cell.children.length > 0) this.unseen.push(`${columnName(column)}${number}`);
      if (!text || style?.isBlanked) continue;
      if (style?.isWhite) this.whiteCells.push({ row, column });
      if (cells.size === 0 && style?.indent) row.indent = style.indent;
      if (cells.size === 0 && style?.isBold) row.isBold = true;
      if (style?.isRed) (row.red ??= new Set()).add(column);
      if (isHidden) this.hiddenRows.add(number);
      else if (this.isColumnHidden[column]) {
        this.hiddenColumns.add(column);
        if (repeatsDownwards(text)) this.inHiddenColumns.set(`${columnName(column)}${number}`, text);
      } else {
        cells.set(column, text);
        if (state === 'error') this.errors.push(`${columnName(column)}${number}`);
        else if (state === 'uncalculated') this.uncalculated.push(`${columnName(column)}${number}`);
        else if (state !== 'value') this.formulas[state] += 1;
      }
    }
    if (cells.size > 0) this.indexOfRow.set(number, this.rows.push(row) - 1);
  }

  private merge(reference: string): void {
    const [from = '', to = from] = reference.split(':');
    const [first, last] = [positionOf(from), positionOf(to)];
    const start = this.indexOfRow.get(first.row) ?? this.rows.length;
    const hidden = this.inHiddenColumns.get(from);
    const text = this.rows[start]?.cells.get(first.column) ?? hidden;
    // A merged heading still shows when its first column is hidden.
    while (hidden && this.isColumnHidden[first.column]) first.column += 1;
    if (text === undefined || first.column > last.column) return;
    for (let index = start, row = this.rows[index]; row && row.number <= last.row; row = this.rows[++index]) {
      // Some programs keep the values that a merge covers.
      for (const column of row.cells.keys())
        if (column >= first.column && column <= last.column) row.cells.delete(column);
      if (index > start && (row.cells.size === 0 || !repeatsDownwards(text))) continue;
      row.cells.set(first.column, text);
      if (last.column > first.column) (row.spans ??= new Map()).set(first.column, last.column);
    }
  }
}
