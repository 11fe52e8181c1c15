import { sum } from '@shared/collections';
import { required } from '@shared/errors';
import type { Hosts, Isolation } from '@shared/model';
import type { AssessTask, RunRecord } from '@shared/run/entries';
import { batchesOf } from '@shared/run/tasks';
import type { TimeForecast } from '@shared/workspace';
import type { Db } from '../store/database';
import { modelOf } from '../plan';
import { allowsSideBySide, callsAtOnce, inCallOrder, readingOf } from '../ask';
import { speedOf } from '../models/speed-store';
import { stepsSpeedOf, workOfTurn } from './steps-speed';

interface Work {
  tasks: AssessTask[];
  isolation: Isolation;
  withPasses: boolean;
}

function oneReplySeconds(db: Db, record: RunRecord, hosts: Hosts, { tasks, isolation, withPasses }: Work): number {
  const { inputs } = record;
  const batches = batchesOf(inputs);
  const speeds = new Map(inputs.agents.map(({ id }) => [id, speedOf(db, modelOf(inputs, id), hosts)]));
  return sum(
    readingOf(record, inCallOrder(tasks, isolation), isolation).map(({ task, uncached }) => {
      const model = modelOf(inputs, task.agent);
      const speed = speeds.get(task.agent);
      if (!speed) return NaN;
      const replyTokens = speed.output_tokens_per_dimension * required(batches[task.batch], 'the batch').length;
      const call =
        (isolation === 'strict' ? speed.load_seconds : 0) +
        speed.seconds_per_input_token * speed.fill * uncached +
        speed.seconds_per_output_token * replyTokens;
      const passes = withPasses && !task.variant && task.repeat === tasks[0]?.repeat ? speed.passes_share : 0;
      const atOnce = callsAtOnce({ ...inputs.settings, isolation }, model.provider);
      return (speed.retry_factor * call * (1 + passes)) / Math.min(tasks.length, atOnce);
    }),
  );
}

function stepsForecast(db: Db, record: RunRecord, hosts: Hosts, { tasks, isolation, withPasses }: Work): TimeForecast {
  const { inputs } = record;
  if (!inputs.model || tasks.length === 0) return { calls: 0, seconds: 0 };
  const settings = { ...inputs.settings, isolation };
  const turns = tasks.map((task) => ({ task, ...workOfTurn(record, task) })).filter(({ steps }) => steps > 0);
  const seconds = turns.map(({ task, steps, drafts }) => {
    const model = modelOf(inputs, task.agent);
    const speed = stepsSpeedOf(db, model, hosts);
    if (!speed) return NaN;
    const turn =
      (isolation === 'strict' ? speed.load_seconds : 0) + steps * speed.step_seconds + drafts * speed.draft_seconds;
    return (
      turn /
      Math.min(turns.length * (allowsSideBySide(settings, model) ? steps : 1), callsAtOnce(settings, model.provider))
    );
  });
  const passes = withPasses
    ? (stepsSpeedOf(db, inputs.model, hosts)?.passes_seconds ?? NaN) / callsAtOnce(settings, inputs.model.provider)
    : 0;
  return {
    calls: Math.round(sum(turns.map(({ steps, drafts }) => steps + drafts))),
    seconds: sum(seconds) + passes,
    turns: turns.length,
  };
}

/** The number of first-stage calls, and how long they and any passes should take. */
export function forecastTime(db: Db, record: RunRecord, hosts: Hosts, work: Work): TimeForecast {
  const { seconds, ...counts } = record.inputs.plan
    ? stepsForecast(db, record, hosts, work)
    : { calls: work.tasks.length, seconds: oneReplySeconds(db, record, hosts, work) };
  return { ...counts, seconds: seconds === null || Number.isNaN(seconds) ? null : Math.round(seconds) };
}
