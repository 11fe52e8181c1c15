import { sum } from '@shared/collections';
import type { Excerpt, ReadDocument } from '@shared/document';
import { count, listed } from '@shared/format';
import { attribute, type XmlElement } from '../office/xml';
import { splitProse } from '../prose';
import type { Block } from '../sections';
import { gridExcerpts } from '../tables/excerpts';
import { type GridRow, rowsOfGrid } from '../tables/grid';
import { columnName, runs, some } from '../wording';
import { general } from '../xlsx/display';
import { OdfBody, repeatsOf, textOfBlocks } from './body';
import { OdfPackage } from './package';
import { OdfStyles } from './styles';

const MOST_COLUMNS = 16_384;

function isHidden(element: XmlElement): boolean {
  return /^(?:collapse|filter)$/.test(attribute(element, 'visibility') ?? '');
}

/** A cell stores its text as it was last shown. Dates are given in one form, and a sign that only colour shows is added. */
function valueOf(cell: XmlElement, shown: string): string {
  const [date, value] = [attribute(cell, 'date-value'), attribute(cell, 'value')];
  if (shown.startsWith('~~') || /^(?:#[A-Z]|Err:)/.test(shown)) return shown;
  if (date) return date.slice(0, shown.includes(':') ? 16 : 10).replace('T', ' ');
  if (value === undefined)
    return (
      shown ||
      (attribute(cell, 'formula') && !attribute(cell, 'value-type') && cell.children.length === 0
        ? '[no stored result]'
        : '')
    );
  if (cell.children.length === 0 || shown.startsWith('##')) return general(Number(value));
  return Number(value) < 0 && /[1-9]/.test(shown) && !/[-−–(▲△▼↓]|\b[CD]R\b/.test(shown) ? `-${shown}` : shown;
}

class Sheet {
  readonly rows: GridRow[] = [];
  readonly shapes: Block[] = [];
  private readonly hiddenRows: number[] = [];
  private readonly hiddenColumns = new Set<number>();
  private readonly usedHiddenColumns = new Set<number>();
  private readonly errors: string[] = [];
  private columns = 0;
  private number = 0;

  constructor(
    readonly name: string,
    private readonly body: OdfBody,
  ) {}

  addColumn(column: XmlElement): void {
    const end = Math.min(this.columns + repeatsOf(column, 'columns'), MOST_COLUMNS);
    for (; this.columns < end; this.columns++) if (isHidden(column)) this.hiddenColumns.add(this.columns);
  }

  addRow(row: XmlElement): void {
    const [first, repeats] = [this.number + 1, repeatsOf(row, 'rows')];
    this.number += repeats;
    const all = this.body.cellsOf(row, this.shapes, valueOf);
    if (all.every(({ text }) => !text)) return;
    this.body.countRepeats((repeats - 1) * all.length);
    for (const { text, column } of all) {
      if (text && this.hiddenColumns.has(column)) this.usedHiddenColumns.add(column);
      if (/^(?:#[A-Z/]+[\d!?A]|Err:\d|\[no stored)/.test(text)) this.errors.push(`${columnName(column)}${first}`);
    }
    const cells = all.filter(({ column }) => !this.hiddenColumns.has(column));
    for (let number = first; number <= this.number; number++) {
      if (isHidden(row)) this.hiddenRows.push(number);
      else this.rows.push({ cells, isHeader: false, number });
    }
  }

  warnings(): string[] {
    const columns = [...this.usedHiddenColumns].sort((a, b) => a - b);
    return [
      this.errors.length > 0 &&
        `${count(this.errors.length, 'cell')} with an error or no stored result, at ${some(this.errors)}.`,
      this.hiddenRows.length > 0 && `hidden or filtered rows were left out: ${some(runs(this.hiddenRows))}.`,
      columns.length > 0 && `hidden columns were left out: ${some(runs(columns, columnName))}.`,
    ].flatMap((warning) => (warning ? [`Sheet ${this.name}: ${warning}`] : []));
  }
}

export async function readOds(bytes: Uint8Array, onProgress: (fraction: number) => void): Promise<ReadDocument> {
  const file = await OdfPackage.open('ods', bytes, onProgress);
  const styles = new OdfStyles();
  await file.scan('styles.xml', styles.handlers);
  const body = new OdfBody(styles, true);
  const [sheets, hidden]: [Sheet[], string[]] = [[], []];
  let sheet: Sheet | undefined;
  const table = (element: XmlElement): void => {
    const name = attribute(element, 'name') ?? String(sheets.length + 1);
    const isShown = styles.setting(element, 'table', 'table', 'display') !== 'false';
    sheet = isShown ? new Sheet(name, body) : undefined;
    if (sheet) sheets.push(sheet);
    else hidden.push(name);
  };
  await file.scan(
    'content.xml',
    {
      ...styles.handlers,
      'table-column': (column) => sheet?.addColumn(column),
      'table-row': (row) => sheet?.addRow(row),
      shapes: (shapes) => sheet?.shapes.push(...body.blocksIn(shapes)),
      // These keep copies of cells from other files.
      'dde-links': () => undefined,
    },
    { table },
  );
  const read = sheets.map(({ name, rows, shapes }) => {
    const { excerpts, dataRows } = gridExcerpts(rowsOfGrid(rows).rows, `sheet ${name}, `);
    const boxes = splitProse(textOfBlocks(shapes)).map((text): Excerpt => ({
      place: `sheet ${name}, text box`,
      page: null,
      form: 'prose',
      text,
    }));
    return { excerpts: [...excerpts, ...boxes], dataRows };
  });
  const filled = read.filter(({ excerpts }) => excerpts.length > 0);
  return {
    kind: 'ods',
    pages: null,
    summary: `${count(filled.length, 'sheet')}, ${count(sum(read.map(({ dataRows }) => dataRows)), 'row')}`,
    warnings: [
      ...(hidden.length > 0 ? [`Hidden sheets were left out: ${listed(hidden)}.`] : []),
      ...sheets.flatMap((each) => each.warnings()),
      ...body.warnings(),
    ],
    excerpts: filled.flatMap(({ excerpts }) => excerpts),
  };
}
