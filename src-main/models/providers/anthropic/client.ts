import Anthropic from '@anthropic-ai/sdk';
import { guardedFetch } from '../guarded-fetch';

/** Every option is given, because the SDK would otherwise take it from the environment or a profile on disk. */
export function anthropicClient(address: string, key: string, signal?: AbortSignal): Anthropic {
  return new Anthropic({
    apiKey: key,
    authToken: null,
    baseURL: address,
    fetch: guardedFetch(address, signal),
    logLevel: 'off',
    openTelemetry: false,
    // Waits and deadlines are ours, so that the user can see them.
    maxRetries: 0,
    timeout: 24 * 3600 * 1000,
    streamIdleTimeout: 24 * 3600 * 1000,
  });
}
