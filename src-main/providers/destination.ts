import { Refusal } from '@shared/errors';
import type { Hosts, Provider } from '@shared/model';
import type { RunOptions, Settings } from '@shared/workspace';
import type { App } from '../app';
import type { Db } from '../store/database';
import { consentsOf } from '../store/entities';
import { recordCall } from '../store/ledger';
import { ANTHROPIC_ADDRESS, isLoopback, parseHost } from './address';
import { OllamaApi } from './ollama-api';

/** Who may let text leave: this job's flag, or what the user has stored for the entity. No file can. */
export interface Consent {
  entityId: string | null;
  allowRemote: boolean;
}

export function hostsFor(settings: Settings, { provider, host }: Pick<RunOptions, 'provider' | 'host'>): Hosts {
  const ollama = (provider !== 'anthropic' && host) || settings.ollama_host;
  return {
    ollama: ollama ? parseHost(ollama) : null,
    anthropic: provider === 'anthropic' && host ? parseHost(host) : null,
  };
}

export function isRemoteHost(hosts: Hosts): boolean {
  return hosts.ollama !== null && !isLoopback(hosts.ollama);
}

/** Where a model's calls end up, or null when they stay on this laptop. */
export function remoteDestination(
  { provider, remote }: { provider: Provider; remote: boolean },
  hosts: Hosts,
): string | null {
  if (provider === 'anthropic') return hosts.anthropic ? `Anthropic at ${hosts.anthropic}` : 'Anthropic';
  const server = isRemoteHost(hosts) ? `Ollama at ${hosts.ollama}` : null;
  if (!remote) return server;
  return server ? `Ollama’s cloud, through ${server}` : 'Ollama’s cloud';
}

export function destinationInWords(model: { provider: Provider; remote: boolean }, hosts: Hosts): string {
  return remoteDestination(model, hosts) ?? (hosts.ollama ? `Ollama at ${hosts.ollama}` : 'The app’s own Ollama');
}

export function isAllowed(db: Db, consent: Consent, destination: string): boolean {
  return consent.allowRemote || consentsOf(db, consent.entityId).includes(destination);
}

export class ConsentNeeded extends Refusal {
  readonly destination: string;

  constructor(destination: string) {
    super(
      `This case is local-only, and the model is remote (${destination}). Nothing was sent. To allow it, add --allow-remote or consent in the window.`,
    );
    this.destination = destination;
  }
}

export function assertAllowed(db: Db, consent: Consent, destination: string | null): void {
  if (destination !== null && !isAllowed(db, consent, destination)) throw new ConsentNeeded(destination);
}

export async function addressOf(app: App, provider: Provider, hosts: Hosts, slots?: number): Promise<string> {
  return provider === 'anthropic'
    ? (hosts.anthropic ?? ANTHROPIC_ADDRESS)
    : (hosts.ollama ?? (await app.ollama.address(slots)));
}

export async function ollamaApi(app: App, hosts: Hosts, signal: AbortSignal): Promise<OllamaApi> {
  if (isRemoteHost(hosts)) {
    const purpose = 'Listing or managing models, with no case text';
    recordCall(app.db, { destination: `Ollama at ${hosts.ollama}`, remote: true, runId: null, purpose, bytes: 0 });
  }
  return new OllamaApi(await addressOf(app, 'ollama', hosts), signal);
}
