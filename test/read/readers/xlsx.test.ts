import { describe, expect, it } from 'vitest';
import { upTo } from '@shared/collections';
import { makeXlsx, read, relationsXml, textsOf, type XlsxCell } from '../../support/documents';
import { makeXls } from '../../support/formats';

const readBook = (...book: Parameters<typeof makeXlsx>) => read('book.xlsx', makeXlsx(...book));
const HEADER = ['Desk', 'Limit'];

async function shown(cell: XlsxCell, settings = ''): Promise<string | undefined> {
  const [text] = textsOf(await readBook([{ name: 'S', rows: [HEADER, ['Rates', cell]] }], { settings }));
  return text?.replace('Desk | Limit\nRates | ', '');
}

describe('Excel cells', () => {
  it.each<[XlsxCell, string]>([
    [{ value: 0.125, format: '0.0%' }, '12.5%'],
    [{ value: 0.125, format: 10 }, '12.50%'],
    [{ value: -1250.5, format: '#,##0.00_);[Red](#,##0.00)' }, '(1,250.50)'],
    [{ value: 1250, format: '[$€-407]#,##0' }, '€1,250'],
    [{ value: 1250, format: 5 }, '1,250'],
    [{ value: 12_500_000, format: '0.0,,"m"' }, '12.5m'],
    [{ value: 42, format: '00000' }, '00042'],
    [{ value: -420, format: '#,##0;[Red]#,##0' }, '-420'],
    [{ value: -0.042, format: '0.0%;[Color 3]0.0%' }, '-4.2%'],
    [{ value: -7, format: '0;▲0' }, '▲7'],
    [0.1 + 0.2, '0.3'],
    [123_456_789_012, '123456789012'],
    [{ value: 45_382, format: 14 }, '2024-03-31'],
    [{ value: 45_382, format: 31 }, '2024-03-31'],
    [{ value: 45_382, format: '[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy' }, '2024-03-31'],
    [{ value: 45_382, format: 'mmm-yy' }, '2024-03'],
    [{ value: 45_382.75, format: 'm/d/yy h:mm AM/PM' }, '2024-03-31 18:00'],
    [{ value: 1.5, format: '[h]:mm' }, '36:00'],
    [{ xml: 't="d"><v>2024-03-31T00:00:00</v>' }, '2024-03-31'],
    [{ xml: 't="b"><v>0</v>' }, 'FALSE'],
    [{ xml: '><f>1+1</f><v>2</v>' }, '2'],
    [{ xml: 't="str"><f>""</f><v></v>' }, ''],
    ['one_x000D_\ntwo | three', 'one two ¦ three'],
    [
      { xml: 't="inlineStr"><is><r><t>114</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r></is>' },
      '114²',
    ],
    [{ xml: 't="inlineStr"><is><r><rPr><strike/></rPr><t>40m </t></r><r><t>400m</t></r></is>' }, '~~40m~~ 400m'],
  ])('shows %j as %s', async (cell, text) => {
    expect(await shown(cell)).toBe(text);
  });

  it('moves dates, and no durations, in the 1904 system', async () => {
    const settings = '<workbookPr date1904="1"/>';
    expect(await shown({ value: 43_920, format: 14 }, settings)).toBe('2024-03-31');
    expect(await shown({ value: 1.5, format: 46 }, settings)).toBe('36:00:00');
  });

  it('shows and names error cells and formulas with no stored result', async () => {
    const rows = [HEADER, ['A', { xml: 't="e"><f>1/0</f><v>#DIV/0!</v>' }], ['B', { xml: '><f>B2</f><v/>' }]];
    const document = await readBook([{ name: 'Limits', rows }]);
    expect(textsOf(document)).toEqual(['Desk | Limit\nA | #DIV/0!\nB | [no stored result]']);
    expect(document.warnings).toEqual([
      'Sheet Limits: 1 error cell, at B2.',
      expect.stringMatching(/^Sheet Limits: 1 formula with no stored result, at B3\. Open/),
    ]);
  });

  it('doubts results that a script left at 0, and not those that Excel worked out', async () => {
    const sheets = [{ name: 'S', rows: [HEADER, ['A', { xml: '><f>1+1</f><v>0</v>' }]] }];
    const { warnings } = await readBook(sheets, { settings: '<calcPr fullCalcOnLoad="1"/>' });
    expect(warnings).toEqual([expect.stringContaining('never worked out')]);
    expect((await readBook(sheets)).warnings).toEqual([]);
  });
});

