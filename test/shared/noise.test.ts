import { upTo } from '@shared/collections';
import { testNoise } from '@shared/map/noise';
import { expect, test } from 'vitest';
import { randomStream } from '../estimate/model/histories';

/** The share of trials in which agents with these true scores, asked three times each, are called beyond noise. */
function foundShare(centres: number[], trials: number, step = 1): number {
  const random = randomStream(centres.length);
  const draw = (centre: number) => step * Math.round((centre + 16 * (random() + random() + random() - 1.5)) / step);
  return (
    upTo(trials).filter(
      (seed) =>
        testNoise(
          centres.map((centre) => upTo(3).map(() => draw(centre))),
          seed,
        ).beyond_noise,
    ).length / trials
  );
}

test.each([
  [5, 1],
  [14, 1],
  [5, 10],
])('%i agents from one distribution, scoring in steps of %i, are rarely called beyond noise', (agents, step) => {
  // 5% and two standard errors of 1,000 trials.
  expect(foundShare(Array(agents).fill(60), 1000, step)).toBeLessThan(0.064);
});

test('a split of 42 against 78 is found', () => {
  expect(foundShare([42, 42, 78, 78, 78], 200)).toBeGreaterThan(0.95);
});

test('a panel that could never reach p ≤ 0.05 says so', () => {
  expect(
    testNoise(
      [
        [42, 43],
        [78, 79],
      ],
      1,
    ),
  ).toMatchObject({ beyond_noise: null, label: 'too few to test' });
});
