import type { Excerpt, ReadDocument } from '@shared/document';
import { count, listed } from '@shared/format';
import { OfficePackage } from '../office/package';
import { Unread } from '../office/unread';
import { splitProse } from '../prose';
import { gridExcerpts } from '../tables/excerpts';
import { columnName, runs, some } from '../wording';
import { readExtras } from './extras';
import { Sheet } from './sheet';
import { readWorkbook } from './workbook';

const RECALCULATE = 'Open the workbook in Excel, save it and add it again.';

function sheetWarnings(name: string, sheet: Sheet, recalculates: boolean): string[] {
  const { errors, uncalculated, formulas, hiddenRows, hiddenColumns } = sheet;
  const ascending = (numbers: ReadonlySet<number>): number[] => [...numbers].sort((a, b) => a - b);
  const warnings = [
    errors.length > 0 && `${count(errors.length, 'error cell')}, at ${some(errors)}.`,
    uncalculated.length > 0 &&
      `${count(uncalculated.length, 'formula')} with no stored result, at ${some(uncalculated)}. ${RECALCULATE}`,
    recalculates &&
      formulas.zero > 0 &&
      formulas.result === 0 &&
      `every stored result of a formula is 0, so they were probably never worked out. ${RECALCULATE}`,
    sheet.unseen.length > 0 && `text that cannot be seen was left out, at ${some(sheet.unseen)}.`,
    hiddenRows.size > 0 && `hidden or filtered rows were left out: ${some(runs(ascending(hiddenRows)))}.`,
    hiddenColumns.size > 0 && `hidden columns were left out: ${some(runs(ascending(hiddenColumns), columnName))}.`,
  ];
  return warnings.flatMap((warning) => (warning ? [`Sheet ${name}: ${warning}`] : []));
}

export async function readXlsx(bytes: Uint8Array, onProgress: (fraction: number) => void): Promise<ReadDocument> {
  const file = await OfficePackage.open('xlsx', bytes, onProgress);
  const workbook = await readWorkbook(file);
  const hidden = workbook.sheets.filter((entry) => entry.isHidden).map((entry) => entry.name);
  const warnings = hidden.length > 0 ? [`Hidden sheets were left out: ${listed(hidden)}.`] : [];
  const unread = new Unread();
  const bySheet: Excerpt[][] = [];
  let rows = 0;
  for (const entry of workbook.sheets.filter((it) => !it.isHidden)) {
    const sheet = await Sheet.read(file, workbook, entry);
    const prefix = `sheet ${entry.name}, `;
    const filled = sheet.rows.filter((row) => row.cells.size > 0);
    const { excerpts, dataRows } = gridExcerpts(filled, prefix);
    for (const text of (await readExtras(file, entry.part ?? '', unread)).flatMap(splitProse)) {
      excerpts.push({ place: `${prefix}text box`, page: null, form: 'prose', text });
    }
    if (excerpts.length > 0) bySheet.push(excerpts);
    rows += dataRows;
    warnings.push(...sheetWarnings(entry.name, sheet, workbook.recalculates));
  }
  return {
    kind: 'xlsx',
    pages: null,
    summary: `${count(bySheet.length, 'sheet')}, ${count(rows, 'row')}`,
    warnings: [...warnings, ...unread.warnings()],
    excerpts: bySheet.flat(),
  };
}
