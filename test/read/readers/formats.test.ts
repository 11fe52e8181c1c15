import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { upTo } from '@shared/collections';
import { makePdf, read, textsOf } from '../../support/documents';
import { makeEml, makeMsg, makePptx, shapeXml } from '../../support/formats';

const tr = (...cells: string[]): string =>
  `<tr>${cells.map((it) => (it.startsWith('<td') ? it : `<td>${it}</td>`)).join('')}</tr>`;
const wide = (text: string, columns = 2): string => `<td colspan="${columns}">${text}</td>`;
const page = (body: string) => read('page.html', `<!doctype html><html><body>${body}</body></html>`);

describe('HTML', () => {
  it('joins a filing’s signs to their figures, drops its spacers, and brings title, unit and footnote', async () => {
    const table = [
      tr('', '&nbsp;', wide('December 31,', 6), ''),
      tr('', '', wide('2021'), '', '', wide('2020'), ''),
      tr('Cash<sup>(1)</sup>', '', '$', '<ix:nonFraction>16,058</ix:nonFraction>', '', '', '$', '5,993', ''),
      tr('Loss', '', wide('(147'), ')', '', '', '—', ''),
      tr('Margin', '', '', '4.2', '%', '', '', '(1.5', ')%'),
    ];
    const document = await page(
      `<div style="display:none"><ix:header>0001 us-gaap</ix:header></div><p><b>Item 8. Statements</b></p>
      <p style="font-weight:bold">Balance sheet</p><p>(in thousands)</p><table>${table.join('')}</table>
      <table>${tr('(1)', 'Includes restricted cash.')}</table>`,
    );
    expect(document.excerpts[0]).toEqual({
      place: 'Item 8. Statements › Balance sheet, table 1, rows 3-5',
      page: null,
      form: 'table',
      text: `Item 8. Statements\nBalance sheet\n(in thousands)\n | December 31, 2021 | December 31, 2020\nCash(¹) | $16,058 | $5,993\nLoss | (147) | —\nMargin | 4.2% | (1.5)%\n(1) Includes restricted cash.`,
      heading_lines: 4,
      note_lines: 1,
    });
    expect(document.warnings).toEqual([]);
  });

  it('gives a table’s second page the headings of its first', async () => {
    const first = `<p>Cash flows</p><table>${tr('Item', '2023', '2024')}${tr('Premiums', '5', '6')}</table>`;
    const second = `<p>12</p><hr><table>${tr('Tax', '(1)', '(3)')}${tr('Cash', '9', '7')}</table>`;
    expect(textsOf(await page(first + second), 'table')[1]).toBe(
      'Cash flows\nItem | 2023 | 2024\nTax | (1) | (3)\nCash | 9 | 7',
    );
  });

  it.each([
    '<span hidden>X</span>',
    '<span class="a gone">X</span>',
    '<span style="DISPLAY: none !important">X</span>',
    '<span style="font-size:0">X</span>',
    '<font color="white">X</font>',
    '<span style="background:#036"><i style="color:rgb(0, 51, 102)">X</i></span>',
    '<span style="position:absolute;left:-9999px">X</span>',
  ])('keeps %s from the agents, and says so', async (unseen) => {
    const style = '<style>.gone { display: none } @media print { p { display: none } }</style>';
    const document = await page(
      `${style}<p>Stable${unseen} <span style="background:black;color:#fff">funding</span>.</p>`,
    );
    expect([textsOf(document), document.warnings]).toEqual([['Stable funding.'], ['Hidden text was left out.']]);
  });

  it('runs nothing, reads ticks and leaves out struck text', async () => {
    const document = await page(
      `<script>document.write('X')</script><img src="logo.png"><ol start="4"><li><p>Within <del>4</del>8 hours</p></ol>
      <p>Tested? <input type="checkbox"> Yes <input type="radio" checked> No <select><option>Low<option selected>High</select>`,
    );
    expect(textsOf(document)).toEqual(['4. Within 8 hours\n\nTested? ☐ Yes ☒ No High']);
    expect(document.warnings).toEqual(['Text that is struck through was left out.', 'Not read: 1 picture.']);
  });

  it('takes the encoding that a page declares, and a web page that is called .xls', async () => {
    const html = `<html><meta charset="windows-1250"><table>${tr('Bank', 'Loss')}${tr('Łódź', '7')}</table>`;
    expect(textsOf(await read('export.xls', iconv.encode(html, 'cp1250')))).toEqual(['Bank | Loss\nŁódź | 7']);
  });
});

