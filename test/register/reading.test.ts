import { readFileSync } from 'node:fs';
import { documentFromBytes } from '@main/read/load-document';
import { encodeMappedList } from '@main/read/register/supplier-list';
import { upTo } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { moneyReader, periodReader } from '@shared/register/quantities';
import { reportOn } from '@shared/register/report';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { declaring, makeXlsx, makeZip } from '../support/documents';
import {
  NO,
  YES,
  bank,
  csvFilesOf,
  datapointPackage,
  filingPackage,
  packageOf,
  sourceOf,
  tablesOf,
  workbook,
} from '../support/registers';

const STRATUS = [
  ['Online banking', 'C1', ['Stratus Cloud Inc']],
  ['Payments', 'C2', ['Oak Data BV', 'Stratus Cloud Inc']],
  ['Core ledger', 'C3', ['Elm Réseaux SAS', 'Oak Data BV', 'Stratus Cloud Inc']],
  ['Cards', 'C4', ['Fern Digital BV', 'Stratus Cloud Inc']],
].map(([name, contract, via]) => ({
  function: name,
  contract,
  via,
  critical: true,
  notice_days: 14,
  exit_plan: false,
  recovery_hours: 2,
}));

const report = async (name: string, content: Uint8Array | string, who = 'Stratus Cloud Inc', chosen = {}) =>
  reportOn(await sourceOf(name, content, chosen), who);

test.for([
  ['filing package', 'zip', filingPackage],
  ['filing package by datapoint', 'zip', datapointPackage],
  ['workbook', 'xlsx', workbook],
] as const)('a %s gives the same answer in both versions', async ([form, ending, make]) => {
  for (const version of ['2024', '4.0'] as const) {
    const found = await report(`register.${ending}`, make(bank(), version));
    expect(found.form).toMatch(`(${form}, ${version === '4.0' ? 'version 4.0' : '2024 layout'})`);
    expect(found).toMatchObject({
      counts: { contracts: 6, providers: 5, functions: 6 },
      affected: STRATUS,
      warnings: [],
    });
    expect(found.concentration[0]).toMatchObject({ parent: 'Stratus Cloud Inc', country: 'US' });
    expect(found.countries.map(({ country }) => country)).toContain('IE');
  }
});

test('tables saved again by a spreadsheet, with words for codes and b_06.01 numbered without 0050, read the same', async () => {
  const files = csvFilesOf(bank());
  files['b_06.01.csv'] = files['b_06.01.csv']!.replace(
    'c0100,c0090,c0080,c0070,c0060,c0050',
    'c0110,c0100,c0090,c0080,c0070,c0060',
  );
  const resaved = Object.entries(files).map(([name, text]) => [
    name.toUpperCase(),
    `\ufeff${text.replaceAll(',', ';').replaceAll(YES, 'Yes').replaceAll(NO, ' no ').replace('eba_GA:US', 'UNITED STATES').replaceAll('eba_ZZ:', '')}\r\n\r\n`,
  ]);
  expect(await report('r.zip', packageOf(Object.fromEntries(resaved), '4.0'), 'US')).toMatchObject({
    affected: STRATUS,
    warnings: [],
  });
  const bare = await report('r.zip', makeZip(files));
  expect(bare).toMatchObject({ affected: STRATUS, warnings: [expect.stringMatching(/no report\.json/)] });
});

test('a package of version 4.2 reads as one of 4.0, whose columns it has', async () => {
  expect(await report('r.zip', packageOf(csvFilesOf(bank()), '4.2'), 'US')).toMatchObject({
    affected: STRATUS,
    warnings: [],
  });
});

test('an unknown version is named, and a workbook in one is still read as a workbook', async () => {
  await expect(sourceOf('r.zip', packageOf(csvFilesOf(bank()), '5.1'))).rejects.toThrow(/version 5\.1/);
  const sheets = tablesOf(bank(), '4.0').map(({ name, codes }) => ({
    name,
    rows: [[...codes, '0130'].map((code) => `${name}.${code}`), ['a', 'b']],
  }));
  await expect(sourceOf('r.xlsx', makeXlsx(sheets))).rejects.toThrow(
    /unknown layout: its table b_05\.01 ends at column 0130/,
  );
  const { info } = await documentFromBytes('r.xlsx', makeXlsx(sheets), () => {});
  expect(info.kind).toBe('xlsx');
  expect(info.warnings[0]).toMatch(/not as a register.*unknown layout/);
});

