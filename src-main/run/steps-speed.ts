// How long a turn of steps takes: from the model's probe at first, and then from its latest run.
import { mean, sum } from '@shared/collections';
import type { Hosts, Model } from '@shared/model';
import { type AssessTask, type Call, type RunRecord, entriesOf } from '@shared/run/entries';
import { assessCalls } from '@shared/run/tasks';
import { z } from 'zod';
import { agentOf, draftsLeft, readsLeft } from '../plan';
import type { Db } from '../store/database';
import { readModelFact, writeModelFact } from '../store/model-facts';
import { LONG_PROMPT_SLOWDOWN, speedKey, speedOf } from '../models/speed-store';

const stepsSpeedSchema = z.object({
  load_seconds: z.number(),
  /** Of a request that reads or settles scope, of a draft, and of all the passes. */
  step_seconds: z.number(),
  draft_seconds: z.number(),
  passes_seconds: z.number(),
});
type StepsSpeed = z.infer<typeof stepsSpeedSchema>;

/** New tokens read and written, until a run has been timed. */
const USUAL_TOKENS = { single: [150, 8], batched: [5000, 250], draft: [1300, 500], passes: [2000, 300] } as const;
/** Of the agents that are asked whether a dimension is theirs, this share drafts, and then makes so many requests. */
const USUAL_DRAFTS = { share: 0.3, single: 8, batched: 1 };

function keyOf(model: Model, hosts: Hosts): string {
  return `pathways/${model.reader?.style}/${speedKey(model, hosts)}`;
}

export function stepsSpeedOf(db: Db, model: Model, hosts: Hosts): StepsSpeed | undefined {
  const timed = readModelFact(db, keyOf(model, hosts), stepsSpeedSchema);
  const speed = speedOf(db, model, hosts);
  if (timed || !speed) return timed;
  const seconds = ([read, written]: readonly [number, number]): number =>
    (read * speed.seconds_per_input_token + written * speed.seconds_per_output_token) / LONG_PROMPT_SLOWDOWN;
  return {
    load_seconds: speed.load_seconds,
    step_seconds: seconds(USUAL_TOKENS[model.reader?.style ?? 'single']),
    draft_seconds: seconds(USUAL_TOKENS.draft),
    passes_seconds: seconds(USUAL_TOKENS.passes),
  };
}

/** The short requests and the drafts that a turn is likely to make. */
export function workOfTurn(record: RunRecord, task: AssessTask): { steps: number; drafts: number } {
  const scopes = draftsLeft(record, task).length;
  const drafts = USUAL_DRAFTS.share * scopes;
  const style = agentOf(record.inputs, task.agent).model?.reader?.style ?? 'single';
  return { steps: scopes + readsLeft(record, task).length + drafts * USUAL_DRAFTS[style], drafts };
}

function workSeconds({ seconds, usage }: Call): number {
  return Math.max(0, seconds - (usage?.load_seconds ?? 0));
}

export function rememberStepsSpeed(db: Db, log: RunRecord, hosts: Hosts): void {
  const passes = entriesOf(log, 'call').filter(({ task }) => task.kind === 'pass');
  const asked = assessCalls(log).filter(({ state, reused_from }) => state === 'done' && !reused_from);
  for (const own of Map.groupBy(log.inputs.agents, ({ model }) => model && keyOf(model, hosts)).values()) {
    const model = own[0]?.model;
    const calls = asked.filter(
      ({ task, step }) => own.some(({ id }) => id === task.agent) && !(step?.dimension && log.inputs.plan?.planner),
    );
    const { drafts = [], steps = [] } = Object.groupBy(calls, ({ step }) =>
      step?.name === 'draft' ? 'drafts' : 'steps',
    );
    if (!model || steps.length === 0) continue;
    const before = stepsSpeedOf(db, model, hosts);
    writeModelFact(db, keyOf(model, hosts), {
      load_seconds: Math.max(...calls.map(({ usage }) => usage?.load_seconds ?? 0)),
      step_seconds: mean(steps.map(workSeconds)),
      draft_seconds: drafts.length > 0 ? mean(drafts.map(workSeconds)) : (before?.draft_seconds ?? 0),
      passes_seconds:
        passes.length > 0
          ? sum(passes.map(({ seconds }) => seconds)) / entriesOf(log, 'revision').length
          : (before?.passes_seconds ?? 0),
    } satisfies StepsSpeed);
  }
}
