import type { ModelAccess } from '../../access';
import { recordCall } from '../../../store/ledger';
import { isLoopback } from '../address';
import type { Destination } from '../provider';
import { OllamaApi } from './api';

export function isRemoteHost(host: string | null): boolean {
  return host !== null && !isLoopback(host);
}

export function ollamaDestination(host: string | null, model: { remote: boolean }): Destination {
  const server = host ? `Ollama at ${host}` : 'The app’s own Ollama';
  if (!model.remote) return { name: server, remote: isRemoteHost(host) };
  return { name: isRemoteHost(host) ? `Ollama’s cloud, through ${server}` : 'Ollama’s cloud', remote: true };
}

/** A null host is the app's own server. */
export async function ollamaApi(app: ModelAccess, host: string | null, signal: AbortSignal): Promise<OllamaApi> {
  if (isRemoteHost(host)) {
    const purpose = 'Listing or managing models, with no case text';
    recordCall(app.db, { destination: `Ollama at ${host}`, remote: true, runId: null, purpose, bytes: 0 });
  }
  return new OllamaApi(host ?? (await app.ollama.address()), signal);
}
