import { mean, sum } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { brier, calibrationError, reliabilityBins, type BacktestResult, type Forecast } from '@shared/scoring';
import type { Question } from './history-file';
import { COLD_START_OUTCOMES, predict, trainAggregator } from './model/aggregator';
import { contiguousParts } from './model/contiguous-parts';
import { agentsOf, sortedScores } from './model/panel';

const BLOCKS = 50;

/** What the aggregator and its two yardsticks said, knowing only the past. */
export interface Prediction {
  question: Question;
  estimate: number;
  mean: number;
  baseRate: number;
}

export function backtest(questions: readonly Question[], onProgress?: (fraction: number) => void): BacktestResult {
  const predictions = walkForward(questions, onProgress);
  if (predictions.length === 0) throw new Refusal(whyNothingIsTested(questions.length));
  const forecastsOf = (method: 'estimate' | 'mean' | 'baseRate'): Forecast[] =>
    predictions.map((prediction) => ({ probability: prediction[method], happened: prediction.question.happened }));
  const estimates = forecastsOf('estimate');
  return {
    tested: predictions.length,
    brier: brier(estimates),
    calibration_error: calibrationError(estimates),
    mean_brier: brier(forecastsOf('mean')),
    base_rate_brier: brier(forecastsOf('baseRate')),
    questions: questions.length,
    agents: agentsOf(questions.map(({ scores }) => scores)).length,
    bins: reliabilityBins(estimates),
  };
}

/** Predicts each block of asking days from the outcomes resolved strictly before its first day. */
export function walkForward(questions: readonly Question[], onProgress?: (fraction: number) => void): Prediction[] {
  const history = questions.toSorted((a, b) => compare(a.askedOn, b.askedOn) || compare(a.name, b.name));
  const days = [...Map.groupBy(history, ({ askedOn }) => askedOn).values()];
  const blocks = contiguousParts(days, BLOCKS)
    .map((block) => block.flat())
    .map((asked) => ({ asked, resolved: history.filter(({ resolvedOn }) => resolvedOn < asked[0]!.askedOn) }))
    .filter(({ resolved }) => resolved.length >= COLD_START_OUTCOMES);

  // Training time grows with the outcomes, so counting them keeps the progress steady.
  const work = sum(blocks.map(({ resolved }) => resolved.length));
  let done = 0;
  return blocks.flatMap(({ asked, resolved }) => {
    const aggregator = trainAggregator(resolved);
    const baseRate = resolved.filter(({ happened }) => happened).length / resolved.length;
    done += resolved.length;
    onProgress?.(done / work);
    return asked.map((question) => ({
      question,
      estimate: predict(aggregator, question.scores),
      mean: mean(sortedScores(question.scores)) / 100,
      baseRate,
    }));
  });
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

function whyNothingIsTested(count: number): string {
  const rule = `Nothing can be tested: a prediction needs ${COLD_START_OUTCOMES} outcomes resolved before it`;
  return count <= COLD_START_OUTCOMES
    ? `${rule}, and the history has ${count} in all. Use a longer history.`
    : `${rule}, and no block of asking days starts after that many of the ${count} were resolved. ` +
        'Check asked_on and resolved_on, or add questions that were asked later.';
}