test('a ZIP past a limit, damaged or holding something else is refused', async () => {
  const good = filingPackage(bank());
  const table = 'filing/reports/b_02.02.csv';
  const crowd = Object.fromEntries(upTo(5001).map((at) => [`${at}.txt`, '']));
  const refusals: [Uint8Array, RegExp][] = [
    [declaring(good, table, 'size', 2 ** 30), /unpacks to 1\.0 GB, and the limit for a register is 256 MB/],
    [declaring(good, table, 'size', 10), /damaged/],
    [declaring(good, table, 'checksum', 1), /damaged/],
    [declaring(good, table, 'flags', 1), /password/],
    [good.slice(0, -30), /damaged/],
    [makeZip(crowd), /5,001 entries/],
    [makeZip({ 'notes.txt': 'Hello' }), /no table of a DORA register/],
    [makeZip({ 'q1/b_02.02.csv': '', 'q2/b_02.02.csv': '' }), /more than once/],
  ];
  for (const [bytes, message] of refusals) await expect(sourceOf('r.zip', bytes)).rejects.toThrow(message);
});

test('whatever the tables hold, the result is a register or a refusal', async () => {
  const files = Object.entries(csvFilesOf(bank()));
  const trap = fc.constantFrom('', ',', '\n', '"', 'OAK', 'C4', '__proto__', '1e999', '-1', 'eba_GA:ZZ', 'datapoint');
  const edit = fc.tuple(fc.nat(files.length - 1), fc.nat(600), fc.nat(30), fc.oneof(trap, fc.string()));
  let read = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 6 }), async (edits) => {
      const damaged = Object.fromEntries(files);
      for (const [file, at, cut, added] of edits) {
        const name = files[file]![0];
        damaged[name] = damaged[name]!.slice(0, at) + added + damaged[name]!.slice(at + cut);
      }
      await documentFromBytes('r.zip', packageOf(damaged, '4.0'), () => {}).then(
        ({ excerpts }) => {
          read++;
          expect(excerpts.map(({ text }) => text).join(' ')).not.toMatch(/undefined|NaN|Infinity|\[object/);
        },
        (error) => expect(error).toBeInstanceOf(Refusal),
      );
    }),
    { seed: 15, numRuns: 80 },
  );
  expect(read).toBeGreaterThan(25);
});

test('the example list is read by its headings, through parents and hosts', async () => {
  const list = readFileSync('resources/examples/sanctioned-owner/ict-register.csv');
  const found = await report('list.csv', list, 'Corvane Inc.');
  expect(found.affected.map((each) => [each.function, each.critical, each.via.length])).toEqual([
    ['Cloud hosting and managed database', true, 2],
    ['Core banking ledger', true, 3],
    ['Online savings portal', true, 3],
    ['Payment gateway and bank messaging', true, 3],
    ['Transaction monitoring model', false, 3],
    ['Contact centre application and chatbot', false, 3],
  ]);
  expect(found.affected[0]).toMatchObject({ notice_days: 365, exit_days: 270, exit_plan: null, contract: null });
  expect(found.warnings.join(' ')).toMatch('“Corvane” is taken to mean Corvane Cloud Europe Ltd');
});

test('a list with its own headings needs a mapping, and keeps it', async () => {
  const rows = [
    ['Leveranciers 2026'],
    ['Wie', 'Waarvoor', 'Opzegging (months)', 'Kosten'],
    ['Acme BV', 'Betalen', 3, '€ 1.250,50'],
  ];
  const sheet = makeXlsx([{ name: 'Lijst', rows }]);
  await expect(sourceOf('l.xlsx', sheet)).rejects.toMatchObject({
    message: expect.stringMatching(/holds the provider and function.*“Wie”, “Waarvoor”/),
    inTerminal: 'Add --column provider=HEADING --column function=HEADING.',
  });
  await expect(sourceOf('l.xlsx', sheet, { provider: 'Wat' })).rejects.toThrow(/no column “Wat”/);
  const source = await sourceOf('l.xlsx', sheet, {
    provider: 'wie',
    function: 'Waarvoor',
    notice: 'Opzegging (months)',
    cost: 'Kosten',
  });
  if (source.form !== 'supplier list') throw new Error('It is a list.');
  expect(await report('l.suppliers', encodeMappedList(source), 'acme')).toMatchObject({
    affected: [{ function: 'Betalen', critical: null, notice_days: 90, rows: [{ table: 'Lijst', row: 3 }] }],
    concentration: [{ spend: [{ currency: 'EUR', amount: 1250.5 }], unassessed_functions: ['Betalen'] }],
  });
});

test('a quantity is read with its unit and its column’s decimal mark, or not at all', () => {
  const days = periodReader('days', []);
  expect(['14', '2 weeks', '36h', '1,5', '1.250 years', '-3', '30-60', 'soon'].map(days)).toEqual([
    14,
    14,
    1.5,
    1.5,
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
  expect(days('1,095')).toBe(1095);
  expect(periodReader('days', ['2.5'])('1.250')).toBe(1.25);
  expect(moneyReader([])('12,000')).toEqual({ amount: 12_000, currency: null });
  expect(moneyReader([], 'Cost (EUR million)')('1.250')).toBeUndefined();
  expect(moneyReader(['0.5'], 'Cost (EUR million)')('1.250')).toEqual({ amount: 1_250_000, currency: 'EUR' });
  expect(moneyReader([])('£40k')).toEqual({ amount: 40_000, currency: 'GBP' });
});
