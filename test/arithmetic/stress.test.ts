import { readFileSync } from 'node:fs';
import { parseCaseFile } from '@main/plan/cases/case-file';
import { evaluate, parseFormula } from '@shared/arithmetic/formula';
import { readyMadeSchema } from '@shared/arithmetic/ready-made';
import { breachRegion } from '@shared/arithmetic/region';
import { baseValues, gapOf, workTest } from '@shared/arithmetic/stress';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { CASE } from '../support/app';

const VALUES = new Map([
  ['a', 6],
  ['b', 4],
  ['zero', 0],
]);
const valueOf = (text: string) => evaluate(parseFormula(text), VALUES);

test.each([
  ['a + b * 2', 14],
  ['a - b - 1', 1],
  ['a / b / 3', 0.5],
  ['2 * b ^ 2', 32],
  ['2 ^ 3 ^ 2', 512],
  ['-2 ^ 2', -4],
  ['(-2) ^ 2', 4],
  ['2 ^ -1', 0.5],
  ['3 * -b ^ 2 + 1', -47],
  ['min(a, b, 5) + MAX(0,100 - a)', 98],
  ['(a − b) × 1e3 ÷ .5', 4000],
])('%s is %d', (text, value) => expect(valueOf(text)).toBe(value));

test.each([
  ['a + c', /"c" is not the id .*character 5/],
  ['constructor', /"constructor" is not the id/],
  ['a / (b - 4)', /division by zero \(character 5\)/],
  ['min(1, a / zero)', /division by zero \(character 12\)/],
  ['(-8) ^ 0.5', /no such power/],
  ['10 ^ 400', /too large/],
  ['a.b', /only numbers, ids/],
  ['process.exit(1)', /only min and max/],
  ['2 (a)', /only min and max|operator is missing/],
  ['a > b ? 1 : 0', /">" has no place.*character 3/],
  ['12.5%', /without "%"/],
  ['max(a, 1,250)', /1,250 without commas/],
  ['max(1 250, a)', /operator is missing \(character 7\)/],
  ['12,5', /comma stands outside/],
  ['a *', /expected expression after \*/],
  ['(a + b', /unclosed \(/],
  ['()', /one value/],
  [`${'('.repeat(21)}1${')'.repeat(21)}`, /at most 20 deep \(character 21\)/],
  [`${'1+'.repeat(500)}1`, /at most 1,000 characters/],
])('bad formula %# is refused, with its place', (text, message) => expect(() => valueOf(text)).toThrow(message));

test('any text has a value or is refused with a place', async () => {
  const piece = fc.constantFrom(...'a b 1 2.5 . , + - * / ^ ( ) min max this e'.split(' '), ' ');
  await fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 12 }), (pieces) => {
      let result: unknown;
      try {
        result = valueOf(pieces.join(''));
      } catch (error) {
        result = (error as Error).message;
      }
      return Number.isFinite(result) || /\(character \d+\)$/.test(String(result));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

const BANK = {
  entity: {
    figures: [
      { id: 'cet1', name: 'CET1', value: 1400 },
      { id: 'rwa', name: 'RWA', value: 10_000 },
      { id: 'loss', name: 'Loss', value: 400 },
    ],
  },
  scenario: {
    parameters: [
      { id: 'sold', name: 'sold', base: 25, low: 0, high: 100 },
      { id: 'growth', name: 'growth', base: 0, low: 0, high: 3 },
      { id: 'unused', name: 'unused', base: 0, low: 0, high: 1 },
    ],
  },
};
const CAPITAL = {
  today: '100 * cet1 / rwa',
  stressed: '100 * (cet1 - loss * sold / 100) / (rwa * (1 + growth / 100))',
  after_actions: '100 * (cet1 - loss * sold / 100 + 50) / rwa',
  breach_below: 12.5,
};

test('headroom and breaking points are those worked by hand', () => {
  // 1,300 / 10,000 is 13%. The limit is 1,250, so 150 of the 400 may be lost, or assets may grow by 4%.
  expect(workTest(CAPITAL, BANK)).toMatchObject({
    today: 14,
    stressed: 13,
    after_actions: 13.5,
    limit: 12.5,
    headroom: 0.5,
    breached: false,
    breaks_at: [
      { parameter: 'sold', value: 37.5 },
      { parameter: 'growth', value: null },
    ],
  });
  expect(workTest(CAPITAL, BANK, new Map([['sold', 50]]))).toMatchObject({ headroom: -0.5, breached: true });
  expect(workTest({ stressed: 'loss * sold / 100', breach_above: 'cet1 / 20' }, BANK)).toMatchObject({
    today: null,
    limit: 70,
    headroom: -30,
    breaks_at: [{ parameter: 'sold', value: 17.5 }],
  });
  expect(workTest({ stressed: '0.1 + 0.2', breach_above: 0.3 }, BANK)).toMatchObject({ headroom: 0, breached: false });
});

test.each([
  ['the nearer of two', '(sold - 10) * (60 - sold)', 10],
  ['the nearer, when it is above', '(sold - 10) * (30 - sold)', 30],
  ['none where the limit is only touched', '(sold - 70) ^ 2', null],
  ['a dip a millionth wide', 'min(1, 1000000 * max(sold - 61.3, 61.3 - sold) - 0.5)', 61.2999995],
  ['none when the range ends on the limit', '100 - sold', null],
  ['the base itself', 'sold - 25', 25],
  ['a division by zero, if the verdict changes there', '1 / (50 - sold)', 50],
  ['none when the input cancels itself', 'sold - sold + 0.001', null],
  ['one beside values that have no root', '(sold - 9) ^ 0.5 - 2', 13],
])('the breaking point is %s', (_, stressed, value) =>
  expect(workTest({ stressed, breach_below: 0 }, BANK).breaks_at[0]!.value).toEqual(
    value === null ? null : expect.closeTo(value, 4),
  ),
);

test('a case file names the line of a formula that has no value, and of ids that clash', () => {
  const read = (test: object, parameters = BANK.scenario.parameters) =>
    parseCaseFile(
      Buffer.from(
        stringify({
          ...CASE,
          entity: { ...CASE.entity, as_of: '2026-03-31', ...BANK.entity },
          scenario: { ...CASE.scenario, parameters },
          dimensions: [{ ...CASE.dimensions[0], look_for: ['CET1 ratio'], test }],
        }),
      ),
      '.',
    );
  expect(read(CAPITAL).case.dimensions[0]).toMatchObject({ look_for: ['CET1 ratio'], test: CAPITAL });
  expect(() => read({ ...CAPITAL, today: 'cet / rwa' })).toThrow(/^line \d+: dimensions\[0\].test.today: "cet" is not/);
  expect(() => read({ ...CAPITAL, breach_above: 1 })).toThrow(/needs one limit/);
  expect(() => read({ stressed: 'rwa', breach_above: 1 }, [{ ...BANK.scenario.parameters[0]!, id: 'rwa' }])).toThrow(
    /parameters\[0\].id: "rwa" is also the id of a figure/,
  );
});

test('each ready-made formula belongs to a ready-made dimension, and names only the usual figures and parameters', () => {
  const { figures, parameters, tests } = readyMadeSchema.parse(parse(readFileSync('resources/formulas.yaml', 'utf8')));
  const ids = parse(readFileSync('resources/dimension-sets.yaml', 'utf8')).flatMap(({ dimensions }) =>
    dimensions.map(({ id }) => id),
  );
  const inputs = {
    entity: { figures: figures.map((each, at) => ({ ...each, value: at + 2 })) },
    scenario: { parameters },
  };
  for (const [id, own] of Object.entries(tests)) {
    expect(ids).toContain(id);
    expect(workTest(own, inputs).breaks_at.length, id).toBeGreaterThan(0);
  }
});

test('the region that breaches lies beyond the line worked by hand', () => {
  const [sold, growth] = BANK.scenario.parameters;
  // With 0.75% more assets, 35.2% may be sold. With 2.25% more, only 30.5%.
  const grid = breachRegion(gapOf(CAPITAL, BANK), baseValues(BANK), [sold!, growth!], [100, 2]);
  expect(grid.map((row) => row.indexOf('breaches'))).toEqual([35, 30]);
});
