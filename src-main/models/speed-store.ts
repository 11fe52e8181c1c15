// How fast each model has been on this machine: first from its probe, then from its latest run.
import type { Hosts, Model } from '@shared/model';
import { z } from 'zod';
import type { ProbeTimings } from './providers/ollama/probe';
import type { Db } from '../store/database';
import { readModelFact, writeModelFact } from '../store/model-facts';

export const speedSchema = z.object({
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
export const LONG_PROMPT_SLOWDOWN = 2;
export const UNTIMED = { output_tokens_per_dimension: 200, retry_factor: 1.1, passes_share: 0.3, fill: 0.85 };

export function speedKey(model: Timed, hosts: Hosts): string {
  return ['speed', model.provider, hosts[model.provider], model.digest ?? model.name].join('/');
}

export function speedOf(db: Db, model: Timed, hosts: Hosts): Speed | undefined {
  return readModelFact(db, speedKey(model, hosts), speedSchema);
}

export function rememberProbeSpeed(db: Db, model: Timed, hosts: Hosts, timings: ProbeTimings): void {
  if (speedOf(db, model, hosts)) return;
  writeModelFact(db, speedKey(model, hosts), {
    ...UNTIMED,
    load_seconds: timings.load_seconds,
    seconds_per_input_token: timings.seconds_per_input_token * LONG_PROMPT_SLOWDOWN,
    seconds_per_output_token: timings.seconds_per_output_token * LONG_PROMPT_SLOWDOWN,
  });
}
