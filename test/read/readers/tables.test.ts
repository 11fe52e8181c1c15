// Each layout is read from a workbook and from a CSV file, neither of which has merges to help.
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { upTo } from '@shared/collections';
import { rowsWithHeadings, tableParts } from '@shared/table-text';
import { makeXlsx, read } from '../../support/documents';

const gridOf = (lines: string[]) => lines.map((line) => line.split(';'));
const FILLER = (cells: string) => upTo(90).map((index) => `${cells.replace('#', `Branch ${index}`)}`);

describe.each([
  [
    'a workbook',
    (lines: string[]) =>
      read('a.xlsx', makeXlsx([{ name: 'S', rows: gridOf(lines).map((row) => row.map((it) => it || null)) }])),
  ],
  ['a CSV file', (lines: string[]) => read('a.csv', Papa.unparse(gridOf(lines)))],
])('in %s', (_, readLines) => {
  /** The row named Last, with all that its passage says of it. */
  async function lastRow(lines: string[]): Promise<string[]> {
    const passage = (await readLines(lines)).excerpts.find(
      ({ form, text }) => form === 'table' && text.includes('Last'),
    );
    const { headings, rows } = tableParts(passage!);
    return rowsWithHeadings(
      headings,
      rows.filter(({ line }) => line.includes('Last')),
    ).split('\n');
  }

  it.each([
    ['first', ';2024;;;2023;;'],
    ['middle', ';;2024;;;2023;'],
    ['last', ';;;2024;;;2023'],
  ])('a year over the %s column of its group holds for the group', async (_place, years) => {
    expect(
      await lastRow([years, 'Book;Gross;Cover;Net;Gross;Cover;Net', ...FILLER('#;1;2;3;4;5;6'), 'Last;9;8;7;6;5;4']),
    ).toEqual([
      'Book | 2024 Gross | 2024 Cover | 2024 Net | 2023 Gross | 2023 Cover | 2023 Net',
      'Last | 9 | 8 | 7 | 6 | 5 | 4',
    ]);
  });

  it.each<[string, string[], string[]]>([
    [
      'groups between empty columns',
      ['EUR m;;Year 2024;;;Year 2023', ';Gross;Net;;Lent;Lost', 'Last;61;7;;19;4', 'Cards;8;2;;5;9'],
      ['EUR m | Year 2024 Gross | Year 2024 Net | Year 2023 Lent | Year 2023 Lost', 'Last | 61 | 7 | 19 | 4'],
    ],
    [
      'a total after the groups',
      [';2024;;2023;;', 'Book;H1;H2;H1;H2;Total', 'Last;4;3;2;1;10'],
      ['Book | 2024 H1 | 2024 H2 | 2023 H1 | 2023 H2 | Total', 'Last | 4 | 3 | 2 | 1 | 10'],
    ],
    [
      'a heading of two lines after the groups',
      [';;2024;;2023;Credit', 'Book;Lent;Lost;Lent;Lost;Rating', 'Last;61;7;19;4;AA', 'Cards;8;2;5;9;BB'],
      ['Book | 2024 Lent | 2024 Lost | 2023 Lent | 2023 Lost | Credit Rating', 'Last | 61 | 7 | 19 | 4 | AA'],
    ],
    [
      'tenors that look like amounts',
      ['Class;Factor;Horizon;;', ';;1 d;2wks;1 m', ...FILLER('Rates;#;1;2;3'), 'Rates;Last;9;8;7'],
      ['Class | Factor | Horizon 1 d | Horizon 2wks | Horizon 1 m', 'Rates | Last | 9 | 8 | 7'],
    ],
    [
      'lettered columns over numbered rows',
      [';;a;b;c;d', ';;Before;;After;', ';Quarter;Dec;Sep;Dec;Sep', ...FILLER('1;#;1;2;3;4'), '2;Last;9;8;7;6'],
      [' | Quarter | a Before Dec | b Before Sep | c After Dec | d After Sep', '2 | Last | 9 | 8 | 7 | 6'],
    ],
    [
      'column numbers under the names',
      ['Book;Gross;Cover;Net', ';010;020;030', ...FILLER('#;1;2;3'), 'Last;9;8;7'],
      ['Book | Gross 010 | Cover 020 | Net 030', 'Last | 9 | 8 | 7'],
    ],
    [
      'risk weights as headings',
      ['Class;Risk weight;;', ';0%;20%;100%', 'Banks;9;2;3', 'Last;9;8;7'],
      ['Class | Risk weight 0% | Risk weight 20% | Risk weight 100%', 'Last | 9 | 8 | 7'],
    ],
    [
      'a title, a unit, a section and a footnote',
      [
        'Loans',
        'EUR thousands',
        '',
        'Branch;Lent',
        'Performing',
        'North;1',
        'In default',
        ...FILLER('#;2'),
        'Last*;943',
        '',
        '* Sold since.',
      ],
      ['Loans', 'EUR thousands', 'Branch | Lent', 'In default', 'Last* | 943', '* Sold since.'],
    ],
    [
      'sections inside sections',
      ['Item;2024', 'ASSETS', 'Current', 'Cash;1', 'LIABILITIES', 'Current', 'Tax;2', 'Long-term', 'Last;3'],
      ['Item | 2024', 'LIABILITIES › Long-term', 'Last | 3'],
    ],
    [
      'a section that its total ends',
      ['Item;2024', 'Loans', 'Cards;1', 'Total loans;1', 'Last;3'],
      ['Item | 2024', 'Last | 3'],
    ],
    [
      'a section that a total of like name ends',
      ['Item;2024', 'Revenue by product', 'Cards;10', 'Homes;25', 'Total net revenue;35', 'Last;3'],
      ['Item | 2024', 'Last | 3'],
    ],
    [
      'a total of every section, under the last',
      ['Branch;Lent', 'Performing', 'Ash;1,100', 'Elm;200', 'In default', 'Fen;943', 'Gar;(7)', 'Total Last;2,236'],
      ['Branch | Lent', 'Total Last | 2,236'],
    ],
    [
      'a total of its own section',
      ['Branch;Lent', 'Performing', 'Ash;100', 'In default', 'Fen;943', 'Gar;7', 'Total Last;950'],
      ['Branch | Lent', 'In default', 'Total Last | 950'],
    ],
    [
      'a subtotal inside its section',
      ['Item;2024', 'Loans in default', 'Cards;10', 'Homes;25', 'Total retail loans;35', 'Last;3', 'Total loans;38'],
      ['Item | 2024', 'Loans in default', 'Last | 3'],
    ],
    [
      'a ratio after the total of each section',
      [
        'Item;2024',
        'Good loans',
        'A;1',
        'B;2',
        'Total loans;3',
        'Cover;1%',
        'Bad loans',
        'A;4',
        'B;5',
        'Total loans;9',
        'Cover;Last',
      ],
      ['Item | 2024', 'Bad loans', 'Cover | Last'],
    ],
    [
      'a row that stands apart as the sections do',
      ['Branch;Lent', 'Performing', 'Ash;100', '', 'In default', 'Fen;943', 'Gar;7', '', 'Last;50'],
      ['Branch | Lent', 'Last | 50'],
    ],
    [
      'an empty row in a long section',
      ['Branch;Lent', 'Performing', 'Ash;100', '', 'In default', 'Fen;943', 'Gar;7', '', ...FILLER('#;2'), 'Last;50'],
      ['Branch | Lent', 'In default', 'Last | 50'],
    ],
    [
      'two tables side by side',
      ['Loans;;;;Deposits', 'Book;2024;2023;;Kind;2024;2023', 'Cards;12;11;;Last;50;40'],
      [
        'Loans Book | Loans 2024 | Loans 2023 | Deposits Kind | Deposits 2024 | Deposits 2023',
        'Cards | 12 | 11 | Last | 50 | 40',
      ],
    ],
    [
      'a word over the last column of one group',
      [';;;;Budget', ';;2024;;2025', 'Book;H1;H2;H1;H2', 'Last;61;7;19;4'],
      ['Book | 2024 H1 | 2024 H2 | Budget 2025 H1 | Budget 2025 H2', 'Last | 61 | 7 | 19 | 4'],
    ],
    [
      'labels given once for a group',
      [
        'Class;Region;Factor;Shock',
        'FX;Asia;KRW;2',
        '(percent);;MYR;1',
        'Credit;Asia;IG;120',
        '(spread,;;HY;60',
        'in bps);US;CDX;45',
        ...FILLER(';;#;1'),
        ';;Last;1200',
      ],
      ['Class | Region | Factor | Shock', 'Credit (spread, in bps) | US | Last | 1200'],
    ],
    [
      'a value that is merely missing',
      ['Country;Bank;Loss', 'NL;Alder;1', 'NL;Birch;2', ';Last;3', ';Dale;4'],
      ['Country | Bank | Loss', ' | Last | 3'],
    ],
    [
      'a second table, under its own title and the sheet’s',
      [
        'All amounts in EUR m',
        '',
        'Loans',
        'Book;2023;2024',
        'Cards;1;2',
        'Source: ledger',
        '',
        'Deposits',
        '',
        'Kind;Insured;Other',
        'Last;9;8',
      ],
      ['All amounts in EUR m', 'Deposits', 'Kind | Insured | Other', 'Last | 9 | 8'],
    ],
    [
      'new headings with no empty row before them',
      ['Book;2023;2024', 'Cards;1;2', 'Book;2021;2022', 'Last;9;8'],
      ['Book | 2021 | 2022', 'Last | 9 | 8'],
    ],
    [
      'a second period under the same names',
      [';31 December 2024;', 'Book;Gross;Net', 'Cards;1;2', ';31 December 2023;', 'Last;9;8'],
      ['Book | 31 December 2023 Gross | 31 December 2023 Net', 'Last | 9 | 8'],
    ],
    [
      'a row of words among the amounts',
      ['Item;Alder;Birch', 'Loans;1;2', 'Rating;AA;BBB', 'Last;9;8'],
      ['Item | Alder | Birch', 'Last | 9 | 8'],
    ],
  ])('a row keeps its meaning with %s', async (_layout, lines, expected) => {
    expect(await lastRow(lines)).toEqual(expected);
  });
});
