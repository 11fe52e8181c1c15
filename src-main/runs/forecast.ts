import { sum } from '@shared/collections';
import { known } from '@shared/errors';
import type { Hosts, Isolation } from '@shared/model';
import type { AssessTask, RunRecord } from '@shared/run/entries';
import { batchesOf } from '@shared/run/tasks';
import type { TimeForecast } from '@shared/workspace';
import { estimateTokens } from '../agents/prompt-text';
import { promptTokens } from '../agents/request';
import type { Db } from '../store/database';
import { agentOf, assessmentRequest } from './assessment-request';
import { callsAtOnce } from './lanes';
import { speedOf } from './speed';

function sizesOf(record: RunRecord, agent: string): { whole: number; common: number } {
  const { model, supplement } = agentOf(record.inputs, agent);
  const request = assessmentRequest(record, { kind: 'assess', agent, repeat: 0, batch: 0, variant: null }, supplement);
  const common = estimateTokens(request.prompt.system.slice(0, request.commonLength));
  return { whole: promptTokens(request.prompt) * model.token_scale, common: common * model.token_scale };
}

export function plannedPromptTokens(record: RunRecord, agent: string): number {
  return sizesOf(record, agent).whole;
}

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
  const perAgent = [...Map.groupBy(tasks, (task) => task.agent)].map(([id, own]) => {
    const { model } = agentOf(inputs, id);
    const speed = speedOf(db, model, hosts);
    if (!speed) return NaN;
    const { whole, common } = sizesOf(record, id);
    const reading = speed.seconds_per_input_token * speed.fill * (isolation === 'strict' ? whole : whole - common);
    const loading = isolation === 'strict' ? speed.load_seconds : 0;
    const seconds = (task: AssessTask): number =>
      loading +
      reading +
      speed.seconds_per_output_token *
        speed.output_tokens_per_dimension *
        known(batches[task.batch], 'the batch').length;
    const passes = withPasses
      ? speed.passes_share * sum(own.filter((task) => !task.variant && task.repeat === own[0]?.repeat).map(seconds))
      : 0;
    const atOnce = Math.min(
      tasks.length,
      callsAtOnce(model.provider, { isolation, parallel: inputs.settings.parallel }),
    );
    return (speed.retry_factor * (sum(own.map(seconds)) + passes)) / atOnce;
  });
  const seconds = sum(perAgent);
  return { calls: tasks.length, seconds: Number.isNaN(seconds) ? null : Math.round(seconds) };
}
