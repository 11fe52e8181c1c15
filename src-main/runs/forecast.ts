import { sum } from '@shared/collections';
import { required } from '@shared/errors';
import type { Hosts, Isolation } from '@shared/model';
import type { AssessTask, RunRecord } from '@shared/run/entries';
import { methodOf } from '@shared/run/inputs';
import { batchesOf, turnsOf } from '@shared/run/tasks';
import type { TimeForecast } from '@shared/workspace';
import type { Db } from '../store/database';
import { agentOf } from './assessment-request';
import { inCallOrder, readingOf } from './reading';
import { allowsSideBySide, callsAtOnce } from './scheduling';
import { speedOf } from './speed-store';
import { stepsSpeedOf, taskSeconds } from './steps-speed';

interface Work {
  tasks: AssessTask[];
  isolation: Isolation;
  withPasses: boolean;
}

function oneReplySeconds(db: Db, record: RunRecord, hosts: Hosts, { tasks, isolation, withPasses }: Work): number {
  const { inputs } = record;
  const batches = batchesOf(inputs);
  const speeds = new Map(inputs.agents.map(({ id, model }) => [id, speedOf(db, model, hosts)]));
  return sum(
    readingOf(record, inCallOrder(tasks, isolation), isolation).map(({ task, uncached }) => {
      const { model } = agentOf(inputs, task.agent);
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

function stepsSeconds(db: Db, { inputs }: RunRecord, hosts: Hosts, { tasks, isolation, withPasses }: Work): number {
  const turns = turnsOf(tasks);
  const speeds = new Map(inputs.agents.map(({ id, model }) => [id, stepsSpeedOf(db, model, hosts)]));
  return sum(
    turns.map((own) => {
      const { agent, variant, repeat } = required(own[0], 'the task');
      const speed = speeds.get(agent);
      if (!speed) return NaN;
      const turn = (isolation === 'strict' ? speed.load_seconds : 0) + sum(own.map((task) => taskSeconds(speed, task)));
      const passes = withPasses && !variant && repeat === tasks[0]?.repeat ? speed.passes_share : 0;
      const { model } = agentOf(inputs, agent);
      const settings = { ...inputs.settings, isolation };
      const dimensions = allowsSideBySide(settings, model) ? Math.max(1, own.length * speed.share_in_scope) : 1;
      return (turn * (1 + passes)) / Math.min(turns.length * dimensions, callsAtOnce(settings, model.provider));
    }),
  );
}

/** The number of first-stage tasks, and how long they and any passes should take. */
export function forecastTime(db: Db, record: RunRecord, hosts: Hosts, work: Work): TimeForecast {
  const inSteps = methodOf(record.inputs) === 'steps';
  const seconds = (inSteps ? stepsSeconds : oneReplySeconds)(db, record, hosts, work);
  return {
    calls: work.tasks.length,
    seconds: Number.isNaN(seconds) ? null : Math.round(seconds),
    ...(inSteps && { turns: turnsOf(work.tasks).length }),
  };
}
