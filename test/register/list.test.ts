import { buildRegister } from '@shared/register/build';
import { suggestColumns } from '@shared/register/list-columns';
import { reportOn } from '@shared/register/report';
import type { ListSource } from '@shared/register/source';
import { expect, test } from 'vitest';

/** Cells are parted by a tilde, which no name holds. */
function list(...lines: string[]): ListSource {
  const [headings = [], ...cells] = lines.map((line) => line.split('~'));
  const rows = cells.map((each, at) => ({ row: at + 2, cells: each }));
  const columns = suggestColumns(headings);
  return { form: 'supplier list', columns, tables: [{ name: 'list', headings, rows }], warnings: [] };
}

const using = (...cells: string[]) => list('Provider~Function', ...cells.map((cell, at) => `${cell}~F${at}`));
const lost = (source: ListSource, who: string) => reportOn(source, who).affected.map((each) => each.function);
const names = (source: ListSource) => buildRegister(source).providers.map(({ name }) => name);
const warnings = (source: ListSource) => buildRegister(source).warnings.join('\n');
const spend = (source: ListSource) =>
  Object.fromEntries(reportOn(source).concentration.map((each) => [each.parent, each.spend[0]?.amount]));

test.for([
  ['Acme Cloud Ltd', 'Acme Cloud Limited', 'Acme Cloud'],
  ['Acme', 'ACME, Inc.', 'Acme Incorporated'],
  ['Wisła Sp. z o.o.', 'Wisła spółka z ograniczoną odpowiedzialnością', 'Wisła'],
  ['Nord A/S', 'Nord AS', 'Nord'],
  ['Oak Data B. V.', 'OakData BV', 'The Oak Data'],
  ['Rhein GmbH & Co. KG', 'Rhein KG', 'Rhein'],
])('%s, %s and %s are one company', (spellings) => {
  const source = using(...spellings);
  expect(names(source)).toHaveLength(1);
  for (const who of spellings) expect(lost(source, who)).toEqual(['F0', 'F1', 'F2']);
  expect(warnings(source)).toMatch('Another spelling');
});

test('spellings are joined across parents and hosts', () => {
  const source = list(
    'Provider~Function~Parent~Hosted on',
    'Acme Ltd~A',
    'Oak BV~B~Acme Limited',
    'Elm SA~C~~Fern, Acme Limited',
    'Ash SA~D~~Self Storage Ltd',
  );
  expect(lost(source, 'Acme Ltd')).toEqual(['A', 'B', 'C']);
  expect(lost(source, 'Self Storage Ltd')).toEqual(['D']);
});

test.for([
  ['Acme Ltd', 'Acme GmbH', 'Acme'],
  ['Acme Cloud Ltd', 'Acme'],
  ['Acme Ltd (UK)', 'Acme Ltd'],
])('%s and %s stay apart, with a warning', (cells) => {
  expect(names(using(...cells))).toEqual(cells);
  expect(warnings(using(...cells))).toMatch('Similar names');
});

test('a namesake in another country, or as a parent, is another company', () => {
  expect(names(list('Provider~Function~Country', 'Acme Ltd~A~UK', 'Acme Limited~B~Ireland'))).toHaveLength(2);
  expect(names(list('Provider~Function~Parent', 'Acme Ltd~A~Acme'))).toHaveLength(2);
});

test.for(['; ', ';', ' | ', ', ', ' / ', '/', ' + ', ' & ', ' and ', ', and ', ' - ', ' '])(
  'two providers are parted by %j',
  (joint) => {
    const source = using(`Acme Cloud Ltd${joint}Oak Data BV`);
    expect(names(source)).toEqual(['Acme Cloud Ltd', 'Oak Data BV']);
    expect(lost(source, 'Acme Cloud Ltd')).toEqual(['F0']);
    expect(warnings(source)).toMatch('Several providers');
  },
);

test.for([
  'Ernst & Young LLP',
  'AT&T',
  'Acme, Inc.',
  'Acme Co., Ltd.',
  'Nord A/S',
  'Acme SE Asia Ltd',
  'Rhein GmbH & Co. KG',
  'Acme Ltd (Dublin; Cork)',
  'Total Systems Ltd',
])('%s is one provider', (name) => {
  expect(names(using(name))).toEqual([name]);
  expect(warnings(using(name))).toBe('');
});

test('short names in one cell are parted if the list knows one, and otherwise warned of', () => {
  expect(lost(using('Acme, Oak', 'Oak BV'), 'Oak BV')).toEqual(['F0', 'F1']);
  expect(warnings(using('Acme and Oak'))).toMatch('needs a semicolon');
});

