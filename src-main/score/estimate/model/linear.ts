import { z } from 'zod';
import { sum } from '@shared/collections';
import { solvePositiveDefinite } from './cholesky';
import { sigmoid } from './logistic';
import { scoreLogit, type Observation, type Panel } from './panel';

const BIAS_PENALTY = 10;
const STRETCH_PENALTY = 10;
const WEIGHT_PENALTY = 100;
const MOST_STEPS = 100;
/** Newton's method converges quadratically, so after a step this small nothing is left to gain. */
const FINAL_STEP = 1e-6;

/** `z = m + bias + stretch * m + sum of weight_i * (l_i - m)`, for logits `l_i` with mean `m`. */
export const linearSchema = z.object({ bias: z.number(), stretch: z.number(), weights: z.array(z.number()) });
export type Linear = z.infer<typeof linearSchema>;

/** One observation as a sparse row over the coefficients: bias, stretch, then the weights. */
interface Row {
  offset: number;
  indices: number[];
  values: number[];
  outcome: number;
}

export function linearMargin({ bias, stretch, weights }: Linear, { scores, meanLogit }: Panel): number {
  const leanings = scores.map((score, column) =>
    score === undefined ? 0 : weights[column]! * (scoreLogit(score) - meanLogit),
  );
  return bias + (1 + stretch) * meanLogit + sum(leanings);
}

/** Minimises the summed log loss plus the penalties, which pull every coefficient towards the plain mean of logits. */
export function fitLinear(observations: readonly Observation[], columnCount: number): Linear {
  const rows = observations.map(rowOf);
  const penalties = [BIAS_PENALTY, STRETCH_PENALTY, ...Array.from({ length: columnCount }, () => WEIGHT_PENALTY)];
  let coefficients = penalties.map(() => 0);
  for (let taken = 0; taken < MOST_STEPS; taken++) {
    const from = coefficients;
    const loss = penalisedLoss(rows, penalties, from);
    let step = newtonStep(rows, penalties, from);
    const stepped = (): number[] => from.map((value, index) => value - step[index]!);
    const isFinal = (): boolean => step.every((value) => Math.abs(value) < FINAL_STEP);
    // A full step overshoots when the agents are confident and wrong.
    while (!isFinal() && penalisedLoss(rows, penalties, stepped()) > loss) step = step.map((value) => value / 2);
    coefficients = stepped();
    if (isFinal()) break;
  }
  return { bias: coefficients[0]!, stretch: coefficients[1]!, weights: coefficients.slice(2) };
}

function rowOf({ scores, meanLogit, happened }: Observation): Row {
  const row: Row = { offset: meanLogit, indices: [0, 1], values: [1, meanLogit], outcome: Number(happened) };
  scores.forEach((score, column) => {
    if (score === undefined) return;
    row.indices.push(column + 2);
    row.values.push(scoreLogit(score) - meanLogit);
  });
  return row;
}

function marginOf({ offset, indices, values }: Row, coefficients: readonly number[]): number {
  let margin = offset;
  for (let i = 0; i < indices.length; i++) margin += values[i]! * coefficients[indices[i]!]!;
  return margin;
}

function penalisedLoss(rows: readonly Row[], penalties: readonly number[], coefficients: readonly number[]): number {
  let loss = sum(coefficients.map((value, index) => (penalties[index]! * value * value) / 2));
  for (const row of rows) {
    const margin = marginOf(row, coefficients);
    loss += Math.max(margin, 0) + Math.log1p(Math.exp(-Math.abs(margin))) - row.outcome * margin;
  }
  return loss;
}

function newtonStep(rows: readonly Row[], penalties: readonly number[], coefficients: readonly number[]): number[] {
  const gradient = coefficients.map((value, index) => penalties[index]! * value);
  const hessian = penalties.map((penalty, index) => new Float64Array(index + 1).fill(penalty, index));
  for (const row of rows) {
    const { indices, values, outcome } = row;
    const probability = sigmoid(marginOf(row, coefficients));
    for (let i = 0; i < indices.length; i++) {
      gradient[indices[i]!]! += (probability - outcome) * values[i]!;
      const hessianRow = hessian[indices[i]!]!;
      const curvature = probability * (1 - probability) * values[i]!;
      for (let j = 0; j <= i; j++) hessianRow[indices[j]!]! += curvature * values[j]!;
    }
  }
  return solvePositiveDefinite(hessian, gradient);
}
