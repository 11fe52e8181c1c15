// How long a turn of steps takes. How many dimensions an agent will take up is known only from earlier runs.
import { mean, sum } from '@shared/collections';
import type { Hosts, Model } from '@shared/model';
import { type AssessTask, type Call, type RunRecord, entriesOf } from '@shared/run/entries';
import { assessCalls, isAsWritten, validReplies } from '@shared/run/tasks';
import { z } from 'zod';
import type { Db } from '../store/database';
import { readModelFact, writeModelFact } from '../store/model-facts';
import { LONG_PROMPT_SLOWDOWN, speedKey, speedOf } from './speed-store';

const stepsSpeedSchema = z.object({
  load_seconds: z.number(),
  scope_seconds: z.number(),
  /** Of all the steps after scope, for one dimension. */
  assess_seconds: z.number(),
  share_in_scope: z.number(),
  /** The passes' time, over that of one round of all agents. */
  passes_share: z.number(),
});
type StepsSpeed = z.infer<typeof stepsSpeedSchema>;

/** New tokens read and written, until a run has been timed. */
const USUAL_TOKENS = { scope: [120, 8], assess: [4200, 450] } as const;
const USUAL_SHARES = { share_in_scope: 0.4, passes_share: 0.3 };
/** A variant or a probe asks again only the steps whose prompt has changed. */
const VARIANT_SHARE = 0.35;

export function stepsSpeedOf(db: Db, model: Model, hosts: Hosts): StepsSpeed | undefined {
  const timed = readModelFact(db, `steps/${speedKey(model, hosts)}`, stepsSpeedSchema);
  const speed = speedOf(db, model, hosts);
  if (timed || !speed) return timed;
  const seconds = ([read, written]: readonly [number, number]): number =>
    (read * speed.seconds_per_input_token + written * speed.seconds_per_output_token) / LONG_PROMPT_SLOWDOWN;
  return {
    load_seconds: speed.load_seconds,
    scope_seconds: seconds(USUAL_TOKENS.scope),
    assess_seconds: seconds(USUAL_TOKENS.assess),
    ...USUAL_SHARES,
  };
}

export function taskSeconds(speed: StepsSpeed, task: AssessTask): number {
  return !isAsWritten(task)
    ? VARIANT_SHARE * speed.assess_seconds
    : speed.scope_seconds + speed.share_in_scope * speed.assess_seconds;
}

function workSeconds({ seconds, usage }: Call): number {
  return Math.max(0, seconds - (usage?.load_seconds ?? 0));
}

export function rememberStepsSpeed(db: Db, log: RunRecord, hosts: Hosts): void {
  const passes = sum(
    entriesOf(log, 'call')
      .filter(({ task }) => task.kind === 'pass')
      .map(({ seconds }) => seconds),
  );
  // A run that stopped short, as an evaluation does, is no sample of a whole one.
  if (passes === 0) return;
  const round = assessCalls(log).filter(({ task }) => task.repeat === 0 && isAsWritten(task));
  for (const [key, agents] of Map.groupBy(log.inputs.agents, ({ model }) => speedKey(model, hosts))) {
    const calls = round.filter(({ task }) => agents.some(({ id }) => id === task.agent));
    const scopes = calls.filter(({ step, state }) => step?.name === 'scope' && state === 'done');
    const taken = validReplies({ ...log, entries: calls }).filter(({ step }) => step?.name !== 'scope').length;
    if (taken === 0) continue;
    writeModelFact(db, `steps/${key}`, {
      load_seconds: sum(calls.map(({ usage }) => usage?.load_seconds ?? 0)) / agents.length,
      scope_seconds: mean(scopes.map(workSeconds)),
      assess_seconds: sum(calls.filter(({ step }) => step?.name !== 'scope').map(workSeconds)) / taken,
      share_in_scope: taken / scopes.length,
      passes_share: passes / entriesOf(log, 'revision').length / sum(round.map(({ seconds }) => seconds)),
    } satisfies StepsSpeed);
  }
}
