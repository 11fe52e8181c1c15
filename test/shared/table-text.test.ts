import { rowsWithHeadings, tableParts } from '@shared/table-text';
import { expect, test } from 'vitest';

const HEADINGS = ['Loans', 'EUR m', 'Borrower | 2024'];
const BODY = ['Performing', 'Alder | (2)', 'In default', 'Birch¹ | 943', 'Cedar | 12 (a)'];
const NOTES = ['1. Sold in January.', '(2) Restated.', '(a) Estimated.'];

test('a row taken from a passage keeps its headings, its own section and its own footnotes', () => {
  const text = [...HEADINGS, ...BODY, ...NOTES].join('\n');
  const { headings, rows } = tableParts({ text, heading_lines: 3, note_lines: 3 });
  expect(rows.map((row) => rowsWithHeadings(headings, [row]).split('\n'))).toEqual([
    [...HEADINGS, 'Performing', 'Alder | (2)'],
    [...HEADINGS, 'In default', 'Birch¹ | 943', '1. Sold in January.'],
    [...HEADINGS, 'In default', 'Cedar | 12 (a)', '(a) Estimated.'],
  ]);
  expect(rowsWithHeadings(headings, rows).split('\n')).toEqual([...HEADINGS, ...BODY, NOTES[0], NOTES[2]]);
});

test('a passage of the first reader has one heading line', () => {
  const { headings, rows } = tableParts({ text: 'Desk | Limit\nRates | 40' });
  expect([headings, rows.map(({ line }) => line)]).toEqual([['Desk | Limit'], ['Rates | 40']]);
});
