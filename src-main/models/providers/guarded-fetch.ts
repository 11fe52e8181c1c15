import { Readable } from 'node:stream';
import { messageOf } from '@shared/errors';
import { guardedRequest } from './guarded-request';

const WITHOUT_BODY = new Set([204, 205, 304]);

/** `guardedRequest` in the shape that the providers' client libraries take. */
export function guardedFetch(address: string, signal?: AbortSignal): typeof fetch {
  return async (input, init) => {
    const { url, method, headers, body } = new Request(input, { ...init, signal: null });
    const reply = await guardedRequest(address, url, {
      method,
      headers: Object.fromEntries(headers),
      body: typeof init?.body === 'string' ? init.body : (body ?? undefined),
      signal: AbortSignal.any([signal, init?.signal].filter((each) => each instanceof AbortSignal)),
    }).catch((cause: unknown) => {
      throw new TypeError(messageOf(cause), { cause });
    });
    const status = reply.statusCode ?? 0;
    return new Response(WITHOUT_BODY.has(status) ? null : (Readable.toWeb(reply) as ReadableStream), {
      status,
      statusText: reply.statusMessage,
      headers: Object.entries(reply.headers).map(([name, value]) => [name, String(value)]),
    });
  };
}