test('a row may hold several countries and functions, and its cost counts once', () => {
  const source = list('Provider~Function~Country~Data location~Cost', 'Acme Ltd; Oak BV~A; B~UK; NL~Ireland, US~50');
  expect(buildRegister(source).providers.map(({ country }) => country)).toEqual(['GB', 'NL']);
  expect(reportOn(source, 'US').without).toMatchObject({ functions: 2, contracts: 1 });
  expect(spend(source)).toEqual({ 'Acme Ltd': 50, 'Oak BV': 50 });
});

test.for([
  'Total~',
  'GRAND TOTAL:~-',
  'Sub-total~',
  'Total spend~All functions',
  'Acme Ltd Total~',
  'Total Acme Ltd~',
  'Acme Ltd~Subtotal',
  'Gesamt~',
  'Ogółem~',
])('the row %s is a total', (row) => {
  const source = list('Provider~Function~Cost', 'Acme Ltd~A~70', `${row}~70`);
  expect(spend(source)).toEqual({ 'Acme Ltd': 70 });
  expect(warnings(source)).toMatch('Row of totals');
});

test('a company called Total is kept', () => {
  expect(lost(using('Total'), 'Total')).toEqual(['F0']);
  expect(warnings(using('Total'))).toMatch('named like a total');
});

test.for(['n/a', 'N.A.', '-', '?', 'none', 'TBD', 'No contract', '0', 'Framework'])(
  'the reference %s joins no contracts',
  (reference) => {
    const source = list('Provider~Function~Contract~Cost', `Acme~A~${reference}~7,000`, `Oak~B~${reference}~9,000`);
    expect(spend(source)).toEqual({ Acme: 7000, Oak: 9000 });
  },
);

test('a cost counts once for each contract', () => {
  const headings = 'Provider~Function~Contract~Cost';
  expect(spend(list(headings, 'Acme~A~C1~70', 'Acme~B~C1~70'))).toEqual({ Acme: 70 });
  expect(spend(list(headings, 'Acme~A~n/a~70', 'Acme~B~n/a~70', 'Acme~B~~5'))).toEqual({ Acme: 145 });
});

test.for([
  ['Monthly cost (EUR)', '300', 3600],
  ['Cost p.m.', '300', 3600],
  ['Fee per quarter', '300', 1200],
  ['Weekly spend', '300', 15_600],
  ['Semi-annual fee', '300', 600],
  ['3-year cost', '300', 100],
  ['Cost (12 months)', '300', 300],
  ['Annual cost, billed monthly', '300', 300],
  ['Annual cost (3-year contract)', '300', 300],
  ['Cost', '€300 per month', 3600],
  ['Cost', '3k/qtr', 12_000],
  ['Monthly cost', 'EUR 300 p.a.', 300],
] as const)('%s of %s is %d a year', ([heading, cell, amount]) => {
  expect(spend(list(`Provider~Function~${heading}`, `Acme~A~${cell}`))).toEqual({ Acme: amount });
});

test('the annual column is preferred, and any other is named', () => {
  const others = ['Cost centre', 'Set-up fee', 'Monthly cost (EUR)'];
  expect(suggestColumns([...others, 'Annual cost (EUR)']).cost).toBe('Annual cost (EUR)');
  expect(suggestColumns(others).cost).toBe('Monthly cost (EUR)');
  expect(warnings(list('Provider~Function~Monthly cost', 'Acme~A~1'))).toMatch('multiplied by 12');
  expect(warnings(list('Provider~Function~Set-up fee', 'Acme~A~1'))).toMatch('may not be a year’s');
  expect(warnings(list('Provider~Function~Cost~Billing cycle', 'Acme~A~1~Monthly'))).toMatch('“Billing cycle”');
});

test('a provider that is named like a country is not taken for it', () => {
  const rows = ['Provider~Function~Country', 'Aruba S.p.A.~A~Italy', 'BT plc~B~UK', 'Jordan Systems Ltd~C~UK'];
  expect(['Aruba', 'BT', 'Italy', 'France'].map((who) => lost(list(...rows), who))).toEqual([['A'], ['B'], ['A'], []]);
  expect(() => lost(list(...rows), 'Jordan')).toThrow(/is a country.*Jordan Systems Ltd/);
  const both = list(...rows, 'Palm NV~D~Aruba');
  expect(() => lost(both, 'Aruba')).toThrow(/Aruba S\.p\.A\..*AW for the country/);
  expect(lost(both, 'AW')).toEqual(['D']);
});
