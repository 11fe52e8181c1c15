// Every request to a model's server leaves through here. It is built on `node:http` because an agent's process lives for
// one turn, and loading a `fetch` would be a third of its start-up.
import type { IncomingMessage, RequestOptions } from 'node:http';
import { Readable, pipeline } from 'node:stream';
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
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
];

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export class Redirected extends Error {
  readonly location: string;

  constructor(location: string) {
    super('The server answered with a redirect.');
    this.location = location;
  }
}

interface Sending extends Pick<RequestOptions, 'method' | 'headers' | 'signal'> {
  body?: string | AsyncIterable<Uint8Array>;
}

/** Where only HTTP_PROXY is set, it serves HTTPS too. */
function proxyEnvironment({ env } = process): NodeJS.ProcessEnv {
  return { ...env, HTTPS_PROXY: env.HTTPS_PROXY ?? env.http_proxy ?? env.HTTP_PROXY };
}

/** A company's own authority is in the system's store, which Node does not read unless asked. */
function trustedAuthorities(): string[] {
  const { getCACertificates } = process.getBuiltinModule('node:tls');
  return [...getCACertificates('default'), ...getCACertificates('system')];
}

/**
 * Reaches the origin of `address` only, follows no redirect, and never sends loopback traffic to a proxy. It has no time
 * limit, since a laptop can read a prompt for many minutes: callers set deadlines.
 */
export async function guardedRequest(
  address: string,
  url: string,
  { body, ...options }: Sending,
): Promise<IncomingMessage> {
  const target = new URL(url);
  if (target.origin !== new URL(address).origin)
    throw new Error('A request to another address than the model’s was blocked.');
  // An `import` would read every export, and reading `WebSocket` loads `fetch`.
  const { Agent, request } =
    target.protocol === 'https:' ? process.getBuiltinModule('node:https') : process.getBuiltinModule('node:http');
  const agent = new Agent({
    ...(!isLoopback(address) && { proxyEnv: proxyEnvironment() }),
    ...(target.protocol === 'https:' && { ca: trustedAuthorities() }),
  });
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = request(target, { ...options, agent }, resolve).on('error', reject);
    if (typeof body === 'object') pipeline(Readable.from(body), outgoing, (error) => error && reject(error));
    else outgoing.end(body);
  });
  if (!REDIRECTS.has(response.statusCode ?? 0)) return response;
  response.destroy();
  throw new Redirected(response.headers.location ?? '');
}
