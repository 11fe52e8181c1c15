import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitTrees } from '@main/score/estimate/model/boosting';
import { panelOf, type Observation } from '@main/score/estimate/model/panel';
import { forestValue } from '@main/score/estimate/model/tree';
import { upTo } from '@shared/collections';
import { guessing, sound, syntheticHistory } from './histories';

const rows = (count: number, score: number | undefined, happened: boolean): Observation[] =>
  upTo(count).map(() => ({ scores: [score], meanLogit: 0, happened }));
const fromEvenOdds = (observations: Observation[]) =>
  fitTrees(observations, Array<number>(observations.length).fill(0), observations[0]!.scores.length);

test('a worked first tree', () => {
  // Each row has a gradient of 0.5 and a hessian of 0.25. An absence was never seen, so it follows the heavier side.
  expect(fromEvenOdds([...rows(40, 20, false), ...rows(24, 80, true)])[0]).toEqual({
    column: 0,
    threshold: 50,
    absentGoesLow: true,
    cover: 64,
    low: { value: expect.closeTo((0.03 * -20) / (10 + 10), 12), cover: 40 },
    high: { value: expect.closeTo((0.03 * 12) / (6 + 10), 12), cover: 24 },
  });
});

test('a clear signal is boosted for 100 rounds', () => {
  expect(fromEvenOdds([...rows(200, 20, false), ...rows(200, 80, true)])).toHaveLength(100);
});

test('no leaf has a hessian below 3', () => {
  expect(fromEvenOdds([...rows(11, 20, false), ...rows(40, 80, true)])).toEqual([]);
  expect(fromEvenOdds([...rows(12, 20, false), ...rows(40, 80, true)])).not.toEqual([]);
});

test('an agent who is always wrong is not read backwards', () => {
  expect(fromEvenOdds([...rows(40, 20, true), ...rows(40, 80, false)])).toEqual([]);
});

test.each([true, false])('absence alone can predict that the outcome is %s', (happened) => {
  const trees = fromEvenOdds([...rows(40, undefined, happened), ...rows(40, 50, !happened)]);
  expect(forestValue(trees, [undefined]) > 0).toBe(happened);
  for (const score of [0, 50, 100]) expect(forestValue(trees, [score]) < 0).toBe(happened);
});

test('an absence goes to the side that it resembles', () => {
  const scored = [...rows(60, 20, false), ...rows(30, 80, true)];
  for (const happened of [true, false]) {
    const [first] = fromEvenOdds([...scored, ...rows(20, undefined, happened)]);
    expect(first).toMatchObject({ threshold: 50, absentGoesLow: !happened });
  }
});

test('raising a score never lowers the trees', async () => {
  const agents = ['a0', 'a1', 'a2'];
  const anyScores = fc.array(fc.option(fc.nat(100), { nil: undefined }), { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.nat(), anyScores, async (seed, scores) => {
      const history = syntheticHistory({ seed, size: 300, judges: [(truth) => Math.sin(2 * truth), sound, guessing] });
      const trees = fromEvenOdds(history.map((one) => ({ ...panelOf(one.scores, agents), happened: one.happened })));
      expect(trees).not.toEqual([]);
      for (const column of agents.keys()) {
        const values = upTo(101).map((score) => forestValue(trees, scores.with(column, score)));
        expect(values).toEqual(values.toSorted((a, b) => a - b));
      }
    }),
    { seed: 3, numRuns: 40 },
  );
});
