// How much of each prompt a server must read. Under shared isolation it keeps the start that the call before it had too.
import type { Isolation } from '@shared/model';
import type { AssessTask, RunRecord } from '@shared/run/entries';
import { estimateTokens } from '../models/requests/prompt-text';
import { agentOf, assessmentRequest, modelOf, promptTokens } from '../plan';
import { callsAtOnce } from './scheduling';

function commonStart({ variant, batch }: AssessTask): string {
  return [variant?.parameter, variant?.end, batch].join('/');
}

/** Under shared isolation, calls with a common start go together, and an agent's repeats follow one another. */
export function inCallOrder(tasks: AssessTask[], isolation: Isolation): AssessTask[] {
  if (isolation === 'strict') return tasks;
  return [...Map.groupBy(tasks, commonStart).values()].flatMap((group) =>
    [...Map.groupBy(group, (task) => task.agent).values()].flat(),
  );
}

/** In the model's tokens, as estimated. */
export interface Reading {
  task: AssessTask;
  whole: number;
  uncached: number;
}

export function readingOf(record: RunRecord, tasks: AssessTask[], isolation: Isolation): Reading[] {
  const sizes = new Map<string, { whole: number; common: number }>();
  const sizesOf = (task: AssessTask): { whole: number; common: number } => {
    const [model, { supplement }] = [modelOf(record.inputs, task.agent), agentOf(record.inputs, task.agent)];
    const { prompt, commonLength } = assessmentRequest(record, task, supplement);
    const common = estimateTokens(prompt.system.slice(0, commonLength));
    return { whole: promptTokens(prompt) * model.token_scale, common: common * model.token_scale };
  };
  return tasks.map((task, index) => {
    const { whole, common } = sizes.get(task.agent) ?? sizesOf(task);
    sizes.set(task.agent, { whole, common });
    const { provider } = modelOf(record.inputs, task.agent);
    // Calls that go at once each have a cache of their own.
    const before = tasks[index - callsAtOnce({ ...record.inputs.settings, isolation }, provider)];
    if (isolation === 'strict' || !before || commonStart(before) !== commonStart(task))
      return { task, whole, uncached: whole };
    return { task, whole, uncached: before.agent === task.agent ? 0 : whole - common };
  });
}
