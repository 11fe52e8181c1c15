import { degrees } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { interleave, upTo } from '@shared/collections';
import { read, textsOf } from '../../support/documents';
import { drawnPdf, inBold, line, row, text, TURNED } from '../../support/drawing';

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

  it('keeps the first lines of a tall cell out of its heading, and a bold label out of its row', async () => {
    const remark = ['Terms were extended and the', 'average interest rate was cut', 'from 22.6% to 3.5%'];
    const marks = [
      ...row(['Change', 'Cost', 'Share'], 120),
      text('Effect of the change', 380, 120),
      ...[125, 172].map((y) => line(60, y, 520, y)),
      ...inBold(text('Cards', 60, 136)),
      ...remark.map((it, at) => text(it, 370, 146 + 10 * at)),
      ...row(['Longer terms', '$163', '0.09%'], 166, { x: 66 }),
      ...row(['Total', '$163'], 183),
    ];
    expect((await tablesIn(marks))[0]!.split('\n').slice(0, 3)).toEqual([
      'Change | Cost | Share | Effect of the change',
      'Cards',
      `Longer terms | $163 | 0.09% | ${remark.join(' ')}`,
    ]);
  });

  it('tells closely set labels from wrapped names by their type and indent', async () => {
    const set = (lines: string[], top: number) => rows(lines, top, { x: 68 });
    const marks = [
      ...rows(['Bonds;2024;2023']),
      ...inBold(text('Held to maturity', 60, 135)),
      text('Mortgage bonds', 60, 147),
      ...set(['Cost;14;16', 'Value;13;15'], 159),
      text('Treasuries', 60, 185),
      ...set(['Cost;70;60', 'Value;68;57'], 200),
    ];
    expect((await tablesIn(marks))[0]!.split('\n').slice(1)).toEqual([
      'Held to maturity › Mortgage bonds',
      'Cost | 14 | 16',
      'Value | 13 | 15',
      'Held to maturity › Treasuries',
      'Cost | 70 | 60',
      'Value | 68 | 57',
    ]);
  });

  it.each([
    ['its bold total', [...inBold(...row(['Total lent', '35', '30'], 180)), ...row(['Staff', '9', '8'], 195)]],
    ['a bold row after a gap', [...row(['Boats', '1', '2'], 180), ...inBold(...row(['Staff', '9', '8'], 210))]],
  ])('ends a section with %s', async (_, last) => {
    const marks = [
      ...rows(['Item;2024;2023', '', 'Cards;10;12', 'Homes;25;18']),
      ...inBold(text('By product', 60, 135)),
      ...last,
    ];
    expect((await tablesIn(marks))[0]).toMatch(/\nBy product\nCards .*\nHomes .*\n.+\n\nStaff \| 9 \| 8$/);
  });

  it('names a bold row that is the sum of the rows under it as their group', async () => {
    const marks = [
      ...rows(['Branch;Lent', '', 'Fen;943', 'Gar;57', '', 'Ash;20', 'Elm;30']),
      ...inBold(...row(['In default', '1,000'], 135), ...row(['Performing', '50'], 180)),
    ];
    expect((await tablesIn(marks))[0]).toContain('In default\nFen | 943\nGar | 57\n\nPerforming | 50\nPerforming\nAsh');
  });

  it('gives the whole title of a page to the tables that stand side by side under it', async () => {
    const title = [
      'Table 4. Projected capital, losses, revenues and net income of the bank over nine quarters and',
      'before taxes',
      'Severe scenario',
    ];
    const marks = [
      ...title.map((it, at) => text(it, 60, 60 + 12 * at)),
      ...rows(CHARGES, 120, { first: 180, step: 50 }),
      ...rows(['Site;Staff', 'Leeds;12', 'Hull;7'], 120, { x: 400, first: 520 }),
    ];
    const start = `${title[0]} before taxes\nSevere scenario\n`;
    expect(await tablesIn(marks)).toEqual([start + CHARGES_READ, `${start}Site | Staff\nLeeds | 12\nHull | 7`]);
  });

  it('keeps a last column of dates with its rows, and the lines of a cell together', async () => {
    const entries = ['10.1', '10.2', '10.3', '10.4'].flatMap((number, at) => [
      text(number, 60, 140 + 40 * at),
      text('Loan agreement between the bank and', 110, 140 + 40 * at),
      text('its lenders, as it was amended by the', 110, 151 + 40 * at),
      text('Board of Directors', 110, 162 + 40 * at),
      text(`${at + 5}00`, 330, 140 + 40 * at),
      text(`August ${at + 1}, 2016`, 400, 140 + 40 * at),
    ]);
    const headings = Object.entries({ Number: 60, Contract: 110, Sum: 330, Signed: 400 }).map(([it, x]) =>
      text(it, x, 120),
    );
    const lines = (await tablesIn([...headings, ...entries])).join('\n').split('\n');
    expect([lines.length, lines[0], lines[4]]).toEqual([
      5,
      'Number | Contract | Sum | Signed',
      '10.4 | Loan agreement between the bank and its lenders, as it was amended by the Board of Directors | 800 | August 4, 2016',
    ]);
  });

  it('takes a title in capitals for no heading, and a sentence that announces a table for no row', async () => {
    const marks = [
      centred('SUMMARY OF PAY', 265, 105),
      ...rows(['Name;Salary;Bonus;Shares;Total', 'Chair;90;7;3;100', 'Clerk;40;1;;41']),
      text('The payments that fall due in later years are as follows:', 60, 170),
      ...rows(['Year;;;;Amount', 'First;;;;222', 'Later;;;;234'], 190),
    ];
    expect((await tablesIn(marks)).map((it) => it.split('\n').slice(0, 2))).toEqual([
      ['SUMMARY OF PAY', 'Name | Salary | Bonus | Shares | Total'],
      ['The payments that fall due in later years are as follows:', 'Year | Amount'],
    ]);
  });
});

