import { quantityInWords } from '@shared/figures/measure';
import { quantitiesIn } from '@shared/figures/quantities';
import { baseOf } from '@shared/figures/quantity';
import { figuresOfRows } from '@shared/figures/rows';
import { parseQuantity } from '@shared/figures/typed';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { reportOf } from '../support/figures';
import { roundedInWords } from '@shared/figures/measure';

const inProse = (...texts: string[]) => quantitiesIn(reportOf(...texts).excerpts[0]!);
const inRows = (label: string, ...texts: string[]) =>
  figuresOfRows(reportOf(...texts).excerpts, label).map(({ value, unit, period, unsettled }) =>
    [value, unit, period, unsettled && `no ${unsettled}`].filter((part) => part ?? false).join(' '),
  );

test.each([
  ['A fine of $2.7 Billion', ['$2.7 billion']],
  ['Debt of EUR 3 bln', ['EUR 3 billion']],
  ['Loans of EUR 2 400 million', ['EUR 2,400 million']],
  ['Loans of EUR 2.400 million grew by 3,5 %', ['EUR 2,400 million', '3.5%']],
  ['A fee of HK$7 million, or US$1 million', ['HKD 7 million', 'USD 1 million']],
  ['A result of EUR (75) million', ['EUR −75 million']],
  ['Einlagen von 3,1 Mrd. € und 480 TEUR', ['EUR 3.1 billion', 'EUR 480 thousand']],
  ['Costs of EUR 30-45 million', ['EUR 30 million', 'EUR 45 million']],
  ['Between 4 and 6 weeks, or 5–8%', ['4 weeks', '6 weeks', '5%', '8%']],
  ['From $400,000 to $2 million', ['$400,000', '$2 million']],
  ['Within seventy-two hours, or thirty (30) days', ['72 hours', '30 days']],
  ['A third of deposits, at EUR 2 million a week', ['33.33%', 'EUR 2 million a week']],
  ['In 2023 it met Tier 1 rules on 31 March 2024', []],
])('the quantities of “%s”', (text, expected) => {
  expect(inProse(text).map((quantity) => quantityInWords(quantity))).toEqual(expected);
});

test.each([
  ['As of June 30, 2025, cash was $4 million.', ['2025-06-30']],
  ['Cash was $4 million at 30 June 2025 and $3 million at 31 December 2024.', ['2025-06-30', '2024-12-31']],
  ['Cash was $4 million and $3 million at June 30, 2025 and 2024, respectively.', [undefined, undefined]],
  ['A bond of $4 million falls due on 1 May 2027.', [undefined]],
])('the periods of “%s”', (text, expected) => {
  expect(inProse(text).map(({ period }) => period?.end)).toEqual(expected);
});

test.each([
  [
    'points between thousands',
    'Car loans',
    ['EUR million | 2025\nCar loans | 3.140\nCards | 512\nTotal | 3.652'],
    ['3140000000 EUR 2025'],
  ],
  ['a German scale', 'Kredite', ['in Tsd. € | 31.12.2025\nKredite | 1.250,5'], ['1250500 EUR 2025-12-31']],
  ['a French scale', 'Prêts', ["En milliers d'euros | 2025\nPrêts | 12 400"], ['12400000 EUR 2025']],
  ['$000', 'Loans', ['$000 | Q1 2026\nLoans | $731'], ['731000 $ 2026-03-31']],
  ['$MM', 'Loans', ['US$MM | FY2025\nLoans | 731'], ['731000000 USD 2025']],
  [
    'a scale that is said once',
    'Gilts',
    ['All figures are shown in millions of pounds sterling, unless stated.', ' | 2025\nGilts | 87'],
    ['87000000 GBP 2025'],
  ],
  [
    'a table’s own scale over that',
    'Gilts',
    ['All amounts are in GBP million.', '£ thousand | 2025\nGilts | 87'],
    ['87000 GBP 2025'],
  ],
  ['a scale that may be lost', 'Gilts', ['£m | 2025\nCash | 5', ' | 2025\nGilts | £87'], ['87 GBP 2025 no scale']],
  ['a minus in its own cell', 'Oil', ['€m | 2025 | 2025\nGas |  | 7\nOil | − | 31'], ['-31000000 EUR 2025']],
  [
    'a minus that trails or stands off',
    'Oil',
    ['€m | 2025 | 2024\nOil | 31- | - € 12'],
    ['-31000000 EUR 2025', '-12000000 EUR 2024'],
  ],
  ['a nil beside a figure', 'Oil', ['€m | 2025 | 2024\nGas |  | 7\nOil | − | 31'], ['31000000 EUR 2024']],
  ['an amount that looks like a year', 'Oil', ['€m | 2025\nOil | 2019'], ['2019000000 EUR 2025']],
  [
    'a section in percent',
    'Return on assets',
    ['€m | 2025\nCosts | 88\nIn %\nReturn on assets | 61.2'],
    ['61.2 % 2025'],
  ],
  [
    'a percent sign in the first row alone',
    'Total capital',
    ['$ million | 2025\nCET1 | 12.1%\nTotal capital | 16.3'],
    ['16.3 % 2025'],
  ],
  ['a ratio with no sign', 'Cover', ['$ million | 2025\nKey ratios\nCover | 3.2'], ['3.2 2025']],
  ['a coupon in a label', '4.5% notes', ['£m | 2025\n4.5% notes | 300'], ['300000000 GBP 2025']],
  [
    'a day over the years',
    'Cash',
    ['At March 31,\n£m | 2026 | 2025\nCash | 4 | 3'],
    ['4000000 GBP 2026-03-31', '3000000 GBP 2025-03-31'],
  ],
  [
    'a date that reads both ways',
    'Cash',
    ['£m | 03/04/2026 | 30/04/2026\nCash | 4 | 3'],
    ['4000000 GBP 2026', '3000000 GBP 2026-04-30'],
  ],
  [
    'a period in a section',
    'Cash',
    ['£m | Cost\n31 March 2026\nCash | 4\n31 March 2025\nCash | 3'],
    ['4000000 GBP 2026-03-31', '3000000 GBP 2025-03-31'],
  ],
  [
    'movements between balances',
    'Additions',
    ['£m | Plant\nAt 30 June 2023 | 10\nAdditions | 4\nAt 30 June 2024 | 14\nAdditions | 3\nAt 30 June 2025 | 17'],
    ['4000000 GBP 2024-06-30', '3000000 GBP 2025-06-30'],
  ],
])('a table with %s', (_, label, texts, expected) => expect(inRows(label, ...texts)).toEqual(expected));

