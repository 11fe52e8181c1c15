// A loss that only its colour tells from a gain, in every format that has colour.
import { describe, expect, it } from 'vitest';
import { makeDocx, makeXlsx, read, textsOf } from '../../support/documents';
import { drawnPdf, text } from '../../support/drawing';
import { makePptx, shapeXml } from '../../support/formats';

type Rows = string[][];
/** A cell that ends in ! is red. */
const cellsOf = (rows: Rows, cell: (words: string, isRed: boolean) => string, row: (cells: string) => string) =>
  rows.map((cells) => row(cells.map((it) => cell(it.replace('!', ''), it.endsWith('!'))).join(''))).join('');

const RED_STYLES = `<styleSheet><fonts><font/><font><color rgb="FFC00000"/></font></fonts><cellXfs><xf/><xf fontId="1"/></cellXfs></styleSheet>`;
const FORMATS: Record<string, (title: string, rows: Rows) => Uint8Array | string | Promise<Uint8Array>> = {
  'a.pdf': (title, rows) =>
    drawnPdf([
      [
        text(title, 60, 100),
        ...rows.flatMap((cells, down) =>
          cells.map((it, across) =>
            text(it.replace('!', ''), 60 + 100 * across, 120 + 15 * down, {
              paint: it.endsWith('!') ? '1 0 0 rg' : '',
            }),
          ),
        ),
      ],
    ]),
  'a.html': (title, rows) =>
    `<style>.loss{color:#c00}</style><p>${title}</p><table>${cellsOf(
      rows,
      (words, isRed) => `<td${isRed ? ' class="loss"' : ''}>${words}</td>`,
      (cells) => `<tr>${cells}</tr>`,
    )}</table>`,
  'a.docx': (title, rows) => {
    const paragraph = (words: string, isRed = false) =>
      `<w:p><w:r><w:rPr>${isRed ? '<w:color w:val="FF0000"/>' : ''}</w:rPr><w:t>${words}</w:t></w:r></w:p>`;
    const table = cellsOf(
      rows,
      (words, isRed) => `<w:tc>${paragraph(words, isRed)}</w:tc>`,
      (cells) => `<w:tr>${cells}</w:tr>`,
    );
    return makeDocx(`${paragraph(title)}<w:tbl>${table}</w:tbl>`);
  },
  'a.pptx': (title, rows) => {
    const red = '<a:solidFill><a:srgbClr val="FF0000"/></a:solidFill>';
    const table = cellsOf(
      rows,
      (words, isRed) =>
        `<a:tc><a:txBody><a:p><a:r><a:rPr>${isRed ? red : ''}</a:rPr><a:t>${words}</a:t></a:r></a:p></a:txBody></a:tc>`,
      (cells) => `<a:tr>${cells}</a:tr>`,
    );
    return makePptx([{ shapes: `${shapeXml(title)}<p:graphicFrame><a:tbl>${table}</a:tbl></p:graphicFrame>` }]);
  },
  'a.xlsx': (title, rows) => {
    const cells = rows.map((row) =>
      row.map((it) => (it.endsWith('!') ? { xml: `s="1"><v>${it.slice(0, -1)}</v>` } : it)),
    );
    return makeXlsx([{ name: 'S', rows: [[title], ...cells] }], { parts: { 'xl/styles.xml': RED_STYLES } });
  },
};

describe.each(Object.entries(FORMATS))('a red figure in %s', (name, make) => {
  const readWith = async (title: string, other = '310') => {
    const document = await read(
      name,
      await make(title, [
        ['Desk', '2024'],
        ['Rates', other],
        ['Credit', '420!'],
      ]),
    );
    return { lines: textsOf(document, 'table').join('\n').split('\n'), warnings: document.warnings };
  };

  it.each(['Results (losses in red)', 'Negative amounts are shown in red.'])(
    'is negative under "%s"',
    async (title) => {
      expect(await readWith(title)).toEqual({
        lines: [title, 'Desk | 2024', 'Rates | 310', 'Credit | -420'],
        warnings: [],
      });
    },
  );

  it.each(['Results', 'Losses above the limit are in red'])('is marked, with a warning, under "%s"', async (title) => {
    const { lines, warnings } = await readWith(title);
    expect([lines[0], lines.at(-1), warnings]).toEqual([
      expect.stringContaining('It may be negative'),
      'Credit | 420 [red]',
      [expect.stringMatching(/^Red figures with no sign may be negative/)],
    ]);
  });

  it('is left alone in a table whose negatives have a sign', async () => {
    expect(await readWith('Results', '(310)')).toMatchObject({ lines: { 3: 'Credit | 420' }, warnings: [] });
  });
});

it.each([
  ['0 "year-on-year";[Red]0 "year-on-year"', '-5 year-on-year'],
  ['0 "(est.)";[Red]0 "(est.)"', '-5 (est.)'],
  ['0 "DR";[Red]0 "CR"', '5 CR'],
])('a workbook’s format %s hides no sign', async (format, shown) => {
  const rows = [
    ['Desk', 'Result'],
    ['Credit', { value: -5, format }],
  ];
  expect(textsOf(await read('a.xlsx', makeXlsx([{ name: 'S', rows }])))[0]).toContain(`Credit | ${shown}`);
});
