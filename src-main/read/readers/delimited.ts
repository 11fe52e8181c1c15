import Papa from 'papaparse';
import { Refusal } from '@shared/errors';

export interface DelimitedRow {
  /** The line of the file on which the row starts, from 1. */
  line: number;
  cells: string[];
}

// Commas also stand in titles, names and figures, so they are tried last.
const RARE_SEPARATORS = ['\t', ';', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[^\S\n]*(?:\1*)(?=\n|$)/i;
const MOST_TITLE_LINES = 30;
const TRIES = [...[8, 5, 3, 2].map((size) => [size, false] as const), [4, true], [2, true], [1, false]] as const;

/** Papa's guess for some lines, if it cuts the first and the others alike. Spreadsheets may drop empty last cells. */
function guess(lines: readonly string[], delimitersToGuess: string[], mayBeRagged: boolean): string | undefined {
  const { data, meta, errors } = Papa.parse<string[]>(lines.join('\n'), { delimitersToGuess, newline: '\n' });
  const [width = 0, ...others] = data.map((cells) => cells.length);
  if (errors.some(({ type }) => type === 'Delimiter') || width < 2) return undefined;
  return others.every((each) => each === width || (mayBeRagged && each > 1)) ? meta.delimiter : undefined;
}

/** Titles and notes mislead the guess, so it is asked for from each line on, over ever fewer lines. */
function separatorOf(text: string): string {
  // A quoted cell may hold line breaks and any separator.
  const start = text.slice(0, 1024 ** 2).replace(/(?<=^|[\t;|,\n])"(?:[^"]|""){0,5000}"/g, 'x');
  const lines = start.split('\n').filter((line) => /[\t;|,]/.test(line));
  for (const [size, mayBeRagged] of TRIES) {
    for (let first = 0; first < MOST_TITLE_LINES && first + size <= lines.length; first++) {
      const sample = lines.slice(first, first + size);
      const separator = guess(sample, RARE_SEPARATORS, mayBeRagged) ?? guess(sample, [','], mayBeRagged);
      if (separator) return separator;
    }
  }
  return ',';
}

/**
 * Gives each row of a CSV or TSV text that is not blank, with the line breaks inside its cells and how far it lies
 * into the text. A first line `sep=;` names the separator, as in Excel.
 */
export function eachDelimitedRow(
  text: string,
  take: (row: DelimitedRow, place: { breaks: number; fraction: number }) => void,
): void {
  const unified = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const declared = SEPARATOR_LINE.exec(unified);
  const body = unified.slice(declared?.[0].length ?? 0);
  let line = 1;
  Papa.parse<string[]>(body, {
    delimiter: declared?.[1] ?? separatorOf(body),
    newline: '\n',
    // The fast mode holds every line at once.
    fastMode: false,
    step: ({ data, errors, meta }) => {
      const breaks = data.reduce((total, cell) => total + (cell.includes('\n') ? cell.split('\n').length - 1 : 0), 0);
      if (errors.some(({ code }) => code === 'MissingQuotes' || (code === 'InvalidQuotes' && breaks > 0))) {
        throw new Refusal(
          `Line ${line} has a quote mark that opens a cell and does not close it, so its rows cannot be told apart. ` +
            'Close or remove the quote mark.',
        );
      }
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) take({ line, cells }, { breaks, fraction: meta.cursor / body.length });
      line += breaks + 1;
    },
  });
}

export function parseDelimited(text: string): DelimitedRow[] {
  const rows: DelimitedRow[] = [];
  eachDelimitedRow(text, (row) => rows.push(row));
  return rows;
}
