// How fast each model has been on this machine: first from its probe, then from its latest run.
import { sum } from '@shared/collections';
import type { Hosts, Model } from '@shared/model';
import { type Call, type RunRecord, entriesOf } from '@shared/run/entries';
import { assessCalls } from '@shared/run/tasks';
import { z } from 'zod';
import type { ProbeTimings } from '../providers/probe';
import type { Db } from '../store/database';
import { readModelFact, writeModelFact } from '../store/model-facts';
import { readingOf } from './reading';

const speedSchema = z.object({
  load_seconds: z.number(),
  seconds_per_input_token: z.number(),
  seconds_per_output_token: z.number(),
  output_tokens_per_dimension: z.number(),
  /** All time spent on first-stage calls, over the time of the valid ones. */
  retry_factor: z.number(),
  /** The passes' time, over that of one round of all agents. */
  passes_share: z.number(),
  /** The share of its context that a prompt really fills, over what we estimated. */
  fill: z.number(),
});
export type Speed = z.infer<typeof speedSchema>;

type Timed = Pick<Model, 'provider' | 'name' | 'digest'>;

/** A probe's prompt is short, and a token costs more the more that come before it. */
const LONG_PROMPT_SLOWDOWN = 2;
const UNTIMED = { output_tokens_per_dimension: 200, retry_factor: 1.1, passes_share: 0.3, fill: 0.85 };

function keyOf(model: Timed, hosts: Hosts): string {
  return ['speed', model.provider, hosts[model.provider], model.digest ?? model.name].join('/');
}

export function speedOf(db: Db, model: Timed, hosts: Hosts): Speed | undefined {
  return readModelFact(db, keyOf(model, hosts), speedSchema);
}

export function rememberProbeSpeed(db: Db, model: Timed, hosts: Hosts, timings: ProbeTimings): void {
  if (speedOf(db, model, hosts)) return;
  writeModelFact(db, keyOf(model, hosts), {
    ...UNTIMED,
    load_seconds: timings.load_seconds,
    seconds_per_input_token: timings.seconds_per_input_token * LONG_PROMPT_SLOWDOWN,
    seconds_per_output_token: timings.seconds_per_output_token * LONG_PROMPT_SLOWDOWN,
  });
}

function total(calls: Call[], measure: (call: Call) => number | null | undefined): number {
  return sum(calls.map((call) => measure(call) ?? 0));
}

/** Null for a run that stopped before its passes. */
function passesShare(log: RunRecord): number | null {
  const passes = entriesOf(log, 'call').filter(({ task }) => task.kind === 'pass');
  const round = assessCalls(log).filter(
    ({ task, state }) => task.repeat === 0 && !task.variant && state !== 'cancelled',
  );
  const [passSeconds, roundSeconds] = [total(passes, (call) => call.seconds), total(round, (call) => call.seconds)];
  return passSeconds > 0 && roundSeconds > 0 ? passSeconds / entriesOf(log, 'revision').length / roundSeconds : null;
}

export function rememberRunSpeed(db: Db, log: RunRecord, hosts: Hosts): void {
  const ended = assessCalls(log).filter((call) => call.state !== 'cancelled');
  for (const [key, agents] of Map.groupBy(log.inputs.agents, (agent) => keyOf(agent.model, hosts))) {
    const calls = ended.filter((call) => agents.some(({ id }) => id === call.task.agent));
    const valid = calls.filter((call) => call.state === 'done');
    const seconds = total(valid, (call) => call.seconds);
    const input = total(valid, (call) => call.usage?.input_tokens);
    const output = total(valid, (call) => call.usage?.output_tokens);
    if (input === 0 || output === 0 || seconds === 0) continue;
    const loading = total(valid, (call) => call.usage?.load_seconds);
    const reading = total(valid, (call) => call.usage?.prompt_seconds);
    const planned = readingOf(
      log,
      valid.map(({ task }) => task),
      log.inputs.settings.isolation,
    );
    const fill = input / sum(planned.map(({ whole }) => whole));
    writeModelFact(db, key, {
      load_seconds: Math.max(...valid.map((call) => call.usage?.load_seconds ?? 0)),
      // Ollama counts the tokens that it had cached too.
      seconds_per_input_token: reading / (fill * sum(planned.map(({ uncached }) => uncached))),
      seconds_per_output_token: Math.max(0, seconds - loading - reading) / output,
      output_tokens_per_dimension:
        output / total(valid, (call) => Object.keys(call.assessment?.dimensions ?? {}).length),
      retry_factor: total(calls, (call) => call.seconds) / seconds,
      passes_share: passesShare(log) ?? (readModelFact(db, key, speedSchema) ?? UNTIMED).passes_share,
      fill,
    } satisfies Speed);
  }
}
