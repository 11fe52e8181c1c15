// The probe asks an agent again without the evidence that it cited, to show whether its score depends on it.
import type { Assessed } from '../assessment';
import { dimensionKey } from '../case';
import type { AssessTask } from '../run/entries';
import { isInOtherSteps } from '../run/later-steps';
import type { MapRow, Position } from './map';
import { type AssessCall, type RunLog, assessCalls, endsTask } from '../run/tasks';

/** A smaller move is within one of the five likelihoods, and no sign that the evidence mattered. */
const DEPENDS_FROM = 10;

function answerIn(call: AssessCall | undefined, dimension: number): Assessed | null {
  const answer = call?.assessment?.dimensions[dimensionKey(dimension)];
  return answer?.status === 'assessed' ? answer : null;
}

export function probedCall(log: RunLog, { probe }: AssessTask): AssessCall | undefined {
  return probe && assessCalls(log).find(({ id }) => id === probe.call);
}

export function probedAnswer(log: RunLog, task: AssessTask): Assessed | null {
  return task.probe ? answerIn(probedCall(log, task), task.probe.dimension) : null;
}

/** One for each agent that scored this dimension. */
export function probeTasks(log: RunLog, { positions }: MapRow, dimension: number): AssessTask[] {
  return assessCalls(log)
    .filter(({ id }) => positions.some(({ call }) => call === id))
    .map(({ id, task }) => ({ ...task, probe: { call: id, dimension } }));
}

export function withProbes(log: RunLog, map: MapRow[]): MapRow[] {
  const probes = assessCalls(log).filter(({ task }) => task.probe);
  if (probes.length === 0) return map;
  return map.map((row, dimension) => ({
    ...row,
    positions: row.positions.map((position): Position => {
      const own = probes.filter(({ task }) => task.agent === position.agent && task.probe?.dimension === dimension);
      const ended = own.filter(endsTask);
      const call = ended.find(({ task }) => task.probe?.call === position.call) ?? ended.at(-1);
      const before = call && probedAnswer(log, call.task);
      const failed = own.findLast(({ state }) => state === 'failed' || state === 'timed_out');
      if (!before) return failed ? { ...position, probe_failed: failed.cause ?? 'It gave no reply.' } : position;
      const probe = {
        score: answerIn(call, dimension)?.score ?? null,
        with_evidence: before.score,
        ...(isInOtherSteps(log, call) && { in_later_steps: true as const }),
        ...(call.task.probe?.call !== position.call && { out_of_date: true as const }),
      };
      return { ...position, probe };
    }),
  }));
}

export function probeInWords({ probe, probe_failed, supported, pathways }: Position): string | null {
  if (!probe) return probe_failed ? `the probe failed: ${probe_failed}` : null;
  const { score, with_evidence: before } = probe;
  if (pathways && !pathways.some(({ links }) => links.some(({ by }) => by === 'model')))
    return `${before}, and none of its links rests on a model’s reading.`;
  if (pathways) return `${before}, and ${score ?? 'no score'} without the model’s readings.`;
  if (probe.out_of_date)
    return `${before}, and ${score ?? 'no score'} without the evidence that it cited. That is out of date: repeats have since changed its position.`;
  if (probe.in_later_steps)
    return `${before}, and ${score ?? 'no score'} without the evidence that it cited. A later release asked this in other steps, so it does not show what the score depends on. Run the case again to probe it.`;
  if (!supported)
    return `${before}, and ${score ?? 'no score'} when asked again. It had no verified evidence to take away.`;
  if (score === null) return `${before}, and it cannot assess without the evidence that it cited.`;
  const moved = `${before}, and ${score} without the evidence that it cited.`;
  return Math.abs(score - before) < DEPENDS_FROM ? `${moved} The score does not depend on that evidence.` : moved;
}