test.each([
  ['(In millions of euros, except per-share data; shares in thousands)', '95200000 2025'],
  ['(€ million, except share and per share amounts)', '95200 2025'],
])('money, shares and amounts per share under “%s”', (heading, shares) => {
  const table = `${heading}\n | 2025\nProfit | 210\nBasic earnings per share | 2.21\nAverage number of shares | 95,200`;
  expect(['Profit', 'per share', 'number of shares'].flatMap((label) => inRows(label, table))).toEqual([
    '210000000 EUR 2025',
    '2.21 EUR 2025',
    shares,
  ]);
});

test('any amount is read back from any way of printing it, in prose and in a cell', async () => {
  const styles = [
    ['en-GB', 'It grew by 2.5%, to 1,200,000 accounts.'],
    ['de-DE', 'Es wuchs um 2,5 %, auf 1.200.000 Konten.'],
    ['fr-FR', 'Il a crû de 2,5 %, à 1\u202f200\u202f000 comptes.'],
    ['de-CH', 'It grew by 2.5%.'],
  ];
  const scales = { thousand: 1e3, million: 1e6, bn: 1e9, Mio: 1e6 };
  const any = fc.record({
    tenths: fc.integer({ min: 1, max: 99_999_999 }),
    style: fc.constantFrom(...styles),
    scale: fc.constantFrom(...Object.entries(scales)),
    currency: fc.constantFrom('EUR', 'GBP', 'CHF'),
    sign: fc.constantFrom('#', '(#)', '−#', '-#'),
  });
  await fc.assert(
    fc.property(any, ({ tenths, style: [locale, other], scale: [word, size], currency, sign }) => {
      const digits = sign.replace('#', (tenths / 10).toLocaleString(locale, { minimumFractionDigits: 1 }));
      const [prose, table] = reportOf(
        `It was ${currency} ${digits} ${word} in all.`,
        `${currency} ${word} | 2025\nResult | ${digits}`,
        other!,
      ).excerpts;
      const expected = { currency, base: (sign === '#' ? 1 : -1) * tenths * (size / 10) };
      expect([...quantitiesIn(prose!), ...quantitiesIn(table!)]).toMatchObject([expected, expected]);
      expect(baseOf(parseQuantity(quantityInWords(quantitiesIn(table!)[0]!)))).toBe(expected.base);
    }),
    { seed: 25, numRuns: 400 },
  );
});

test('an amount that code worked out is told in a scale that can be read', () => {
  const amounts = [23_839_495.54, 5954.6, 0.5].map((value) => roundedInWords({ value, unit: 'EUR thousand' }));
  expect(amounts).toEqual(['EUR 23.84 billion', 'EUR 5,954.6 thousand', 'EUR 0.5 thousand']);
});
