import { readFileSync } from 'node:fs';
import { readLibrary } from '@main/plan/cases/library';
import { evaluate } from '@shared/arithmetic/formula';
import { adopted, readyMadeSchema } from '@shared/arithmetic/ready-made';
import { formulaProblems, gapOf, workTest } from '@shared/arithmetic/stress';
import { caseOfRun } from '@shared/run/inputs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../support/app';

function inputsOf(given: Record<string, string>, parameters = []) {
  const figures = Object.entries(given).map(([id, typed]) => ({
    id,
    name: id,
    value: parseFloat(typed),
    unit: typed.replace(/^\S+ ?/, '') || undefined,
  }));
  return { entity: { figures }, scenario: { parameters } };
}
const MIXED = { buffer: '700 USD million', outflow: '3 USD billion', share: '50 %' };

test.each([
  ['scales convert', 'buffer - outflow', MIXED, undefined, [-2300, 'USD million']],
  ['into the test’s own unit', 'buffer - outflow * share / 100', MIXED, 'USD billion', [-0.8, 'USD billion']],
  ['also from one scale', 'buffer', MIXED, 'USD billion', [0.7, 'USD billion']],
  ['and in a ratio', '100 * buffer / (outflow + USD 500 million)', MIXED, '%', [20, '%']],
  ['but not twice', 'buffer - outflow * 1000', MIXED, undefined, [-2300, null]],
  ['whichever way it was done by hand', 'buffer / 1000 - outflow', MIXED, 'USD billion', [-2.3, 'USD billion']],
  ['or in a ratio', '100 * buffer / (outflow * 1000 + 500)', MIXED, '%', [20, '%']],
  ['or with a figure', 'buffer - outflow * k', { ...MIXED, k: '1000' }, undefined, [-2300, null]],
  ['a bare number is in the one scale', 'buffer - 200', MIXED, undefined, [500, null]],
  [
    'a rate joins two currencies',
    'a - b * fx',
    { a: '950 EUR million', b: '1 USD billion', fx: '0.9 EUR per USD' },
    undefined,
    [50, 'EUR million'],
  ],
  ['times convert', 'notice - move', { notice: '2 weeks', move: '10 days' }, undefined, [4, 'days']],
  ['unless the formula does that', 'notice * 7 - move', { notice: '2 weeks', move: '10 days' }, 'days', [4, 'days']],
  [
    'a year’s flow gives a quarter’s',
    'fees * 1 quarter',
    { fees: '80 EUR million a year' },
    'EUR million',
    [20, 'EUR million'],
  ],
  [
    'and so does that of nine months',
    'fees * 1 quarter',
    { fees: '90 EUR million per 9 months' },
    'EUR million',
    [30, 'EUR million'],
  ],
])('%s', (_, stressed, given, unit, expected) => {
  const worked = workTest({ stressed, unit, breach_below: 0 }, inputsOf(given));
  expect([worked.stressed, worked.unit]).toEqual(expected);
});

test.each([
  ['a - b', { a: '950 EUR million', b: '900 USD million' }, /whose unit is EUR per USD \(character 5\)/],
  ['buffer + share', MIXED, /a share cannot be set beside an amount of USD: multiply.*character 10/],
  ['buffer - outflow * 10 * share', MIXED, /10 may be meant to convert them/],
  ['buffer - outflow + 50', MIXED, /write this number with its own/],
  ['buffer - other', { ...MIXED, other: '3 USD bilion' }, /a word that is no scale/],
  ['ratio - shock', { ratio: '12 %', shock: '150 basis points' }, /divide the basis points by 100/],
  ['buffer - price * volume', { ...MIXED, price: '80 USD per barrel', volume: '3 mbbl' }, /"volume" is not certain/],
])('%s is refused, with the place and the mend', (stressed, given, message) => {
  expect(formulaProblems({ stressed, breach_below: 0 }, inputsOf(given))).toEqual([
    { field: 'stressed', message: expect.stringMatching(message) },
  ]);
});

test('a limit of another kind, and a parameter with a figure’s id, give no result', () => {
  expect(formulaProblems({ stressed: 'share', breach_below: 'buffer' }, inputsOf(MIXED))).toMatchObject([
    { field: 'breach_below' },
  ]);
  const clash = inputsOf(MIXED, [{ id: 'buffer', name: 'B', base: 1, low: 0, high: 2 }]);
  expect(() => workTest({ stressed: 'buffer', breach_below: 0 }, clash)).toThrow(/both a figure and a parameter/);
});

