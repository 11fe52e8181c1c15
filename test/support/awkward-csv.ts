// Seeded CSV files in which other separators stand inside titles, names, figures and notes.
import * as fc from 'fast-check';
import Papa from 'papaparse';

const TEXTS = [
  ['Alder', 'Birch Pay', 'Cedar'],
  ['Alder, Inc.', 'Birch', 'Smith, Jones, Hall'],
  ['Alder, Inc.', 'Birch, Ltd'],
  ['hosting; backup', 'cards; payments'],
  ['hosting; backup; support', 'cards', ''],
  ['NL;DE', 'IE', 'FR;BE;LU'],
  ['north|south', 'east'],
  ['one\ntwo; three', 'the "A" book', '5" disk'],
  ['2024-03-31', '31/12/2023'],
  ['12', '7', '', '340'],
  ['120', '705', '3'],
  ['0.25', '12.5'],
  ['0,25', '12,5'],
  ['1,250.50', '12', '3,744,305'],
  ['1.250,50', '-830,00'],
];
const HEADINGS = ['Name', 'Amount', 'Limit (EUR m)', 'Share %', '2024', 'Country', 'Loss, net', 'Owner; deputy'];
const LOOSE = [
  'Exposures',
  'Exposures, by counterparty',
  'EUR m; unaudited',
  'As of March 31, 2024',
  'Risk | Finance',
  'FY23;FY24',
];

export interface AwkwardCsv {
  text: string;
  /** The cells of each row that is not blank, without the empty ones at its end. */
  rows: string[][];
}

export function withoutEmptyEnd(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

const loose = fc.array(fc.constantFrom(...LOOSE), { maxLength: 2 });
const awkwardCsv = fc
  .record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    columns: fc.array(fc.tuple(fc.constantFrom(...HEADINGS), fc.constantFrom(...TEXTS)), {
      minLength: 2,
      maxLength: 7,
    }),
    picks: fc.array(fc.nat(1000), { minLength: 1, maxLength: 30, size: 'max' }),
    titles: loose,
    notes: loose,
    ends: fc.constantFrom('as they are', 'padded', 'dropped'),
    quotes: fc.constantFrom(false, false, false, true),
    isSpaced: fc.boolean(),
  })
  .map(({ delimiter, columns, picks, titles, notes, ends, quotes, isSpaced }): AwkwardCsv => {
    const body = picks.map((pick) => columns.map(([, texts], at) => texts[(pick >> at) % texts.length]!));
    const lines = (texts: string[]) => [...texts, ...(isSpaced && texts.length > 0 ? [''] : [])].map((it) => [it]);
    const all = [...lines(titles), columns.map(([heading]) => heading), ...body, ...lines(notes).toReversed()];
    const saved = all.map((cells) =>
      ends === 'padded' ? columns.map((_, at) => cells[at] ?? '') : ends === 'dropped' ? withoutEmptyEnd(cells) : cells,
    );
    const rows = all.map(withoutEmptyEnd).filter((cells) => cells.length > 0);
    return { text: Papa.unparse(saved, { delimiter, quotes, newline: '\n' }), rows };
  });

export function awkwardCsvs(count: number, seed: number): Promise<AwkwardCsv[]> {
  return fc.sample(awkwardCsv, { numRuns: count, seed, unbiased: true });
}
