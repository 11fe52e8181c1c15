import type { Revision } from '@shared/run/entries';
import type { RunInputs } from '@shared/run/inputs';
import type { MapRow } from '@shared/map/map';
import type { RunLog } from '@shared/run/tasks';
import { passesGate, trackRecord } from './gate';
import { historyBefore, versionOf } from './history';
import { type Aggregator, COLD_START_OUTCOMES, type Example, explain, trainAggregator } from './model/aggregator';

/** Predicts every dimension that has a score, from what was known when the run began. */
export async function predict(
  inputs: RunInputs,
  map: MapRow[],
  earlier: RunLog[],
  train: (examples: Example[]) => Promise<Aggregator>,
): Promise<Pick<Revision, 'predictions' | 'aggregator'>> {
  const history = historyBefore(earlier, inputs.created_at).filter(({ ended }) => ended);
  const examples = history.map(({ scores, happened }) => ({ scores, happened }));
  // The cold start fits nothing, so it is not worth a process.
  const aggregator = examples.length < COLD_START_OUTCOMES ? trainAggregator(examples) : await train(examples);
  const version = versionOf(inputs);
  const current = history.filter((resolved) => resolved.version === version);

  const predictions = map
    .filter((row) => row.positions.length > 0)
    .map(({ dimension, positions }) => {
      const { probability, base, agents, calibration } = explain(
        aggregator,
        Object.fromEntries(positions.map(({ agent, score }) => [agent, score])),
      );
      return { dimension, probability, base, agents, calibration };
    });
  return {
    predictions,
    aggregator: {
      stage: aggregator.stage,
      outcomes: history.length,
      from_other_versions: history.length - current.length,
      calibrated: passesGate(trackRecord(current)),
    },
  };
}
