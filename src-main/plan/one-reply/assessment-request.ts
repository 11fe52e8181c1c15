import type { Assessment } from '@shared/assessment';
import { dimensionKey } from '@shared/case';
import type { Passage } from '@shared/document';
import { required } from '@shared/errors';
import type { AssessTask, RunRecord } from '@shared/run/entries';
import type { RunAgent, RunInputs } from '@shared/run/inputs';
import { batchesOf } from '@shared/run/tasks';
import { assessmentFormat } from './reply';
import type { ModelRequest } from '../../models/requests/reply-format';
import { assessmentPrompt, replyTokens } from './request';
import { type Prompt } from '../../models/requests/prompt-text';
import type { Model } from '@shared/model';

export function agentOf(inputs: RunInputs, id: string): RunAgent {
  return required(
    inputs.agents.find((agent) => agent.id === id),
    `agent ${id}`,
  );
}

/** Only pathways can do without one. */
export function modelOf(inputs: RunInputs, id: string): Model {
  return required(agentOf(inputs, id).model, `the model of ${id}`);
}

export function passagesById(passages: Passage[], ids: string[]): Passage[] {
  const wanted = new Set(ids);
  return passages.filter((passage) => wanted.has(passage.id));
}

/** Where a reply's figures may come from. The first rules marked none, and a run keeps the rules that it began with. */
export function givenTexts(inputs: RunInputs, { system }: Prompt, supplement: Passage[]): string[] | undefined {
  if (!inputs.rules) return undefined;
  return [system.slice(inputs.instructions.trim().length), ...supplement.map(({ text }) => text)];
}

/** It takes the frozen inputs without the log, which is where other agents' words are. */
export function assessmentRequest(
  { inputs, passages }: Omit<RunRecord, 'entries'>,
  task: AssessTask,
  supplementIds: string[],
  batch = required(batchesOf(inputs)[task.batch], 'the batch'),
): ModelRequest<Assessment> {
  const core = passagesById(passages, inputs.core);
  const supplement = passagesById(passages, supplementIds);
  const briefing = { instructions: inputs.instructions, case: inputs.case, core, batch, variant: task.variant };
  const prompt = assessmentPrompt(briefing, agentOf(inputs, task.agent), supplement);
  const shown = [...core, ...supplement];
  const given = givenTexts(inputs, prompt, supplement);
  return {
    prompt,
    commonLength: prompt.system.indexOf(`\nAgent: ${task.agent}\n`) + 1,
    shown,
    replyTokens: replyTokens(batch.length),
    format: assessmentFormat(batch.map(dimensionKey), inputs.case.scenario.horizon_days, shown, given),
  };
}
