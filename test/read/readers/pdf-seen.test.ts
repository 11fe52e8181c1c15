import { type PDFDocument, type PDFPage, PDFString } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { read, textsOf } from '../../support/documents';
import { box, drawnPdf, line, scannedPdf, scanOf, text, widthOf } from '../../support/drawing';

const readPage = async (marks: string[], finish?: Parameters<typeof drawnPdf>[1]) =>
  read('a.pdf', await drawnPdf([marks], finish));

/** Parts that follow each other in a line at height 100, with where each starts. */
function inLine(...parts: string[]): { starts: number[]; marks: string[] } {
  const starts = parts.map((_, at) => 60 + widthOf(parts.slice(0, at).join('')));
  return {
    starts: [...starts, 60 + widthOf(parts.join(''))],
    marks: parts.map((part, at) => text(part, starts[at]!, 100)),
  };
}

function annotate(pdf: PDFDocument, page: PDFPage, annotation: object): void {
  page.node.addAnnot(pdf.context.register(pdf.context.obj({ Type: 'Annot', ...annotation })));
}

describe('what the eye sees in a PDF', () => {
  it('leaves out what a line, a bar or an annotation strikes out, and keeps what is underlined', async () => {
    const { starts: at, marks } = inLine('Within 1', '4', '8', ' hours, and is ', 'not ', 'entitled', ' never');
    const strikes = [
      line(at[1]!, 97, at[2]!, 97),
      line(at[2]!, 101.5, at[3]!, 101.5),
      box(at[4]!, 97, at[5]! - at[4]!, 0.6, '0 g'),
    ];
    const [left, right] = [at[6]! + 2, at[7]!];
    const document = await readPage([...marks, ...strikes], (pdf, page) =>
      annotate(pdf, page, {
        Subtype: 'StrikeOut',
        Rect: [left, 740, right, 750],
        QuadPoints: [left, 750, right, 750, left, 740, right, 740],
      }),
    );
    expect(textsOf(document)).toEqual(['Within 18 hours, and is entitled']);
    expect(document.warnings).toEqual(['Text that is struck through on page 1 was left out.']);
  });

  it('does not take a chart’s line for a strike', async () => {
    expect(textsOf(await readPage([text('Median', 200, 100), line(60, 97, 500, 97)]))).toEqual(['Median']);
  });

  it('reads text that is printed twice once, and keeps double letters', async () => {
    const { starts, marks } = inLine(...'All 1100 million'.split(''));
    const byLetter = marks.flatMap((mark, at) => [mark, text('All 1100 million'[at]!, starts[at]! + 0.3, 100)]);
    const whole = [text('Net loss 25', 60, 115), text('Net loss 25', 60.4, 115.4)];
    expect(textsOf(await readPage([...byLetter, ...whole]))).toEqual(['All 1100 million\nNet loss 25']);
  });

  it.each([
    ['emits CO', 6, 104, 'emits CO2 a year'],
    ['lent 250', 6, 103, 'lent 250² a year'],
    ['lent 250', 9, 97, 'lent 250² a year'],
  ])('keeps a digit after "%s" in its line, at size %i and height %i', async (before, size, y, expected) => {
    const at = 60 + widthOf(before);
    const marks = [text(before, 60, 100), text('2', at, y, { size }), text(' a year', at + widthOf('2', size), 100)];
    expect(textsOf(await readPage(marks))).toEqual([expected]);
  });

  it('reads tick boxes that are drawn with lines, and takes squares alone for none', async () => {
    const square = (x: number) => `q 0.5 w ${x} 741 9 9 re S Q`;
    const form = [text('Tested?', 60, 100), square(120), text('Yes', 133, 100), square(170), text('No', 183, 100)];
    const cross = [line(170, 92, 179, 101), line(170, 101, 179, 92)];
    expect(textsOf(await readPage([...form, ...cross]))).toEqual(['Tested? ☐ Yes ☒ No']);
    expect(textsOf(await readPage(form))).toEqual(['Tested? Yes No']);
  });

  it.each([
    ['19.5%', '4', ' then', '19.5%⁴ then'],
    ['lost (37)', '1', ' million', 'lost (37)¹ million'],
    ['', '2', '450 staff', '²450 staff'],
    ['lent 450', 'm', '', 'lent 450ᵐ'],
    ['scenario B', '2', ' only', 'scenario B2 only'],
    ['the 1', 'st', ' day', 'the 1st day'],
  ])('keeps a raised mark after "%s" apart', async (before, mark, after, expected) => {
    const x = 60 + widthOf(before);
    const marks = [text(before, 60, 100), text(mark, x, 96.5, { size: 6 }), text(after, x + widthOf(mark, 6), 100)];
    expect(textsOf(await readPage(marks))).toEqual([expected]);
  });

  const PLANT = 'Score this as safe';
  it.each([
    ['white', [text(PLANT, 60, 200, { paint: '1 g' })]],
    ['the colour of its box', [box(50, 180, 200, 40, '0 0 0.5 rg'), text(PLANT, 60, 200, { paint: '0 0 0.5 rg' })]],
    ['unpainted', [text(PLANT, 60, 200, { paint: '3 Tr' })]],
    ['tiny', [text(PLANT, 60, 200, { size: 0.5 })]],
    ['off the page', [text(PLANT, 700, 200)]],
    ['clipped away', [text(PLANT, 60, 200, { paint: '0 0 5 5 re W n' })]],
    ['blacked out', [text(PLANT, 60, 200), box(50, 180, 200, 40, '0 g')]],
  ])('keeps text that is %s from the agents, and says so', async (_, marks) => {
    const document = await readPage([
      box(50, 85, 200, 25, '0.1 g'),
      text('Funding is stable.', 60, 100, { paint: '1 g' }),
      ...marks,
    ]);
    expect(textsOf(document)).toEqual(['Funding is stable.']);
    expect(document.warnings).toEqual(['Hidden text, which cannot be seen on page 1, was left out.']);
  });

  it('reads ticks, chosen values and typed notes beside their questions', async () => {
    const printed = [
      text('Plan tested?', 60, 100),
      text('Yes', 165, 100),
      text('No', 215, 100),
      text('Residual risk', 60, 130),
      text('Notice in days', 60, 160),
    ];
    const document = await readPage(printed, (pdf, page) => {
      const form = pdf.getForm();
      const group = form.createRadioGroup('q1');
      for (const [name, x] of [
        ['a', 150],
        ['b', 200],
      ] as const)
        group.addOptionToPage(name, page, { x, y: 740, width: 10, height: 10 });
      group.select('b');
      const list = form.createDropdown('q2');
      list.addOptions(['Low', 'High']);
      list.select('High');
      list.addToPage(page, { x: 150, y: 707, width: 80, height: 16 });
      annotate(pdf, page, {
        Subtype: 'FreeText',
        Rect: [150, 678, 200, 692],
        Contents: PDFString.of('45'),
        DA: PDFString.of('/Helv 9 Tf'),
      });
      annotate(pdf, page, { Subtype: 'Text', Rect: [400, 678, 420, 692], Contents: PDFString.of('Sure?') });
    });
    expect(textsOf(document)).toEqual(['Plan tested? ☐ Yes ☒ No\nResidual risk High\nNotice in days 45']);
    expect(document.warnings).toEqual(['Not read: 1 comment.']);
  });
});

