import { numbersIn, notationOf } from '@shared/figures/numbers';
import { ratiosIn } from '@shared/figures/ratios';
import { moneyUnit } from '@shared/figures/units';
import { expect, test } from 'vitest';

const prose = (text: string, page = 1) => ({ text, page, place: '', form: 'prose' as const });
const table = (text: string, page = 1) => ({ ...prose(text, page), form: 'table' as const });

test.each([
  ['CET1 was $227,144 million on March 31, 2023, or 13.8%.', [227_144, 13.8]],
  ['A loss of (1.6), −2 and $(3) at 31 December 2025', [-1.6, -2, -3]],
  ['Capital ($5 million) in Tier 1, for 2-3 years', [5, 2, 3]],
  ['Eigenkapital 1.250,5 Mio, Quote 13,8 %, Kredite 2.400', [1250.5, 13.8, 2400]],
  ['Equity of SEK 224 775 million, or 19,1 %', [224_775, 19.1]],
  ['CHF 1’250’000.50', [1_250_000.5]],
  ['Loans 1,128,896 1,135,647 12 345', [1_128_896, 1_135_647, 12, 345]],
])('the numbers in “%s”', (text, values) =>
  expect(numbersIn(text, notationOf([{ text }])).map(({ value }) => value)).toEqual(values),
);

test.each([
  ['USD million', { currency: 'USD', scale: 1e6 }],
  ['€bn', { currency: 'EUR', scale: 1e9 }],
  ['£m', { currency: 'GBP', scale: 1e6 }],
  ['EURm', { currency: 'EUR', scale: 1e6 }],
  ["usd '000", { currency: 'USD', scale: 1e3 }],
  ['millions of euros', { currency: 'EUR', scale: 1e6 }],
  ['EUR', { currency: 'EUR', scale: 1 }],
  ['EUR million a month', null],
  ['EUR crore', null],
  ['million', null],
])('the unit %s', (unit, meaning) => expect(moneyUnit(unit)).toEqual(meaning));

const FIGURES = [
  { id: 'deposits', name: 'Deposits', value: 43.5, unit: 'USD billion' },
  { id: 'equity', name: 'Equity', value: 4000, unit: 'USD million' },
];

test.each([
  [prose('They are $4,290 million below cost.'), ['$4,290 million is 107% of equity.']],
  [prose('A loss of USD 0.1bn.'), ['USD 0.1 billion is 2.5% of equity.']],
  [table('$ million | 2025\nLoss | (1,000)\nLoss ratio | 12\nMargin | 3%'), ['$1,000 million is 25% of equity.']],
  [table('$ million | 2025 | Change\nLoss | 1,000 | 5%\nFee | — | 40'), ['$1,000 million is 25% of equity.']],
  [prose('They are $4,290 below cost.'), []],
  [prose('They are 4,290 million below cost.'), []],
  [prose('They are €4,290 million below cost.'), []],
  [prose('Equity is $4.0 billion.'), []],
  [table('Item | 2025\nLoss | $1,000'), []],
])('the ratios of %j', (passage, ratios) =>
  expect(ratiosIn(passage, { start: 0, end: Infinity }, FIGURES, 'The bank fails.')).toEqual(ratios),
);

test('the statement chooses the yardstick, and “$” is no currency when the entity has two dollars', () => {
  const [passage, whole] = [prose('Some $8.7 billion left.'), { start: 0, end: Infinity }];
  expect(ratiosIn(passage, whole, FIGURES, 'A fifth of deposits leave.')).toEqual(['$8.7 billion is 20% of deposits.']);
  expect(ratiosIn(passage, whole, [...FIGURES, { id: 'c', name: 'Cash', value: 1, unit: 'CAD million' }], '')).toEqual(
    [],
  );
});
