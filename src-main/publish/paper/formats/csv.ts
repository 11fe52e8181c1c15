import Papa from 'papaparse';
import type { Sheet } from '../sheet';

/** Without it, Excel reads the file in the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff';
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Where the list separator is a semicolon, Excel cuts lines at semicolons and line breaks, even inside our quotes. */
const INNER_FORMULA = /([;\n][\s"]{0,20})(?=[=+\-@])/g;

export function sheetCsv({ columns, rows }: Sheet): string {
  const data = rows.map((row) =>
    row.map((value) => (typeof value === 'string' ? value.replaceAll(INNER_FORMULA, "$1'") : value)),
  );
  const fields = columns.map(({ title }) => title);
  return `${BYTE_ORDER_MARK}${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA, newline: '\r\n' })}\r\n`;
}