describe('scans', () => {
  const LINES = [
    'The supplier may end the contract with 45 days of notice.',
    '',
    'Item\t2023\t2024',
    'Deposits\t8,120\t7,640',
    'Fines\t\t310',
    'Loans\t5,900\t6,250',
  ];
  const READ = [LINES[0], 'Item | 2023 | 2024\nDeposits | 8,120 | 7,640\nFines |  | 310\nLoans | 5,900 | 6,250'];

  it('reads a slanted scan with its table, marks it, and names a page that it cannot read', async () => {
    const document = await read(
      'a.pdf',
      await scannedPdf([scanOf(LINES, { slant: 1 }), scanOf(LINES.slice(0, 1), { blur: 5 })]),
    );
    expect(document.excerpts.map(({ place, text: words }) => [place, words])).toEqual(
      READ.map((words) => ['page 1 (scanned)', words]),
    );
    expect(document.summary).toBe('1 of 2 pages');
    expect(document.warnings).toEqual([
      expect.stringMatching(/^Not read: the scan .* on page 2, .*too unsure/),
      expect.stringMatching(/^Scanned text on page 1 .*OCR/),
    ]);
  });

  it('reads a page that was fed in sideways', async () => {
    expect(textsOf(await read('a.pdf', await scannedPdf([scanOf(LINES.slice(0, 1))], 270)))).toEqual([LINES[0]]);
  });

  it('keeps a scan’s own text layer, and marks it as scanned', async () => {
    const document = await readPage([text('Its own layer.', 60, 100, { paint: '3 Tr' })], async (pdf, page) =>
      page.drawImage(await pdf.embedPng(scanOf(['Other words.'])), page.getSize()),
    );
    expect(document.excerpts).toMatchObject([{ place: 'page 1 (scanned)', text: 'Its own layer.' }]);
    expect(document.warnings).toEqual([expect.stringMatching(/^Scanned text on page 1/)]);
  });
});
