import { sum } from '@shared/collections';
import { known } from '@shared/errors';
import type { Hosts, Isolation } from '@shared/model';
import type { AssessTask, RunRecord } from '@shared/run/entries';
import { batchesOf } from '@shared/run/tasks';
import type { TimeForecast } from '@shared/workspace';
import type { Db } from '../store/database';
import { agentOf } from './assessment-request';
import { callsAtOnce } from './lanes';
import { inCallOrder, readingOf } from './reading';
import { speedOf } from './speed';

interface Work {
  tasks: AssessTask[];
  isolation: Isolation;
  withPasses: boolean;
}

/** The number of first-stage calls, and how long they and any passes should take. */
export function forecastTime(
  db: Db,
  record: RunRecord,
  hosts: Hosts,
  { tasks, isolation, withPasses }: Work,
): TimeForecast {
  const { inputs } = record;
  const batches = batchesOf(inputs);
  const speeds = new Map(inputs.agents.map(({ id, model }) => [id, speedOf(db, model, hosts)]));
  const seconds = sum(
    readingOf(record, inCallOrder(tasks, isolation), isolation).map(({ task, uncached }) => {
      const { model } = agentOf(inputs, task.agent);
      const speed = speeds.get(task.agent);
      if (!speed) return NaN;
      const replyTokens = speed.output_tokens_per_dimension * known(batches[task.batch], 'the batch').length;
      const call =
        (isolation === 'strict' ? speed.load_seconds : 0) +
        speed.seconds_per_input_token * speed.fill * uncached +
        speed.seconds_per_output_token * replyTokens;
      const passes = withPasses && !task.variant && task.repeat === tasks[0]?.repeat ? speed.passes_share : 0;
      const atOnce = callsAtOnce(model.provider, { isolation, parallel: inputs.settings.parallel });
      return (speed.retry_factor * call * (1 + passes)) / Math.min(tasks.length, atOnce);
    }),
  );
  return { calls: tasks.length, seconds: Number.isNaN(seconds) ? null : Math.round(seconds) };
}
