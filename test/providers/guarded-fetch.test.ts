import type { ServerResponse } from 'node:http';
import { withoutHostsOrPaths } from '@main/models/agent-process/problems';
import { isLoopback, parseHost } from '@main/models/providers/address';
import { guardedFetch } from '@main/models/providers/guarded-fetch';
import { Agent, fetch as plainFetch } from 'undici';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../support/stand-in';
import timers from 'undici/lib/util/timers.js';

test('a call that gets no headers for ten minutes still succeeds, where a plain fetch gives up', async () => {
  // Its own clock runs on whichever timers it first met, and other test files share it.
  timers.reset();
  onTestFinished(() => timers.reset());
  const waiting: ServerResponse[] = [];
  const bothArrived = Promise.withResolvers<void>();
  const { host } = await serve((_request, _body, response) => waiting.push(response) === 2 && bothArrived.resolve());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const ours = guardedFetch(host)(host);
  const plain = plainFetch(host, { dispatcher: new Agent() }).catch((error) => error.cause.code);
  await bothArrived.promise;
  await vi.advanceTimersByTimeAsync(600_000);

  expect(await plain).toBe('UND_ERR_HEADERS_TIMEOUT');
  for (const response of waiting) response.end('late');
  expect(await (await ours).text()).toBe('late');
});

test('it reaches its one endpoint and no other', async () => {
  const [own, other] = [await serve(() => {}), await serve(() => {})];
  await expect(guardedFetch(own.host)(other.host)).rejects.toThrow(/blocked/);
  expect(other.requests).toEqual([]);
});

test.each([
  ['localhost', true],
  ['http://127.0.0.2:8080/', true],
  ['[::1]:11434', true],
  ['127.0.0.1.example.invalid', false],
  ['localhost.example.invalid', false],
  ['192.0.2.1', false],
])('%s is on this laptop: %s', (typed, local) => {
  expect(isLoopback(parseHost(typed))).toBe(local);
});

test.each([
  ['upstream gpu01.bank.internal:11434 refused', 'upstream (address) refused'],
  ['lookup gpu01: no such host', 'lookup (address): no such host'],
  ['open C:\\Users\\An Analyst\\.ollama\\blob: denied', 'open (path): denied'],
  ['dial tcp [fd00::7]:11434: refused', 'dial tcp (address): refused'],
  ...[
    'llama.cpp/model.gguf is not a model',
    'assertion failed at ggml.c:4120',
    'messages.0.content: is required by /api/chat',
    'missing tensor blk.0.attn_q.weight in granite3.3:2b',
  ].map((innocent) => [innocent, innocent]),
  ['open /home/an analyst/blob: denied', 'open (path): denied'],
])('a server’s error keeps no host or path, since causes go into run files: %s', (message, stored) => {
  expect(withoutHostsOrPaths(message)).toBe(stored);
});