test('a run from before units were checked keeps the result that it had', () => {
  const old = caseOfRun({
    rules: 4,
    case: { ...inputsOf(MIXED), dimensions: [{ test: { stressed: 'buffer - outflow', breach_below: 0 } }] },
  });
  expect(workTest(old.dimensions[0]!.test!, old).stressed).toBe(697);
});

const READY = readyMadeSchema.parse(parse(readFileSync('resources/formulas.yaml', 'utf8')));

test('the scale and the period in which figures are given never change a ready-made test', async () => {
  const money = READY.figures.filter(({ id }) => !/_(hours|days|required)$/.test(id));
  const form = fc.record({
    scale: fc.constantFrom(['thousand', 1e3], ['million', 1], ['billion', 1e-3]),
    per: fc.constantFrom(['a year', 1], ['a quarter', 1 / 4], ['per 9 months', 3 / 4]),
  });
  const resultsOf = (forms) => {
    const given = money.map(({ id, flow }, at) => {
      const { scale, per } = forms[at];
      return [id, `${(100 + 37 * at) * scale[1] * (flow ? per[1] : 1)} EUR ${scale[0]}${flow ? ` ${per[0]}` : ''}`];
    });
    const others = {
      cet1_required: '10 %',
      recovery_hours: '9 hours',
      rto_hours: '4 hours',
      notice_days: '90 days',
      exit_days: '70 days',
    };
    const inputs = inputsOf({ ...others, ...Object.fromEntries(given) }, READY.parameters);
    return Object.values(READY.tests).map((each) => workTest(each, inputs).headroom);
  };
  const plain = resultsOf(money.map(() => ({ scale: ['million', 1], per: ['a year', 1] })));
  await fc.assert(
    fc.property(fc.tuple(...money.map(() => form)), (forms) => {
      expect(resultsOf(forms)).toEqual(plain.map((value) => expect.closeTo(value, 6)));
    }),
    { seed: 25, numRuns: 30 },
  );
});

test('a ready-made test uses the scenario’s own parameters, with or without their ids', () => {
  const own = readLibrary(ROOT).find(({ id }) => id === 'funding-run')!.body.scenario.parameters!;
  const ready = { ...READY, library: own };
  for (const parameters of [own, own.map(({ name }) => ({ name }))])
    for (const id of ['deposit-flight', 'liquidity-coverage'])
      expect(adopted(ready, READY.tests[id]!, parameters, [])).toMatchObject({
        test: { stressed: expect.stringContaining('run_off') },
        ids: ['run_off', 'support_delay'],
        added: [],
      });
});

const X = [{ id: 'x', name: 'x', base: 25, low: 0, high: 100 }];
const breaksAt = (test) => workTest(test, inputsOf({}, X)).breaks_at[0]?.value ?? null;

test.each([
  [{ stressed: 'max(0, x - 55)', breach_above: 0 }, 55],
  [{ stressed: 'max(0, 55 - x)', breach_below: 0 }, null],
  [{ stressed: 'min(90, 2 * x)', breach_above: 90 }, null],
  [{ stressed: '(100 - x) * 7 / (100 - x)', breach_below: 5 }, null],
])('%j breaks at %s', (given, value) => expect(breaksAt(given)).toBe(value));

test('a breaking point is the nearest change of verdict that brute force finds', async () => {
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.constant('x'), fc.integer({ min: 0, max: 80 }).map(String)),
      fc.tuple(tie('formula'), fc.constantFrom('+', '-', '*'), tie('formula')).map((parts) => `(${parts.join(' ')})`),
      fc
        .tuple(fc.constantFrom('min', 'max'), tie('formula'), tie('formula'))
        .map(([name, a, b]) => `${String(name)}(${String(a)}, ${String(b)})`),
    ),
  }));
  const STEP = 1 / 16;
  await fc.assert(
    fc.property(formula, fc.integer({ min: 0, max: 90 }), (stressed, breach_above) => {
      const given = { stressed, breach_above };
      const gap = gapOf(given, inputsOf({}, X));
      const differs = (x: number) =>
        x >= 0 &&
        x <= 100 &&
        evaluate(gap, new Map([['x', x]])) < -1e-9 !== evaluate(gap, new Map([['x', 25]])) < -1e-9;
      const steps = Array.from({ length: 75 / STEP }, (_, at) => (at + 1) * STEP).find(
        (far) => differs(25 - far) || differs(25 + far),
      );
      const found = breaksAt(given);
      expect(Math.abs((found ?? Infinity) - 25)).toBeLessThanOrEqual((steps ?? Infinity) + 1e-6);
      expect(found === null || [-1e-4, 0, 1e-4].some((beside) => differs(found + beside))).toBe(true);
    }),
    { seed: 25, numRuns: 300 },
  );
});