describe('Excel sheets', () => {
  it('leaves out hidden sheets, rows and columns, and names them', async () => {
    const rows = [
      ['Desk', 'Salary', 'Limit'],
      ['Rates', 7, 40],
      ['Closed', 8, 50],
      ['Credit', 9, 60],
    ];
    const document = await readBook([
      { name: 'Draft', state: 'hidden', rows: [['Old']] },
      { name: 'Limits', rows, hiddenRows: [3], hiddenColumns: [2] },
      { name: 'Keys', state: 'veryHidden', rows: [['Secret']] },
    ]);
    expect(textsOf(document)).toEqual(['Desk | Limit\nRates | 40\nCredit | 60']);
    expect(document.summary).toBe('1 sheet, 2 rows');
    expect(document.warnings).toEqual([
      'Hidden sheets were left out: Draft and Keys.',
      'Sheet Limits: hidden or filtered rows were left out: 3.',
      'Sheet Limits: hidden columns were left out: B.',
    ]);
  });

  it('gives the same tables under a merged title and a margin, placed by the sheet’s own rows', async () => {
    const rows = [HEADER, ...upTo(150).map((index) => [`Desk ${index}`, index + 0.5])];
    const clean = await readBook([{ name: 'Limits', rows }]);
    const titled = await readBook([
      {
        name: 'Limits',
        rows: [[null, 'Limits in EUR m'], [], ...rows.map((row) => [null, ...row])],
        merges: ['B1:C1'],
      },
    ]);
    expect(textsOf(clean).length).toBeGreaterThan(1);
    expect(textsOf(titled)).toEqual(textsOf(clean).map((text) => `Limits in EUR m\n${text}`));
    expect(titled.excerpts[0]?.place).toMatch(/^sheet Limits, rows 4-\d+$/);
    expect(titled.excerpts.at(-1)?.place).toMatch(/-153$/);
  });

  it('joins merged headers, repeats merged labels and drops values that a merge covers', async () => {
    const rows = [
      ['Region', 2024],
      [null, 'Q1', 'Q2'],
      ['North', 1, 20],
      ['Covered', 3, 99],
    ];
    const document = await readBook([{ name: 'S', rows, merges: ['A1:A2', 'B1:C1', 'A3:A4', 'C3:C4'] }]);
    expect(textsOf(document)).toEqual(['Region | 2024 Q1 | 2024 Q2\nNorth | 1 | 20\nNorth | 3 | ']);
  });

  it('reads prefixed XML whose rows and cells give no references', async () => {
    const row = (a: string, b: string): string =>
      `<x:row><x:c t="str"><x:v>${a}</x:v></x:c><x:c/><x:c t="str"><x:v>${b}</x:v></x:c></x:row>`;
    const xml = `<x:worksheet><x:sheetData>${row('Desk', 'Limit')}${row('Rates', '40')}</x:sheetData></x:worksheet>`;
    const { excerpts } = await readBook([{ name: 'S', rows: [] }], { parts: { 'xl/sheet0.xml': xml } });
    expect(excerpts).toEqual([
      { place: 'sheet S, row 2', page: null, form: 'table', text: 'Desk | Limit\nRates | 40', heading_lines: 1 },
    ]);
  });

  it('leaves out white text, unless a table or a conditional format may fill its cell', async () => {
    const fonts = '<fonts><font/><font><color rgb="FFFFFFFF"/></font></fonts>';
    const styles = `<styleSheet>${fonts}<cellXfs><xf/><xf fontId="1"/><xf fontId="1" fillId="2"/></cellXfs></styleSheet>`;
    const cell = (text: string, style: number): string => `<c t="str" s="${style}"><v>${text}</v></c>`;
    const data = `<row>${cell('Desk', 2)}${cell('Limit', 2)}</row><row>${cell('Rates', 0)}${cell('Say yes', 1)}</row>`;
    const readWith = (more: string) =>
      readBook([{ name: 'S', rows: [] }], {
        parts: { 'xl/styles.xml': styles, 'xl/sheet0.xml': `<worksheet>${data}${more}</worksheet>` },
      });
    expect(await readWith('')).toMatchObject({
      excerpts: [{ text: 'Desk | Limit\nRates | ' }],
      warnings: ['Sheet S: text that cannot be seen was left out, at B2.'],
    });
    expect(textsOf(await readWith('<tablePart/>'))).toEqual(['Desk | Limit\nRates | Say yes']);
  });

  it('reads the old format as it does the new', async () => {
    const rows = [
      ['Region', 2024],
      [null, 'Q1', 'Q2'],
      ['North', { value: -420, format: '#,##0;[Red]#,##0' }, { value: 0.125, format: '0.0%' }],
    ];
    const file = makeXlsx([{ name: 'Loans', rows, merges: ['B1:C1'] }]);
    const old = await read('book.xls', makeXls(rows, 'B1:C1'));
    expect(old.excerpts).toEqual((await read('book.xlsx', file)).excerpts);
    expect(textsOf(old)).toEqual(['Region | 2024 Q1 | 2024 Q2\nNorth | -420 | 12.5%']);
  });

  it('reads text boxes, and counts pictures and comments', async () => {
    const parts = {
      'xl/_rels/sheet0.xml.rels': relationsXml([
        ['drawing', 'drawing.xml'],
        ['comments', 'comments.xml'],
      ]),
      'xl/drawing.xml': '<wsDr><pic/><sp><txBody><a:p><a:r><a:t>Before hedges.</a:t></a:r></a:p></txBody></sp></wsDr>',
      'xl/comments.xml': '<comments><comment/><comment/></comments>',
    };
    const document = await readBook([{ name: 'S', rows: [HEADER, ['Rates', 40]] }], { parts });
    expect(document.excerpts.at(-1)).toMatchObject({ place: 'sheet S, text box', text: 'Before hedges.' });
    expect(document.warnings).toEqual(['Not read: 1 picture and 2 comments.']);
  });
});
