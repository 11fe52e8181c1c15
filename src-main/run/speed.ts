// Learns from a run how fast its models are.
import { sum } from '@shared/collections';
import type { Hosts } from '@shared/model';
import { type Call, type RunRecord, entriesOf } from '@shared/run/entries';
import { modelOf } from '../plan';
import { assessCalls, isAsWritten } from '@shared/run/tasks';
import type { Db } from '../store/database';
import { readModelFact, writeModelFact } from '../store/model-facts';
import { readingOf } from '../ask';
import { type Speed, UNTIMED, speedKey, speedSchema } from '../models/speed-store';
import { rememberStepsSpeed } from './steps-speed';

function total(calls: Call[], measure: (call: Call) => number | null | undefined): number {
  return sum(calls.map((call) => measure(call) ?? 0));
}

/** Null for a run that stopped before its passes. */
function passesShare(log: RunRecord): number | null {
  const passes = entriesOf(log, 'call').filter(({ task }) => task.kind === 'pass');
  const round = assessCalls(log).filter(
    ({ task, state }) => task.repeat === 0 && isAsWritten(task) && state !== 'cancelled',
  );
  const [passSeconds, roundSeconds] = [total(passes, (call) => call.seconds), total(round, (call) => call.seconds)];
  return passSeconds > 0 && roundSeconds > 0 ? passSeconds / entriesOf(log, 'revision').length / roundSeconds : null;
}

export function rememberRunSpeed(db: Db, log: RunRecord, hosts: Hosts): void {
  if (log.inputs.plan) return rememberStepsSpeed(db, log, hosts);
  const ended = assessCalls(log).filter((call) => call.state !== 'cancelled');
  for (const [key, agents] of Map.groupBy(log.inputs.agents, (agent) =>
    speedKey(modelOf(log.inputs, agent.id), hosts),
  )) {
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
