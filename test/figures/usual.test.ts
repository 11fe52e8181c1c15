import { figuresOfRows } from '@shared/figures/rows';
import { usualFiguresIn } from '@shared/figures/usual/find';
import { checkFigures } from '@shared/figures/verify';
import { proposeFigures } from '@shared/quarter/successor';
import { expect, test } from 'vitest';
import { Laptop } from '../support/app';
import { makeZip } from '../support/documents';
import { fileOf, reportOf } from '../support/figures';

const BALANCE_SHEET = `Consolidated balance sheets
(US dollars in thousands) | June 30, 2026 | December 31, 2025
Cash and cash equivalents | 41,000 | 52,000
Total assets | 900,000 | 880,000
Total deposits | 700,000 | 690,000
Total liabilities | 820,000 | 801,000
Total shareholders’ equity | 80,000 | 79,000`;
const INCOME = `Consolidated statements of income
(in thousands) | Three months ended June 30, 2026 | Six months ended June 30, 2026
Net interest income | 7,000 | 13,500
Net loss | 1,200 | 300`;
const SECURITIES = `June 30, 2026
(in thousands) | Amortized cost | Unrealized losses | Fair value
Held to maturity
Total | 100,000 | (14,000) | 86,000`;

function usual(...texts: string[]) {
  const report = reportOf(...texts);
  const { found, missing } = usualFiguresIn(report.excerpts, 'report.pdf');
  const figures = found.map(({ figure }) => figure);
  expect(checkFigures({ figures }, [report]).filter(({ verified }) => !verified)).toEqual([]);
  return {
    report,
    figures,
    missing: missing.map(({ id }) => id),
    values: Object.fromEntries(found.map(({ id, base }) => [id, base])),
  };
}

test('a bank’s figures are found for its own period, with their signs, lengths and sums', () => {
  const { values, figures, missing } = usual(BALANCE_SHEET, INCOME, SECURITIES);
  expect(values).toEqual({
    total_assets: 9e8,
    equity: 8e7,
    cash: 41e6,
    total_deposits: 7e8,
    net_income: -3e5,
    nii: 7e6,
    htm_amortised_cost: 1e8,
    htm_fair_value: 86e6,
    htm_loss: 14e6,
  });
  expect(figures.filter(({ id }) => ['net_income', 'nii'].includes(id)).map(({ unit }) => unit)).toEqual([
    'USD thousand per 6 months',
    'USD thousand a quarter',
  ]);
  expect(missing).toContain('uninsured');
});

test.each([
  ['At June 30, 2026, 60% of our total deposits of $700 million were not insured.', 42e7],
  ['At June 30, 2026, 60% of our total deposits of $420 million were not insured.', 42e7],
  ['Uninsured deposits were $390 million and $420 million at December 31, 2025 and June 30, 2026, respectively.', 42e7],
  ['Uninsured deposits, those above $250,000, were $420 million.', 42e7],
  ['Uninsured time deposits were $90 million.', undefined],
  ['At December 31, 2025, uninsured deposits were $390 million.', undefined],
  ['Uninsured deposits were $420 million, or 20% of deposits.', undefined],
])('uninsured deposits from “%s”', (sentence, value) => {
  expect(usual(BALANCE_SHEET, sentence).values.uninsured_deposits).toBe(value);
});

test('a part of the firm, an average and a requirement are passed over, and a tie is asked for', () => {
  const at = '$ thousand | June 30, 2026';
  const others = [
    `Parent company only\n${at}\nTotal assets | 95,000`,
    `Average balances\n${at}\nLoans | 610,000`,
    `${at} Minimum\nCET1 capital | 40,000`,
  ];
  const { values, missing } = usual(
    BALANCE_SHEET,
    ...others,
    `${at}\nRisk-weighted assets | 640,000`,
    `${at}\nRisk-weighted assets | 600,000`,
  );
  expect([values.total_assets, missing]).toEqual([9e8, expect.arrayContaining(['loans', 'cet1', 'rwa'])]);
  const capital = ` | June 30, 2026 Amount ($ thousand) | June 30, 2026 Ratio\nCET1 capital | 75,000 | 12.5%`;
  expect(
    usual(BALANCE_SHEET, capital, `${at}\nRisk-weighted assets | 640,000`, `${at}\nRisk-weighted assets | 600,000`)
      .values.rwa,
  ).toBe(6e8);
});

