import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { backtest, walkForward } from '@main/score/estimate/backtest';
import type { Question } from '@main/score/estimate/history-file';
import { sum, upTo } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { backtestResultSchema } from '@shared/scoring';
import { day, guessing, sound, syntheticHistory, type Judge } from './model/histories';

const short = syntheticHistory({ seed: 6, size: 140, judges: [sound, guessing, sound], perDay: 2 });

function daily(count: number, daysToResolve: number): Question[] {
  return upTo(count).map((index) => ({
    name: `q${index}`,
    askedOn: day(index),
    resolvedOn: day(index + daysToResolve),
    scores: { GP: 10, ME: 50 },
    happened: index < 25,
  }));
}

test('changing outcomes that were unresolved at a prediction leaves it unchanged', async () => {
  const before = walkForward(short);
  const anyFlips = fc.array(fc.boolean(), { minLength: short.length, maxLength: short.length });
  await fc.assert(
    fc.asyncProperty(fc.nat(before.length - 1), anyFlips, async (place, flips) => {
      const today = before[place]!.question.askedOn;
      const after = walkForward(
        short.map((one, index) =>
          one.resolvedOn >= today && flips[index] ? { ...one, happened: !one.happened } : one,
        ),
      );
      const saidSoFar = (predictions: typeof before) =>
        predictions.filter(({ question }) => question.askedOn <= today).map((one) => [one.estimate, one.baseRate]);
      expect(saidSoFar(after)).toEqual(saidSoFar(before));
    }),
    { seed: 7, numRuns: 20 },
  );
});

test('changing a resolved outcome does change later predictions', () => {
  const changed = short.with(0, { ...short[0]!, happened: !short[0]!.happened });
  expect(walkForward(changed)[0]?.estimate).not.toBe(walkForward(short)[0]?.estimate);
});

test('an outcome counts from the day after it resolves, and a block from its first day', () => {
  // 100 days make blocks of two. Day 50 knows 50 outcomes only if they resolve on the day they are asked.
  expect(walkForward(daily(100, 0))[0]?.question.askedOn).toBe(day(50));
  expect(walkForward(daily(100, 1))[0]?.question.askedOn).toBe(day(52));
});

test('the yardsticks are the plain mean and the base rate known at the time', () => {
  const result = backtest(daily(52, 0));
  expect(result).toMatchObject({ tested: 2, questions: 52, agents: 2 });
  expect(result.mean_brier).toBeCloseTo(0.09, 12);
  expect(result.base_rate_brier).toBeCloseTo(((25 / 50) ** 2 + (25 / 51) ** 2) / 2, 12);
});

test.each([1, 2, 3])('on coin flips the Brier score stays near 0.25 (seed %d)', (seed) => {
  const judges = [guessing, guessing, guessing, guessing];
  const { brier } = backtest(syntheticHistory({ seed, size: 600, judges, reach: 0, perDay: 30 }));
  expect(brier).toBeGreaterThan(0.24);
  expect(brier).toBeLessThan(0.265);
});

test.each([1, 2, 3])('where nothing beats the mean it loses under 3%% to it (seed %d)', (seed) => {
  const result = backtest(syntheticHistory({ seed, size: 800, judges: Array<Judge>(6).fill(sound), perDay: 40 }));
  expect(result.brier).toBeLessThan(1.03 * result.mean_brier);
});

test('where skill is uneven it beats the mean', () => {
  const judges: Judge[] = [sound, guessing, guessing, (_truth, noise) => 2 + noise];
  const result = backtest(syntheticHistory({ seed: 1, size: 800, judges, perDay: 40 }));
  expect(result.brier).toBeLessThan(0.9 * result.mean_brier);
});

test('the order of rows changes nothing', () => {
  const reversed = short
    .map((one) => ({ ...one, scores: Object.fromEntries(Object.entries(one.scores).toReversed()) }))
    .toReversed();
  expect(backtest(reversed)).toEqual(backtest(short));
});

test('progress rises to 1, and the result fits its schema', () => {
  const fractions: number[] = [];
  const result = backtest(short, (fraction) => fractions.push(fraction));
  expect(fractions.length).toBeGreaterThan(10);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
  expect(backtestResultSchema.parse(result)).toEqual(result);
  expect(sum(result.bins.map(({ count }) => count))).toBe(result.tested);
});

test.each([
  [[], /has 0 in all/],
  [daily(50, 0), /has 50 in all/],
  [daily(80, 365), /no block of asking days starts after/],
])('a history with nothing to test is refused with the cause (%#)', (questions, cause) => {
  expect(() => backtest(questions)).toThrow(Refusal);
  expect(() => backtest(questions)).toThrow(cause);
});
