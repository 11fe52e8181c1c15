import { expect, test } from 'vitest';
import { brier, calibrationError, reliabilityBins } from '@shared/scoring';

const forecasts = [
  { probability: 0.2, happened: false },
  { probability: 0.25, happened: true },
  { probability: 0.225, happened: false },
  { probability: 1, happened: true },
];

test('the Brier score is the mean squared error', () => {
  expect(brier(forecasts)).toBeCloseTo((0.04 + 0.5625 + 0.050625) / 4, 12);
});

test('only bins with forecasts are listed, and certainty falls in the last', () => {
  expect(reliabilityBins(forecasts)).toEqual([
    { from: 0.2, to: 0.3, count: 3, predicted: expect.closeTo(0.225, 12), observed: 1 / 3 },
    { from: 0.9, to: 1, count: 1, predicted: 1, observed: 1 },
  ]);
});

test.each([0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9])('%d opens its bin', (probability) => {
  expect(reliabilityBins([{ probability, happened: true }])[0]?.from).toBe(probability);
});

test('calibration error weighs each bin by its count', () => {
  expect(calibrationError(forecasts)).toBeCloseTo(0.75 * (1 / 3 - 0.225), 12);
});

test('an empty record has no score, rather than a perfect one', () => {
  expect([brier([]), calibrationError([]), reliabilityBins([])]).toEqual([NaN, NaN, []]);
});
