import { isDeepStrictEqual } from 'node:util';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { parseDelimited } from '@main/read/readers/delimited';
import { upTo } from '@shared/collections';
import { awkwardCsvs, withoutEmptyEnd } from '../../support/awkward-csv';
import { read, textsOf } from '../../support/documents';

const ROWS = [
  ['Counterparty', 'Exposure', 'Maturity'],
  ['Société Générale', '1,250.50', '2025-03-31'],
  ['Müller; Söhne', '-830', '2026-12-01'],
  ['Northgate "A" plc', '£12', '2024-07-15'],
];
const TABLE = ROWS.map((row) => row.join(' | ')).join('\n');
const saved = (config: Papa.UnparseConfig = {}): string => Papa.unparse(ROWS, { newline: '\n', ...config });
const texts = async (content: string): Promise<string[]> => textsOf(await read('a.csv', content));

describe('CSV and TSV', () => {
  it.each<[string, string | Uint8Array]>([
    ['commas', saved()],
    ['semicolons', saved({ delimiter: ';' })],
    ['tabs', saved({ delimiter: '\t' })],
    ['bars', saved({ delimiter: '|' })],
    ['a sep= line', `sep=;\n${saved({ delimiter: ';' })}`],
    ['every cell quoted', saved({ quotes: true })],
    ['Windows line ends', saved({ newline: '\r\n' })],
    ['old Mac line ends', saved({ newline: '\r' })],
    ['empty rows', `\n${saved({ newline: '\n,,\n' })}\n\n`],
    ['empty columns', saved({ newline: ',,\n' })],
    ['a note below', `${saved()}\n\nSource: Treasury`],
    ['a byte-order mark', `\ufeff${saved()}`],
    ['Windows-1252', iconv.encode(saved(), 'cp1252')],
    ['UTF-16', iconv.encode(saved({ delimiter: '\t' }), 'utf-16le', { addBOM: true })],
  ])('gives the same table with %s', async (_, content) => {
    expect(textsOf(await read('exposures.csv', content), 'table')).toEqual([TABLE]);
  });

  it.each([
    ['Exposures, by counterparty', `Exposures, by counterparty;;\n\n${saved({ delimiter: ';' })}`],
    ['Exposures, by counterparty', `Exposures, by counterparty\n${saved({ delimiter: ';' })}`],
    ['Report date: 2024-03-31', `Report date:,2024-03-31\n${saved()}`],
  ])('puts "%s" above the table', async (title, content) => {
    expect((await read('a.csv', content)).excerpts).toMatchObject([{ text: `${title}\n${TABLE}`, heading_lines: 2 }]);
  });

  it.each([
    [',', 'hosting; backup'],
    [',', 'hosting; backup; support; cards'],
    [';', 'hosting, backup, support, cards'],
    ['\t', '1,5; 2,5'],
  ])('splits at %j and not inside "%s"', async (separator, cell) => {
    const rows = [['Supplier', 'Country', 'Services'], ...upTo(6).map((index) => [`Alder ${index}`, 'NL', cell])];
    const [file, table] = [separator, ' | '].map((bar) => rows.map((cells) => cells.join(bar)).join('\n'));
    expect(await texts(file!)).toEqual([table]);
  });

  it('finds the separator of awkward files, whose titles, names and figures hold the others', async () => {
    const misread = (await awkwardCsvs(1000, 201)).filter(
      ({ text, rows }) =>
        !isDeepStrictEqual(
          parseDelimited(text).map(({ cells }) => withoutEmptyEnd(cells)),
          rows,
        ),
    );
    expect(misread).toEqual([]);
  });

  it('loses one character to a stray byte, and names its line', async () => {
    const bytes = Buffer.concat([
      Buffer.from('Name,Loss\nSociété Générale,€4\nM'),
      Buffer.of(0xfc),
      Buffer.from('ller,7'),
    ]);
    const document = await read('a.csv', bytes);
    expect(textsOf(document)).toEqual(['Name | Loss\nSociété Générale | €4\nM\ufffdller | 7']);
    expect(document.warnings).toEqual([expect.stringMatching(/^1 character could not be read, first on line 3/)]);
  });

  it('keeps the title, headings and section through a file that is read in blocks', async () => {
    const rows = upTo(70_000).map((index) => `Desk ${index} | ${index}.5 | 3`);
    const document = await read(
      'a.csv',
      `Limits\nDesk,Limit,Use\n,EUR m,%\nTrading\n${rows.join('\n').replaceAll(' | ', ',')}`,
    );
    const parts = textsOf(document).map((text) => text.split('\n'));
    expect(new Set(parts.map((lines) => lines.slice(0, 3).join('/')))).toEqual(
      new Set(['Limits/Desk | Limit EUR m | Use %/Trading']),
    );
    expect(parts.flatMap((lines) => lines.slice(3)).join()).toBe(rows.join());
    expect(document.excerpts.at(-1)?.place).toMatch(/-70004$/);
  });

  it('keeps name, columns and amount of Excel’s Windows-1252 CSV (dust 27143)', async () => {
    const document = await read('a.csv', iconv.encode('Name;Amount\r\nSociété Générale;€1.250,50\r\n', 'cp1252'));
    expect(textsOf(document)).toEqual(['Name | Amount\nSociété Générale | €1.250,50']);
    expect(document.summary).toBe('1 row, read as windows-1252');
  });

  it.each([
    ['cp1251', 'Обязательства перед банками'],
    ['cp932', '銀行からの借入金'],
    ['gbk', '中国工商银行存款'],
    ['cp1252', 'AÇÃO E OPERAÇÕES'],
  ])('reads %s', async (encoding, name) => {
    const document = await read('a.csv', iconv.encode(`Name;Amount\n${name};12\n`, encoding));
    expect(textsOf(document)).toEqual([`Name | Amount\n${name} | 12`]);
  });

  it('carries names and units on every passage, and loses no row', async () => {
    const rows = upTo(200).map((index) => [`Desk ${index}`, `${index}.5`, '3']);
    const parts = (await texts(`Desk,Limit,Use\n,EUR m,%\n${Papa.unparse(rows)}`)).map((text) => text.split('\n'));
    expect(parts.length).toBeGreaterThan(2);
    expect(new Set(parts.map((lines) => lines[0]))).toEqual(new Set(['Desk | Limit EUR m | Use %']));
    expect(parts.flatMap((lines) => lines.slice(1))).toEqual(rows.map((cells) => cells.join(' | ')));
  });

  it('spreads a label over the columns that it was merged across', async () => {
    expect(await texts('Desk,2023,,2024,\n,H1,H2,H1,H2\nRates,9,2,7,4\nCredit,5,6,3,8')).toEqual([
      'Desk | 2023 H1 | 2023 H2 | 2024 H1 | 2024 H2\nRates | 9 | 2 | 7 | 4\nCredit | 5 | 6 | 3 | 8',
    ]);
  });

  it('gives a second table its own header', async () => {
    expect(await texts('Desk,Limit\nRates,40\n\nBank,Loss\nNorth,7')).toEqual([
      'Desk | Limit\nRates | 40',
      'Bank | Loss\nNorth | 7',
    ]);
  });

  it('does not take data for a header', async () => {
    expect(await texts('Rates,40\nCredit,7')).toEqual(['Column A | Column B\nRates | 40\nCredit | 7']);
  });

  it('cuts a very wide row into groups of columns, each with its labels and the row’s name', async () => {
    const columns = upTo(300);
    const parts = await texts(
      `Bank,${columns.map((it) => `Item ${it}`).join()}\nNorth,${columns.map((it) => `${it % 7}.25`).join()}`,
    );
    const pairs = parts.flatMap((text) => {
      const [labels = [], values = []] = text.split('\n').map((line) => line.split(' | '));
      expect([labels[0], values[0]]).toEqual(['Bank', 'North']);
      return labels.map((label, index) => [label, values[index]]).slice(1);
    });
    expect(parts.length).toBeGreaterThan(1);
    expect(pairs).toEqual(columns.map((it) => [`Item ${it}`, `${it % 7}.25`]));
  });

  it('numbers rows as a spreadsheet does when a cell has several lines', async () => {
    const { excerpts } = await read('a.tsv', 'Desk\tNote\nRates\t"one\ntwo"\nCredit\tthree');
    expect(excerpts).toMatchObject([{ place: 'rows 2-3', text: 'Desk | Note\nRates | one two\nCredit | three' }]);
  });
});
