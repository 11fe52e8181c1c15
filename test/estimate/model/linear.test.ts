import { expect, test } from 'vitest';
import { fitLinear, linearMargin } from '@main/score/estimate/model/linear';
import { sigmoid } from '@main/score/estimate/model/logistic';
import { panelOf, scoreLogit } from '@main/score/estimate/model/panel';
import { sum } from '@shared/collections';
import { guessing, sound, syntheticHistory, type Judge } from './histories';

const sureAndWrong: Judge = (truth) => -50 * truth;

test.each([
  ['of uneven skill', [sound, guessing, guessing]],
  ['sure and wrong', [sureAndWrong, sureAndWrong, sureAndWrong]],
])('the penalised loss is flat at the fit, for agents that are %s', (_name, judges) => {
  const rows = syntheticHistory({ seed: 1, size: 400, judges }).map(({ scores, happened }) => ({
    ...panelOf(scores, ['a0', 'a1', 'a2']),
    happened,
  }));
  const linear = fitLinear(rows, 3);
  const slope = (feature: (row: (typeof rows)[number]) => number) =>
    sum(rows.map((row) => (sigmoid(linearMargin(linear, row)) - Number(row.happened)) * feature(row)));

  expect(slope(() => 1) + 10 * linear.bias).toBeCloseTo(0, 6);
  expect(slope((row) => row.meanLogit) + 10 * linear.stretch).toBeCloseTo(0, 6);
  expect(linear.weights).toHaveLength(3);
  linear.weights.forEach((weight, column) => {
    const leaning = slope(({ scores, meanLogit }) => {
      const score = scores[column];
      return score === undefined ? 0 : scoreLogit(score) - meanLogit;
    });
    expect(leaning + 100 * weight).toBeCloseTo(0, 6);
  });
});
