import { describe, expect, it } from 'vitest';
import { read, textsOf } from '../../support/documents';
import { box, drawnPdf, line, row, text, widthOf } from '../../support/drawing';

const SENTENCE = 'Margins will fall next year.';
const words = text(SENTENCE, 60, 100);
const strike = line(60, 97, 60 + widthOf(SENTENCE), 97);
const readMarks = async (...marks: string[]) => read('a.pdf', await drawnPdf([[text('Outlook', 60, 60), ...marks]]));

describe('a line through text in a PDF', () => {
  it.each([
    ['a filled box', [strike, box(50, 80, 300, 40, '0.9 g'), words]],
    ['two boxes side by side', [strike, box(50, 80, 60, 40, '1 g'), box(110, 80, 200, 40, '1 g'), words]],
    ['a panel with a cut corner', [strike, 'q 0.9 g 50 720 m 350 720 l 350 750 l 340 762 l 50 762 l f Q', words]],
    ['a clip', [`q 0 0 20 20 re W n ${strike} Q`, words]],
  ])('strikes nothing when %s hides it', async (_, marks) => {
    const document = await readMarks(...marks);
    expect(textsOf(document).join()).toContain(SENTENCE);
    expect(document.warnings).toEqual([]);
  });

  it.each([
    ['on a box', [box(50, 80, 300, 40, '0.9 g'), strike, words]],
    ['beside a later box', [words, strike, box(50, 200, 300, 40, '0.9 g')]],
  ])('still strikes %s', async (_, marks) => {
    expect(textsOf(await readMarks(...marks))).toEqual(['Outlook']);
  });
});

describe('a table that runs over a page', () => {
  const rows = (...all: string[][]): string[] => all.flatMap((cells, at) => row(cells, 300 + 14 * at, { first: 400 }));
  const HEADINGS = ['EUR million', '2025', '2024'];
  const tablesOf = async (...top: string[][]): Promise<string[]> => {
    const first = rows(
      HEADINGS,
      ['Homes', '5,210', '5,034'],
      ['Shops', '876', '790'],
      ['Builders over 90', '318', '127'],
    );
    const second = rows(...top, ['Councils', '964', '1,002'], ['Trusts', '731', '688'], ['Banks', '405', '459']);
    return textsOf(await read('a.pdf', await drawnPdf([first, second])), 'table');
  };

  it.each([[[HEADINGS]], [[]]])('gives a broken row its whole label, under the headings %j', async (headings) => {
    const [first, second] = await tablesOf(...headings, ['days past due']);
    expect(first).toContain('Builders over 90 days past due | 318 | 127');
    expect(second).toContain('2025 | 2024\nCouncils | 964');
  });

  it('keeps a section that starts the page', async () => {
    const [first, second] = await tablesOf(HEADINGS, ['Public bodies']);
    expect(first).toContain('Builders over 90 | 318');
    expect(second).toContain('Public bodies\nCouncils');
  });
});
