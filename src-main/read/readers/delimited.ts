import Papa from 'papaparse';
import { sum, unique, upTo } from '@shared/collections';
import { Refusal } from '@shared/errors';

export interface DelimitedRow {
  /** The line of the file on which the row starts, from 1. */
  line: number;
  cells: string[];
}

const SEPARATORS = ['\t', ';', '|', ','];
/** How much likelier each is to be the separator where two fit alike. */
const ODDS = [2, 1, 1, 1.2];
const SEPARATOR_LINE = /^"?sep=(.)"?[^\S\n]*(?:\1*)(?=\n|$)/i;
const SAMPLE = { characters: 1024 ** 2, rows: 200 };
/** What a separator is inside a cell: punctuation before a space, or the comma of a figure. */
const AS_WRITTEN = /[;|,] |(?<![\d,.])(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d[\d.]*,\d+)(?![\d,.])/g;

/** How often each separator stands in a text. */
function countsIn(text: string): number[] {
  return SEPARATORS.map((separator) => text.split(separator).length - 1);
}

interface Line {
  all: number[];
  /** Those that are not written as they would be inside a cell. */
  bare: number[];
}

/** How well the separator at a position cuts some lines: into as many cells each, and leaving no other uncut. */
function fitOf(lines: readonly Line[], at: number): number {
  const rows = lines.flatMap(({ all, bare }, index) => {
    const [cuts = 0, sure = 0, tabs = 0] = [all[at], bare[at], bare[0]];
    // A tab is hardly ever part of a cell.
    const uncut = (sum(bare) - sure) / 2 + (at > 0 ? 5 * tabs : 0);
    const share = (sure + (cuts - sure) / 10) / (cuts + uncut);
    const hasLikeNeighbour = [index - 1, index + 1].some((other) => lines[other]?.all[at] === cuts);
    return cuts > 0 ? { cuts, worth: share * cuts ** 0.1 * (hasLikeNeighbour ? 1 : 0.5) } : [];
  });
  // Spreadsheets drop a row's empty last cells, so a shorter row counts for something.
  const fitAt = (usual: number): number =>
    sum(rows.map(({ cuts, worth }) => worth * (cuts === usual ? 1 : cuts < usual ? 0.3 : 0)));
  return Math.max(0, ...unique(rows.map(({ cuts }) => cuts)).map(fitAt));
}

/** The positions of the separators that cut the first two lines alike which any does: the headings and a row. */
function cuttingHeadings(lines: readonly Line[]): number[] {
  const alike = ({ all, bare }: Line, index: number): number[] =>
    upTo(SEPARATORS.length).filter((at) => bare[at] && lines[index + 1]?.all[at] === all[at]);
  return lines.map(alike).find((found) => found.length > 0) ?? [];
}

/** Papa's own guess averages over all rows, so a title, a note or decimal commas mislead it. */
function separatorOf(text: string): string {
  // A quoted cell may hold line breaks and any separator.
  const sample = text
    .slice(0, SAMPLE.characters)
    .replace(/(?<=^|[\t;|,\n])"(?:[^"]|""){0,5000}"(?= *(?:$|[\t;|,\n]))/g, 'x');
  const lines = sample
    .split(/\n+/, SAMPLE.rows)
    .map((line) => ({ all: countsIn(line), bare: countsIn(line.replace(AS_WRITTEN, '')) }));
  const inHeadings = cuttingHeadings(lines);
  const fits = ODDS.map((odds, at) => fitOf(lines, at) * odds * (inHeadings.includes(at) ? 1.2 : 1));
  const best = Math.max(...fits);
  return (best > 0 && SEPARATORS[fits.indexOf(best)]) || ',';
}

/** Whether a text of no stated kind is a table: nearly all its lines are cut into as many cells, most of them short. */
export function isDelimited(text: string): boolean {
  if (SEPARATOR_LINE.test(text)) return true;
  const sample = text.slice(0, SAMPLE.characters);
  const delimiter = separatorOf(sample);
  const rows = Papa.parse<string[]>(sample, { delimiter, preview: SAMPLE.rows, skipEmptyLines: 'greedy' }).data;
  const [alike = []] = [...Map.groupBy(rows, (row) => row.length).values()].sort((a, b) => b.length - a.length);
  if (alike.length < 3 || alike.length < rows.length * 0.8) return false;
  // The commas of figures part nothing, so the headings must have another.
  if (!alike[0]?.join(delimiter).replace(AS_WRITTEN, ' ').includes(delimiter) && delimiter === ',') return false;
  // Indented lines and numbered clauses have a tab too, and sentences have commas with a space after them.
  const isMark = (cell: string): boolean => /^\s*(?:[-•*]|\(?\w{1,3}[.)]|\d+(?:\.\d+)+)?\s*$/.test(cell);
  const isRow = ([first = '', ...rest]: string[]): boolean =>
    rest.filter((cell) => cell.trim()).length > (isMark(first) ? 1 : 0) &&
    rest.join('').length < 60 * rest.length &&
    !(/[,;]/.test(delimiter) && rest.some((cell) => cell.startsWith(' ')));
  return alike.filter(isRow).length >= alike.length * 0.8;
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
