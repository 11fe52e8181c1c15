import Papa from 'papaparse';
import { Refusal } from '@shared/errors';

export interface DelimitedRow {
  /** The line of the file on which the row starts, from 1. */
  line: number;
  cells: string[];
}

// The rarer a character is inside cells, the earlier it stands: a tie goes to the first.
const SEPARATORS = ['\t', ';', '|', ','];
const SEPARATOR_LINE = /^"?sep=(.)"?[^\S\n]*(?:\1*)(?=\n|$)/i;
const SAMPLE_ROWS = 200;

/** How many rows a separator cuts into one same number of cells, less those that it cuts wrongly. */
function agreement(text: string, delimiter: string): number {
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: SAMPLE_ROWS });
  const rowsByWidth = new Map<number, number>();
  let ragged = 0;
  for (const cells of data) {
    if (cells.length < 2) continue;
    // A quote mark left at the edge of a cell shows that a quoted cell was cut through.
    if (cells.some((cell) => /^[^"]*"$/.test(cell) && /\D"$/.test(cell))) continue;
    rowsByWidth.set(cells.length, (rowsByWidth.get(cells.length) ?? 0) + 1);
    ragged += 1;
  }
  const agreeing = Math.max(0, ...rowsByWidth.values());
  // Spreadsheets drop trailing empty cells, so rows of other widths count for something.
  return agreeing + (ragged - agreeing) * 0.9;
}

// Papa's own guess averages over all rows, so a title or decimal commas mislead it.
function detectSeparator(text: string): string {
  const sample = text.slice(0, 256 * 1024).replace(/\n\s*\n/g, '\n');
  const scores = SEPARATORS.map((separator) => agreement(sample, separator));
  const best = Math.max(...scores);
  // Commas also stand in titles, notes and figures, so they must win clearly.
  const commas = scores.at(-1) ?? 0;
  const rival = Math.max(...scores.slice(0, -1));
  if (best === 0) return ',';
  return SEPARATORS[scores.indexOf(rival >= 2 && rival >= commas * 0.6 ? rival : best)] ?? ',';
}

/** Rows of a CSV or TSV text, without the blank ones. A first line `sep=;` names the separator, as in Excel. */
export function parseDelimited(text: string): DelimitedRow[] {
  const unified = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const declared = SEPARATOR_LINE.exec(unified);
  const body = unified.slice(declared?.[0].length ?? 0);
  const rows: DelimitedRow[] = [];
  let line = 1;
  Papa.parse<string[]>(body, {
    delimiter: declared?.[1] ?? detectSeparator(body),
    newline: '\n',
    step: ({ data, errors }) => {
      const breaks = data.reduce((total, cell) => total + (cell.includes('\n') ? cell.split('\n').length - 1 : 0), 0);
      if (errors.some(({ code }) => code === 'MissingQuotes' || (code === 'InvalidQuotes' && breaks > 0))) {
        throw new Refusal(
          `Line ${line} has a quote mark that opens a cell and does not close it, so its rows cannot be told apart. ` +
            'Close or remove the quote mark.',
        );
      }
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line, cells });
      line += breaks + 1;
    },
  });
  return rows;
}