it('reads a message that was saved as UTF-16, or with old Mac line ends', async () => {
  const message = makeEml('We end the contract.');
  for (const saved of [iconv.encode(message, 'utf-16le', { addBOM: true }), message.replaceAll('\n', '')])
    expect(await read('a.eml', saved)).toEqual(await read('a.eml', message));
});

describe('PowerPoint', () => {
  it('reads slides in their order, with tables and notes, and names what is hidden', async () => {
    const cell = (text: string, merge = '') =>
      `<a:tc ${merge}><a:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></a:txBody></a:tc>`;
    const rows = [
      cell('Desk', 'rowSpan="2"') + cell('2024', 'gridSpan="2"') + cell('', 'hMerge="1"'),
      cell('', 'vMerge="1"') + cell('Q1') + cell('Q2'),
      cell('Rates') + cell('') + cell('40'),
    ];
    const table = `<p:graphicFrame><p:xfrm><a:off x="0" y="500"/></p:xfrm><a:tbl>${rows.map((it) => `<a:tr>${it}</a:tr>`).join('')}</a:tbl></p:graphicFrame>`;
    const struck =
      '<a:r><a:t>Within </a:t></a:r><a:r><a:rPr strike="sngStrike"/><a:t>4</a:t></a:r><a:r><a:t>8 hours</a:t></a:r>';
    const document = await read(
      'deck.pptx',
      makePptx([
        {
          shapes: table + shapeXml('EUR m', { y: 400 }) + shapeXml('Limits', { role: 'title' }),
          notes: 'Before hedges.',
        },
        { shapes: shapeXml('Draft'), hidden: true },
        { shapes: shapeXml(struck) + shapeXml('Say yes', { x: 2000 }) },
      ]),
    );
    expect(document.excerpts.map(({ place, text }) => [place, text])).toEqual([
      ['slide 1, table 1, row 3', 'Limits\nEUR m\nDesk | 2024 Q1 | 2024 Q2\nRates |  | 40'],
      ['slide 1, notes', 'Before hedges.'],
      ['slide 3', 'Within 8 hours'],
    ]);
    expect(document.warnings).toEqual([
      'Hidden slides were left out: 2.',
      'Text that is struck through was left out.',
      'Hidden text was left out.',
    ]);
  });
});

describe.each([
  ['notice.eml', makeEml],
  ['notice.msg', makeMsg],
])('%s', (name, make) => {
  const HEAD = 'From: Desk <desk@example.org>\nTo: risk@example.org\nSubject: Notice – hosting';

  it('gives sender, subject, text and attachments, and names one that cannot be read', async () => {
    const files = {
      'terms.pdf': await makePdf(['The fee is €40m.']),
      'tool.exe': 'MZ',
      'fees.csv': 'Year,Fee\nFirst,40',
    };
    const document = await read(name, make('We end the contract in 45 days.', files));
    expect(document.excerpts.map(({ place, text }) => [place, text])).toEqual([
      ['message', `${HEAD}\n\nWe end the contract in 45 days.`],
      ['attachment terms.pdf, page 1', 'The fee is €40m.'],
      ['attachment fees.csv, row 2', 'Year | Fee\nFirst | 40'],
    ]);
    expect(document.summary).toBe('1 message, 2 of 3 attachments');
    expect(document.warnings).toEqual([expect.stringMatching(/^Attachment tool.exe was not read/)]);
  });

  it('reads a table inside the frames of an HTML message', async () => {
    const html = `<table>${tr(`<p>Fees in €</p><table>${tr('Year', 'Fee')}${tr('First', '40')}</table>`, '<p>Regards</p>')}</table>`;
    expect(textsOf(await read(name, make(html)), 'table')).toEqual([
      expect.stringMatching(/Fees in €\nYear \| Fee\nFirst \| 40$/),
    ]);
  });

  it('stops at messages nested past the limit, and says so', async () => {
    const nested = upTo(7).reduce<Uint8Array | string>(
      (inner, depth) => make(`Level ${7 - depth}.`, { [name]: inner }),
      'x',
    );
    const document = await read(name, nested);
    expect(textsOf(document).map((text) => text.slice(-2))).toEqual(['1.', '2.', '3.', '4.', '5.', '6.']);
    expect(document.warnings).toEqual([expect.stringContaining('inside more than 5 other messages')]);
  });
});