describe('what only looks like a table', () => {
  const BOXES = [
    '$588 billion;Credit provided in all',
    '$57 billion;Credit for households',
    '$9 billion;Credit for small firms',
    '$232 billion;Credit for large firms',
  ];
  const sides = [0, 1].map((side) => BOXES.map((it, at) => text(it.split(';')[side]!, 64 + 100 * side, 120 + 30 * at)));
  const frame = [
    ...upTo(5).map((at) => line(60, 102 + 30 * at, 360, 102 + 30 * at)),
    ...[60, 160, 360].map((x) => line(x, 102, x, 222)),
  ];

  it('reads boxes of statements as prose', async () => {
    const document = await readPages([...interleave(sides), ...frame]);
    expect(document.excerpts).toMatchObject([{ form: 'prose', text: BOXES.join('\n').replaceAll(';', ' ') }]);
  });

  it('warns of such boxes where the order of the file would part them', async () => {
    const document = await readPages([...sides.flat().toReversed(), ...frame]);
    expect(document.excerpts).toMatchObject([{ place: 'page 1 (columns uncertain)' }]);
  });

  it('takes the caption of one tile for no heading of the next', async () => {
    const tiles = (y: number, figures: string[], captions: string[]) =>
      figures.flatMap((it, at) => [
        text(it, 60 + 160 * at, y, { size: 20 }),
        text(captions[at]!, 60 + 160 * at, y + 14),
      ]);
    const { excerpts } = await readPages([
      ...tiles(120, ['EUR 4 billion', 'EUR 2 billion', 'EUR 1 billion'], ['Loans', 'Deposits', 'Bonds']),
      ...tiles(165, ['61%', '2.4%', '9.8%'], ['Cost', 'Defaults', 'Return']),
    ]);
    expect(excerpts.filter(({ form, place }) => form === 'table' && !place.includes('uncertain'))).toEqual([]);
  });

  it('takes the axes of a chart for no table, even with a legend between them', async () => {
    const axes = rows(['2.5;20', '2.0;16', '1.5;12', '1.0;8', '0.5;4', '0.0;0'], 120, { first: 480 });
    const legend = ['Change in the share (left axis)', 'Default rate (right axis)', 'Both by rating'];
    expect(await tablesIn([...axes, ...legend.map((it, at) => text(it, 120, 135 + 15 * at))])).toEqual([]);
  });

  it('warns where the lines of a cell could not be told from rows', async () => {
    const cells = [
      ['Standard', 'Summary', 'Effect'],
      ['Equity Method', 'Lets a firm choose the method for more of', 'The firm is still weighing what it may mean for'],
      ['Tax Credits', 'its investments than before', 'its statements'],
    ];
    const marks = cells.flatMap((each, down) =>
      each.map((it, across) => text(it, [60, 150, 350][across]!, 120 + 12 * down)),
    );
    expect((await readPages(marks)).warnings).toEqual([expect.stringMatching(/^The columns of a table on page 1/)]);
  });
});
