// How much of a run goes on at once, and which processes are worth starting ahead.
import type { Hosts, Model, Provider } from '@shared/model';
import type { RunInputs } from '@shared/run/inputs';
import type { App } from '../app';
import type { ProcessKind } from '../models/processes/agent-process';
import { providerOf } from '../models/providers/registry';
import { isLoopback } from '../models/providers/address';

type Settings = Pick<RunInputs['settings'], 'isolation' | 'parallel'>;

/** A server that takes fewer is short of slots, and gains more from reusing one slot's cache than from filling another. */
const MANY_CALLS = 8;

export function callsAtOnce({ isolation, parallel }: Settings, provider: Provider): number {
  return providerOf(provider).abilities.callsAtOnce(isolation, parallel);
}

/** Whether one turn may have several calls open, each for another question. */
export function allowsSideBySide(settings: Settings, { provider, cache_control }: Model): boolean {
  // There a turn has a cache to itself only by staying in one slot. A second call would land in another agent's.
  const needsOneSlot = settings.isolation === 'strict' && cache_control !== undefined && cache_control !== 'salted';
  return callsAtOnce(settings, provider) >= MANY_CALLS && !needsOneSlot;
}

/** What a provider's calls will need, known before its server is running. */
export function processKindOf(provider: Provider, hosts: Hosts): ProcessKind {
  const host = hosts[provider];
  const beyondLoopback = host ? !isLoopback(host) : providerOf(provider).destination(null, { remote: false }).remote;
  return { provider, beyondLoopback };
}

/** Starts a process for each agent whose turn will begin as soon as the run does. */
export function startFirstProcesses(
  app: App,
  agents: { model: Model | null }[],
  hosts: Hosts,
  settings: Settings,
): void {
  for (const [provider, own] of Map.groupBy(
    agents.flatMap(({ model }) => model ?? []),
    (model) => model.provider,
  ))
    app.spareProcesses.startAhead(
      processKindOf(provider, hosts),
      Math.min(own.length, callsAtOnce(settings, provider)),
    );
}
