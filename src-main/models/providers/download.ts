import type { IncomingMessage } from 'node:http';
import { messageOf } from '@shared/errors';
import { Redirected, guardedRequest } from './guarded-request';

const MOST_REDIRECTS = 5;

/** Fetches a public file. It sends nothing of the user's, so unlike a call to a model it may follow redirects. */
export async function download(url: string, signal: AbortSignal, redirects = 0): Promise<IncomingMessage> {
  const { host, protocol } = new URL(url);
  const response = await guardedRequest(url, url, { method: 'GET', signal }).catch((error: unknown) => {
    signal.throwIfAborted();
    if (error instanceof Redirected) return new URL(error.location, url);
    throw new Error(`${host} could not be reached (${messageOf(error)}). Check the connection.`, { cause: error });
  });
  if (response instanceof URL) {
    if (redirects >= MOST_REDIRECTS || (protocol === 'https:' && response.protocol !== protocol))
      throw new Error(`${host} answered with a redirect that is not safe to follow.`);
    return download(response.href, signal, redirects + 1);
  }
  if (response.statusCode === 200) return response;
  response.destroy();
  throw new Error(`${host} answered ${response.statusCode} for ${url.split('/').at(-1)}.`);
}
