import { degrees } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { interleave, upTo } from '@shared/collections';
import { read, textsOf } from '../../support/documents';
import { drawnPdf, line, row, text, TURNED } from '../../support/drawing';

const readPages = async (...pages: string[][]) => read('report.pdf', await drawnPdf(pages));
const tablesIn = async (...pages: string[][]) => textsOf(await readPages(...pages), 'table');
const rows = (lines: string[], top = 120, place = {}) =>
  lines.flatMap((it, at) => row(it.split(';'), top + 15 * at, place));
const centred = (words: string, x: number, y: number) => text(words, x, y, { align: 'centre' });

const CHARGES = ['Item;2022;2023;2024', 'Losses;41;47;52', 'Fine;;;310', 'Write-off;95;;'];
const CHARGES_READ = CHARGES.join('\n').replaceAll(';', ' | ');
const PROSE = [
  'The group lends mostly to households, and',
  'funds itself with deposits that have stayed',
  'with it through two recessions and a merger',
  'which cost it a tenth of its branches in all.',
  'It holds bonds against sudden outflows and',
  'tests that buffer at the end of each quarter.',
];
const prose = (x: number, top = 120) => PROSE.map((it, at) => text(it, x, top + 15 * at));

describe('PDF tables', () => {
  it('keeps blank cells, with the title and unit, in any order of drawing', async () => {
    const marks = [text('Charges', 60, 85, { size: 12 }), text('In EUR m', 60, 100), ...rows(CHARGES)];
    for (const order of [marks, marks.toReversed()]) {
      expect((await readPages(order)).excerpts).toEqual([
        { place: 'page 1', page: 1, form: 'table', text: `Charges\nIn EUR m\n${CHARGES_READ}`, heading_lines: 3 },
      ]);
    }
  });

  it('reads a table that is drawn sideways, or on a page that is shown turned', async () => {
    expect(await tablesIn([TURNED.sideways, ...rows(CHARGES)])).toEqual([CHARGES_READ]);
    const turned = await drawnPdf([rows(CHARGES)], (_, page) => page.setRotation(degrees(270)));
    expect(textsOf(await read('report.pdf', turned))).toEqual([CHARGES_READ]);
  });

  it('joins signs that stand apart to their figures, and wrapped headings and labels', async () => {
    const marks = [
      ...row(['', 'Gross', 'Cover'], 110),
      ...rows(['Book;loans;ratio', 'Cards;1,200;4.5', 'Loans to small and;;', 'medium firms;(310;12.0']),
      text('$', 205, 135),
      text('%', 334, 135),
      text(')', 260.5, 165),
    ];
    expect(await tablesIn(marks)).toEqual([
      'Book | Gross loans | Cover ratio\nCards | $1,200 | 4.5%\nLoans to small and medium firms | (310) | 12.0',
    ]);
  });

  const LEAVES = rows(['Book;Lent;Lost;Staff;Desks;Sites', 'Cards;1;2;3;4;5', 'Homes;6;7;8;9;10']);
  it.each([
    [
      'lines under them',
      [text('Money', 240, 104), line(235, 108, 332, 108), text('People', 375, 104), line(370, 108, 542, 108)],
    ],
    ['being centred', [centred('Money', 285, 104), centred('People', 455, 104)]],
  ])('knows the groups of columns from %s', async (_, groups) => {
    const [header] = (await tablesIn([...groups, ...LEAVES]))[0]!.split('\n');
    expect(header).toBe('Book | Money Lent | Money Lost | People Staff | People Desks | People Sites');
  });

  it.each([
    ['left', prose(60), rows(CHARGES, 120, { x: 310, first: 420, step: 50 })],
    ['right', prose(350), rows(CHARGES, 120, { first: 180, step: 50 })],
  ])('keeps a table apart from prose on its %s, even when they are drawn in turn', async (_, words, cells) => {
    for (const marks of [[...words, ...cells], interleave([words, cells])]) {
      const document = await readPages(marks);
      expect([textsOf(document, 'table'), textsOf(document, 'prose').join('\n')]).toEqual([
        [CHARGES_READ],
        PROSE.join('\n'),
      ]);
    }
  });

  it('reads two tables side by side, and three columns of prose as prose', async () => {
    const other = rows(['Site;Staff', 'Leeds;12', 'Hull;7'], 120, { x: 400, first: 520 });
    expect(await tablesIn([...rows(CHARGES, 120, { first: 180, step: 50 }), ...other])).toEqual([
      CHARGES_READ,
      'Site | Staff\nLeeds | 12\nHull | 7',
    ]);
    expect(textsOf(await readPages([15, 210, 405].flatMap((x) => prose(x))))).toEqual([
      upTo(3)
        .flatMap(() => PROSE)
        .join('\n'),
    ]);
  });

  it('carries title, headings and section over pages, past running headers and a change of margin', async () => {
    const furniture = (page: number) => [text('Northgate plc', 60, 30), text(`Page ${page}`, 280, 815)];
    const tables = await tablesIn(
      [
        ...furniture(1),
        text('Cash flows, in EUR thousands', 60, 700),
        ...rows(['Item;2023;2024', 'Premiums;5,210;5,480', 'Financing', 'Loans;(3);(4)'], 720),
      ],
      [...furniture(2), ...rows(['Closing cash;;610'], 90, { x: 80, first: 280 })],
    );
    expect(tables[1]).toBe('Cash flows, in EUR thousands\nItem | 2023 | 2024\nFinancing\nClosing cash |  | 610');
  });

  it('lends no headings to another table, and says that it has none', async () => {
    const document = await readPages(rows(CHARGES, 700), [
      ...prose(60, 80),
      ...rows(['Leeds;1;2;3', 'Hull;9;5;6'], 200),
    ]);
    expect(document.excerpts.at(-1)).toMatchObject({
      place: 'page 2 (columns uncertain)',
      text: expect.stringMatching(/^\[The columns .* could not be recovered[^]*Column B[^]*Hull \| 9 \| 5 \| 6$/),
    });
    expect(document.warnings).toEqual([expect.stringMatching(/^The columns of a table on page 2 could not/)]);
  });

  it('brings a footnote with its row', async () => {
    const marks = [
      ...rows(CHARGES),
      text('1', 400.2, 146.5, { size: 6 }),
      text('1', 60, 197, { size: 6 }),
      text('Under appeal.', 66, 200),
    ];
    expect((await readPages(marks)).excerpts[0]).toMatchObject({
      text: `${CHARGES_READ.replace('310', '310¹')}\n¹ Under appeal.`,
      note_lines: 1,
    });
  });

  it('reads a ruled table of words whose cells wrap', async () => {
    const cells = [
      ['Supplier', 'Service', 'Exit plan'],
      ['Alder', 'Hosting of the core', 'Tested'],
      ['', 'Banking platform', ''],
      ['Birch', 'Cards', 'None'],
    ];
    const words = cells.flatMap((each, down) =>
      each.flatMap((cell, across) => (cell ? text(cell, 64 + 130 * across, 120 + 15 * down) : [])),
    );
    const rules = [109, 124, 154, 169].map((y) => line(60, y, 450, y));
    expect(await tablesIn([...words, ...rules])).toEqual([
      'Supplier | Service | Exit plan\nAlder | Hosting of the core Banking platform | Tested\nBirch | Cards | None',
    ]);
  });

  it('takes rows from the lines where every cell is boxed, with labels centred over several', async () => {
    const cells: [string, number, number][] = [
      ['Class', 0, 112],
      ['Service', 1, 112],
      ['Cost', 2, 112],
      ['Credit', 0, 150],
      ['Hosting of', 1, 132],
      ['Core systems', 1, 143],
      ['45', 2, 138],
      ['Cards', 1, 165],
      ['115', 2, 165],
      ['Rates', 0, 190],
      ['Desks', 1, 190],
    ];
    const rules = [
      ...[100, 120, 175, 200].map((y) => line(60, y, 360, y)),
      line(160, 150, 360, 150),
      ...[60, 160, 260, 360].map((x) => line(x, 100, x, 200)),
    ];
    expect(await tablesIn([...cells.map(([words, column, y]) => text(words, 64 + 100 * column, y)), ...rules])).toEqual(
      ['Class | Service | Cost\nCredit | Hosting of Core systems | 45\nCredit | Cards | 115\nRates | Desks | '],
    );
  });

  it('keeps a tick under its heading', async () => {
    const lines = ['Control;Yes;No;Later', 'Exit plan;;X;', 'Backups;X;;', 'Audit;;;X'];
    expect(await tablesIn(rows(lines))).toEqual([lines.join('\n').replaceAll(';', ' | ')]);
  });

  it('takes neither a list nor a chart’s axes for a table', async () => {
    const list = PROSE.flatMap((it, at) => [text(`(${'abcdef'[at]})`, 60, 120 + 20 * at), text(it, 90, 120 + 20 * at)]);
    const axes = rows(['Billions;Percent', '400;4.0', '300;3.0', '200;2.0', '100;1.0'], 400);
    expect(await tablesIn([...list, ...axes])).toEqual([]);
  });
});