test('the usual figures roll forward by what they are, in the unit that they had', () => {
  const old = usual(BALANCE_SHEET, INCOME, SECURITIES, 'Uninsured deposits were $0.42 billion.');
  const later = [BALANCE_SHEET, INCOME].map((text) =>
    text.replaceAll('June', 'September').replace('Six', 'Nine').replace('Total deposits | 700', 'Deposits | 650'),
  );
  const next = reportOf(...later, 'About 50% of deposits are uninsured.');
  const proposed = Object.fromEntries(
    proposeFigures(old.figures, old.report, next).map(({ id, candidates }) => [
      id,
      candidates.map(({ figure }) => figure),
    ]),
  );
  expect(proposed).toMatchObject({
    deposits: [{ value: 650_000, as_of: '2026-09-30' }],
    uninsured: [{ value: 0.325, unit: 'USD billion' }],
    net_income: [{ value: -300, unit: 'USD thousand per 9 months' }],
    htm_loss: [],
  });
  expect(checkFigures({ figures: proposed.uninsured }, [next])[0]!.verified).toBe(true);
});

const context = (id: string, period: string, part = '') =>
  `<xbrli:context id="${id}"><xbrli:entity>${part}</xbrli:entity><xbrli:period>${period}</xbrli:period></xbrli:context>`;
const fact = (name: string, ref: string, digits: string, more = '') =>
  `<ix:nonFraction name="ifrs-full:${name}" contextRef="${ref}" unitRef="eur" scale="3" format="ixt:num-comma-decimal" ${more}>${digits}</ix:nonFraction>`;
const TAGGED = `<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head><body>
<div style="display:none"><ix:header><ix:resources>
${context('now', '<xbrli:instant>2025-09-30</xbrli:instant>')}
${context('north', '<xbrli:instant>2025-09-30</xbrli:instant>', '<xbrldi:explicitMember dimension="a:Segment">a:North</xbrldi:explicitMember>')}
${context('year', '<xbrli:startDate>2024-10-01</xbrli:startDate><xbrli:endDate>2025-09-30</xbrli:endDate>')}
<xbrli:unit id="eur"><xbrli:measure>iso4217:EUR</xbrli:measure></xbrli:unit></ix:resources></ix:header></div>
<table><tr><th></th><th>Nord</th><th>Koncern</th></tr>
<tr><td>Tillgångar</td><td>${fact('Assets', 'north', '7.100')}</td><td>${fact('Assets', 'now', '48.250')}</td></tr>
<tr><td>Omsättning</td><td/><td>${fact('Revenue', 'year', '9.004,5')}</td></tr></table>
<p>Årets förlust var ${fact('ProfitLoss', 'year', '1.<span> </span>310', 'sign="-"')}.</p></body></html>`;

test('tags settle what no label, heading or language does', async () => {
  const report = await fileOf('report.xhtml', TAGGED);
  const { period, found } = usualFiguresIn(report.excerpts, 'report.xhtml');
  expect([period, ...found.map(({ figure: { id, value, unit } }) => `${id} ${value} ${unit}`)]).toEqual([
    '2025-09-30',
    'total_assets 48250 EUR thousand',
    'net_income -1310 EUR thousand a year',
    'revenue 9004.5 EUR thousand a year',
  ]);
  expect(checkFigures({ figures: found.map(({ figure }) => figure) }, [report]).map(({ problem }) => problem)).toEqual([
    null,
    null,
    null,
  ]);
  expect(figuresOfRows(report.excerpts, 'Tillgångar').map(({ value }) => value)).toEqual([71e5, 4825e4]);
});

test('a report package opens in a terminal, and one with two reports says so', async () => {
  const laptop = new Laptop();
  const parts = { 'firm/META-INF/catalog.xml': '<catalog/>', 'firm/reports/firm.xhtml': TAGGED };
  expect((await laptop.json('figures', laptop.write('firm.zip', makeZip(parts)), '--usual'))[0]).toMatchObject({
    id: 'total_assets',
    value: 4825e4,
    currency: 'EUR',
    period: '2025-09-30',
  });
  await expect(fileOf('two.xbri', makeZip({ ...parts, 'firm/reports/sv.xhtml': TAGGED }))).rejects.toThrow(
    /several reports/,
  );
});
