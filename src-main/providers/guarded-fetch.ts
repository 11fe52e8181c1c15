import { Agent, EnvHttpProxyAgent, type RequestInit as UndiciInit, fetch as undiciFetch } from 'undici';
import { isLoopback } from './address';

/** What a process needs to reach a remote service from inside a company's network. */
export const PROXY_VARIABLES = [
  'HTTPS_PROXY',
  'https_proxy',
  'HTTP_PROXY',
  'http_proxy',
  'NO_PROXY',
  'no_proxy',
  'NODE_EXTRA_CA_CERTS',
];

/** A `fetch` that reaches one origin only, follows no redirect, and never sends loopback traffic to a proxy. */
export function guardedFetch(address: string, signal?: AbortSignal): typeof fetch {
  const { origin } = new URL(address);
  // Node gives up after 300 s without headers, and a laptop can take longer over a long prompt. Callers set deadlines.
  const patient = { headersTimeout: 0, bodyTimeout: 0 };
  const dispatcher = isLoopback(address) ? new Agent(patient) : new EnvHttpProxyAgent(patient);
  return async (input, init) => {
    const url = new URL(input instanceof Request ? input.url : input);
    if (url.origin !== origin) throw new Error('A request to another address than the model’s was blocked.');
    const signals = [signal, init?.signal].filter((each) => each instanceof AbortSignal);
    const options = {
      ...(init as UndiciInit),
      dispatcher,
      redirect: 'error',
      signal: AbortSignal.any(signals),
    } as const;
    return (await undiciFetch(url, options)) as unknown as Response;
  };
}
