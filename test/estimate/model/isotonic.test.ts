import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { calibrate, fitIsotonic } from '@main/score/estimate/model/isotonic';
import { mean } from '@shared/collections';

const fit = (raws: number[], outcomes: number[]) =>
  fitIsotonic(raws.map((probability, index) => ({ probability, happened: outcomes[index] === 1 })));

test.each([
  ['ordered outcomes are only bounded', [0.1, 0.2, 0.3, 0.4], [0, 0, 1, 1], [0.01, 0.01, 0.99, 0.99]],
  ['a violating pair is pooled', [0.1, 0.2, 0.3, 0.4], [0, 1, 0, 1], [0.01, 0.5, 0.5, 0.99]],
  ['pooling reaches back', [0.1, 0.2, 0.3, 0.4, 0.5, 0.6], [1, 0, 1, 0, 0, 0], Array(6).fill(1 / 3)],
  ['equal forecasts get one value', [0.5, 0.5, 0.5, 0.5, 0.2], [0, 1, 1, 1, 0], [0.75, 0.75, 0.75, 0.75, 0.01]],
])('%s', (_name, raws, outcomes, fitted) => {
  const curve = fit(raws, outcomes);
  expect(raws.map((raw) => calibrate(curve, raw))).toEqual(fitted);
});

test('the curve is straight between corners and flat beyond its ends', () => {
  const curve = fit([0.2, 0.2, 0.6], [0, 1, 1]);
  expect([0, 0.4, 1].map((raw) => calibrate(curve, raw))).toEqual([0.5, expect.closeTo(0.745, 12), 0.99]);
});

test('the fit equals the max-min formula for isotonic regression', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(1), { minLength: 1, maxLength: 14 }), async (outcomes) => {
      const places = [...outcomes.keys()];
      const raws = places.map((place) => place / 20);
      const curve = fit(raws, outcomes);
      for (const place of places) {
        const leastMeanFrom = (from: number) =>
          Math.min(...places.slice(place).map((to) => mean(outcomes.slice(from, to + 1))));
        const best = Math.max(...places.slice(0, place + 1).map(leastMeanFrom));
        expect(calibrate(curve, raws[place]!)).toBeCloseTo(Math.min(Math.max(best, 0.01), 0.99), 12);
      }
    }),
    { seed: 2 },
  );
});
