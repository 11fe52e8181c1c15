import { z } from 'zod';
import { Refusal } from '@shared/errors';
import type { Forecast } from '@shared/scoring';
import { fitTrees } from './boosting';
import { contiguousParts } from './contiguous-parts';
import { calibrate, curveSchema, fitIsotonic } from './isotonic';
import { fitLinear, linearMargin, linearSchema } from './linear';
import { logit, sigmoid } from './logistic';
import { agentsOf, panelOf, scoreLogit, scoreOf, type Observation, type Panel, type Scores } from './panel';
import { treeShap } from './shap';
import { forestValue, treeSchema } from './tree';

export type { Scores };

/** With fewer outcomes nothing is fitted. */
export const COLD_START_OUTCOMES = 50;
/** With this many, the trees and the calibration count half. */
const RAMP_OUTCOMES = 1000;
const FOLDS = 4;

export interface Example {
  scores: Scores;
  happened: boolean;
}

const trainedSchema = z
  .object({
    stage: z.literal('trained'),
    outcomes: z.int().min(COLD_START_OUTCOMES),
    /** The id behind each column. A list, because ids are user text and unsafe as keys. */
    agents: z.array(z.string()),
    linear: linearSchema,
    trees: z.array(treeSchema),
    curve: curveSchema,
  })
  .refine(({ agents, linear }) => agents.length === linear.weights.length, 'Each agent needs one weight.');
type Trained = z.infer<typeof trainedSchema>;
type Stages = Pick<Trained, 'linear' | 'trees'>;

export const aggregatorSchema = z.discriminatedUnion('stage', [
  z.object({ stage: z.literal('cold_start'), outcomes: z.int().nonnegative() }),
  trainedSchema,
]);
export type Aggregator = z.infer<typeof aggregatorSchema>;

/** In log-odds, `base`, the agents' values and `calibration` add up to the logit of `probability`. */
export interface Explanation {
  probability: number;
  stage: Aggregator['stage'];
  outcomes: number;
  base: number;
  /** In order of id. */
  agents: { agent: string; value: number }[];
  calibration: number;
}

/** The examples come oldest first. One that nobody scored teaches nothing and is not counted. */
export function trainAggregator(examples: readonly Example[]): Aggregator {
  const scored = examples.filter(({ scores }) => Object.keys(scores).length > 0);
  const outcomes = scored.length;
  if (outcomes < COLD_START_OUTCOMES) return { stage: 'cold_start', outcomes };

  const agents = agentsOf(scored.map(({ scores }) => scores));
  const observations = scored.map(({ scores, happened }): Observation => {
    const panel = panelOf(scores, agents);
    return { scores: panel.scores, meanLogit: panel.meanLogit, happened };
  });
  const outOfFold = contiguousParts(observations, FOLDS).flatMap((heldOut, fold, folds): Forecast[] => {
    const stages = fitStages(folds.toSpliced(fold, 1).flat(), agents.length);
    return heldOut.map((one) => ({ probability: sigmoid(rawMargin(stages, one, outcomes)), happened: one.happened }));
  });
  return {
    stage: 'trained',
    outcomes,
    agents,
    ...fitStages(observations, agents.length),
    curve: fitIsotonic(outOfFold),
  };
}

export function predict(aggregator: Aggregator, scores: Scores): number {
  if (Object.keys(scores).length === 0) throw new Refusal('There is no estimate without at least one score.');
  if (aggregator.stage === 'cold_start') return sigmoid(panelOf(scores, []).meanLogit);
  const raw = sigmoid(rawMargin(aggregator, panelOf(scores, aggregator.agents), aggregator.outcomes));
  const trust = ramp(aggregator.outcomes);
  return (1 - trust) * raw + trust * calibrate(aggregator.curve, raw);
}

export function explain(aggregator: Aggregator, scores: Scores): Explanation {
  const { stage, outcomes } = aggregator;
  const probability = predict(aggregator, scores);
  const present = agentsOf([scores]);
  const shareOfMean = (agent: string): number => scoreLogit(scores[agent]!) / present.length;
  if (aggregator.stage === 'cold_start') {
    const agents = present.map((agent) => ({ agent, value: shareOfMean(agent) }));
    return { probability, stage, outcomes, base: 0, agents, calibration: 0 };
  }

  const { bias, stretch, weights } = aggregator.linear;
  const panel = panelOf(scores, aggregator.agents);
  const shap = treeShap(aggregator.trees, panel.scores);
  const trust = ramp(outcomes);
  const bars = new Map(present.map((agent) => [agent, (1 + stretch) * shareOfMean(agent)]));
  aggregator.agents.forEach((agent, column) => {
    const score = scoreOf(scores, agent);
    const leaning = score === undefined ? 0 : weights[column]! * (scoreLogit(score) - panel.meanLogit);
    const learned = leaning + trust * shap.values[column]!;
    if (learned !== 0) bars.set(agent, (bars.get(agent) ?? 0) + learned);
  });
  return {
    probability,
    stage,
    outcomes,
    base: bias + trust * shap.expected,
    agents: [...bars.keys()].sort().map((agent) => ({ agent, value: bars.get(agent)! })),
    calibration: logit(probability) - rawMargin(aggregator, panel, outcomes),
  };
}

function ramp(outcomes: number): number {
  return outcomes / (outcomes + RAMP_OUTCOMES);
}

function fitStages(observations: readonly Observation[], columnCount: number): Stages {
  const linear = fitLinear(observations, columnCount);
  const margins = observations.map((observation) => linearMargin(linear, observation));
  return { linear, trees: fitTrees(observations, margins, columnCount) };
}

/** The log-odds before calibration. */
function rawMargin({ linear, trees }: Stages, panel: Panel, outcomes: number): number {
  return linearMargin(linear, panel) + ramp(outcomes) * forestValue(trees, panel.scores);
}
