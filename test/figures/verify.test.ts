import { figureAt } from '@shared/figures/figure-at';
import { figuresIn } from '@shared/figures/quantities';
import { figureSentence } from '@shared/figures/sentences';
import { checkFigures } from '@shared/figures/verify';
import { expect, test } from 'vitest';
import { fileOf, reportOf } from '../support/figures';

const CAPITAL =
  '(in millions, except ratios) | March 31, 2026 | December 31, 2025\nCET1 capital | $7,144 | $6,930\nCET1 ratio | 13.8% | 13.1%\nOperating result | (412) | 95';

function check(texts: string[], figure: object, as_of?: string) {
  const figures = [{ id: 'x', name: 'X', source: { document: 'files/report.pdf' }, ...figure }];
  return checkFigures({ figures, as_of }, [reportOf(...texts)])[0]!;
}

test.each([
  [CAPITAL, { value: 7.144, unit: 'USD billion', as_of: '2026-03-31' }],
  [CAPITAL, { value: 13.8, unit: 'percent' }],
  [CAPITAL, { value: -412, unit: 'USD million' }],
  [CAPITAL, { name: 'Operating loss', value: 412, unit: 'USD million' }],
  ['€m | 2025\nNet loss | 70', { name: 'Net income', value: -70, unit: 'EUR million a year' }],
  ['The notice is two weeks.', { value: 14, unit: 'days' }],
  ['It has 640 employees.', { value: 640, unit: 'staff' }],
  ['Fees are GBP 3 million a month.', { value: 3, unit: 'GBP million a month' }],
])('%j bears out %j', (text, figure) => expect(check([text], figure).problem).toBeNull());

test.each([
  ['The notice is 45 days.', { value: 45, unit: 'EUR million' }, /but as 45 days/],
  ['It has 640 employees.', { value: 640, unit: 'EUR million' }, /no such unit/],
  ['The fee was EUR 7,200.', { value: 7200, unit: 'EUR thousand' }, /but as EUR 7,200$/],
  [
    'All amounts are in EUR thousand. Loans were 61,400.',
    { value: 61_400, unit: 'EUR million' },
    /does not settle its scale/,
  ],
  [' | 2026 (EUR)\nRent | 8300', { value: 8300, unit: 'EUR thousand' }, /but as EUR 8,300$/],
  ['Equity is EUR 2,600 million.', { value: 2600, unit: 'billion' }, /but as EUR 2,600 million/],
  ['Equity is EUR 2,600 million.', { value: 2600, unit: 'EUR million a year' }, /no length of period/],
  ['Equity is EUR 2,600 million.', { value: 2600, unit: 'EUR milion' }, /a word that is no scale/],
  ['Equity is EUR 2,600 million.', { value: 2600, unit: 'GBP million' }, /but as EUR/],
  ['Equity is EUR 2,600 million.', { value: 2600 }, /but as EUR/],
  ['In millions | 2025\nLoans | 75', { value: 75, unit: 'EUR million' }, /does not settle its currency/],
  ['€m | Year ended 31 December 2025\nFees | 75', { value: 75, unit: 'EUR million a quarter' }, /another length/],
  [CAPITAL, { value: 13.8, unit: 'USD million' }, /but as 13.8%/],
  [CAPITAL, { name: 'Operating profit', value: 412, unit: 'USD million' }, /other sign/],
  [CAPITAL, { value: -7144, unit: 'USD million' }, /other sign/],
  [CAPITAL, { value: 6930, unit: 'USD million', as_of: '2026-03-31' }, /but for 31 December 2025/],
  [CAPITAL, { value: 7, unit: 'USD billion' }, /is not in report.pdf/],
  [CAPITAL, { value: 7144, unit: 'USD million', source: { document: 'report.pdf', page: 2 } }, /not on page 2/],
  [
    CAPITAL,
    { value: 7144, unit: 'USD million', source: { document: 'other.pdf' } },
    /not among the entity’s documents/,
  ],
])('%j does not bear out %j', (text, figure, problem) => {
  expect(check([text], figure)).toMatchObject({ verified: false, problem: expect.stringMatching(problem) });
});

test('last quarter’s figure is not this quarter’s, unless it has its own date', () => {
  const [report] = [reportOf(CAPITAL)];
  const excerpt = report.excerpts[0]!;
  const clicked = figureAt({ quantity: figuresIn(excerpt)[1]!, excerpt, index: 0 }, 'report.pdf');
  expect(figureSentence({ id: 'x', ...clicked }, '2026-03-31')).toBe(
    'CET1 capital stood at $6,930 million on 31 December 2025.',
  );
  expect(
    [clicked, { ...clicked, as_of: undefined }].map((figure) => check([CAPITAL], figure, '2026-03-31').verified),
  ).toEqual([true, false]);
});

test('a clicked cell is named after its column in a list, and opens that cell and no equal one', async () => {
  const list = await fileOf('banks.csv', 'Bank,Trading_Assets,Total_Loans\nAlder Bank,5100,9\nBirch Bank,7,5100\n');
  const index = list.excerpts.findIndex(({ form }) => form === 'table');
  const excerpt = list.excerpts[index]!;
  const quantity = figuresIn(excerpt).at(-1)!;
  const figure = { id: 'x', ...figureAt({ quantity, excerpt, index }, 'banks.csv') };
  expect(figure.name).toBe('Total Loans');
  const changed = [{ name: 'Renamed' }, { source: { document: 'banks.csv', page: 999 } }, { value: 9 }];
  expect(checkFigures({ figures: changed.map((change) => ({ ...figure, ...change })) }, [list])).toMatchObject([
    { found: { start: quantity.start } },
    { problem: 'banks.csv has no pages, so it has no page 999' },
    { problem: 'the number is not in its cell in banks.csv' },
  ]);
});
