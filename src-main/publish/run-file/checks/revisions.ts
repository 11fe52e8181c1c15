// Checks that each map is made of every reply before it, and that its estimates follow from it.
import { sum, unique } from '@shared/collections';
import { GATE } from '@shared/calibration';
import { type Prediction, type Revision, type RunRecord, entriesOf } from '@shared/run/entries';
import type { MapRow } from '@shared/map/map';
import { uncorrectedMap } from '@shared/run/moments';
import { resultsOf, taskKey, validReplies } from '@shared/run/tasks';
import { COLD_START_OUTCOMES, explain, trainAggregator } from '../../../score';
import { altered } from './contradiction';

const ROUNDING = 1e-6;

/** A trained estimate rests on the sender's outcomes, which no file holds. Only its own sum can be checked. */
function follows(
  { probability, base, agents, calibration }: Prediction,
  row: MapRow | undefined,
  { aggregator }: Revision,
): boolean {
  if (!row?.positions.length) return false;
  const logOdds = base + calibration + sum(agents.map(({ value }) => value));
  if (Math.abs(1 / (1 + Math.exp(-logOdds)) - probability) > ROUNDING) return false;
  if (aggregator.stage === 'trained') return aggregator.outcomes >= COLD_START_OUTCOMES;
  const scores = Object.fromEntries(row.positions.map(({ agent, score }) => [agent, score]));
  return Math.abs(explain(trainAggregator([]), scores).probability - probability) <= ROUNDING;
}

export function checkRevisions(record: RunRecord): void {
  const replies = validReplies(record);
  const answered = replies.filter(({ assessment }) => assessment).map(({ task }) => taskKey(task));
  if (unique(answered).length < answered.length) throw altered('an agent answers one question twice');
  for (const revision of entriesOf(record, 'revision')) {
    const before = resultsOf({ ...record, entries: record.entries.filter(({ at }) => at < revision.at) }).map(
      ({ id }) => id,
    );
    if (before.toSorted().join() !== revision.calls.toSorted().join())
      throw altered('a map is not made of the replies that came before it');
    const map = uncorrectedMap(record, revision);
    const { calibrated, outcomes, stage } = revision.aggregator;
    const isEarned = !calibrated || (stage === 'trained' && outcomes >= GATE.predictions);
    const rowOf = ({ dimension }: Prediction): MapRow | undefined => map.find((row) => row.dimension === dimension);
    if (!isEarned || !revision.predictions.every((each) => follows(each, rowOf(each), revision)))
      throw altered('an estimate does not follow from the scores');
  }
}
