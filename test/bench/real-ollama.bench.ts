import { expect, test } from 'vitest';
import { Laptop } from '../support/app';
import { ONE_DIMENSION, addRealModel, startOllama } from '../support/real-model';
import { serve } from '../support/stand-in';
import { reportRatio, seconds } from './measure';

/** The run is stopped at its first request after this, so the benchmark takes as long on any machine. */
const RUN_SECONDS = Number(process.env.DISSENSUS_BENCH_SECONDS ?? 45);

test('a strict run in steps on real Ollama', async () => {
  const laptop = new Laptop();
  const flags = await addRealModel(laptop, {
    method: 'steps',
    oneThread: false,
    source: process.env.DISSENSUS_BENCH_MODEL,
  });
  const address = await startOllama(laptop);

  const requests: { body: string; send: () => Promise<Response> }[] = [];
  const timeIsUp = Promise.withResolvers<void>();
  const stopAt = performance.now() + RUN_SECONDS * 1000;
  const recorder = await serve(async ({ url, method }, body, response) => {
    if (performance.now() > stopAt) return timeIsUp.resolve();
    const send = () => fetch(address + url, { method, body: body || undefined });
    requests.push({ body, send });
    const reply = await send();
    response.writeHead(reply.status).end(await reply.text());
  });
  const { child, ended } = laptop.start('run', laptop.writeCase(ONE_DIMENSION), ...flags, '--host', recorder.host);
  const run = await seconds(() => Promise.race([ended, timeIsUp.promise]));
  child.kill('SIGKILL');
  await ended;

  const steps = requests.filter(({ body }) => body.includes('Step: ')).length;
  console.log(`${steps} steps were asked.`);
  expect(steps).toBeGreaterThan(1);
  // The replay must begin as cold as the run did.
  await fetch(`${address}/api/generate`, { method: 'POST', body: JSON.stringify({ model: flags[1], keep_alive: 0 }) });
  await expect.poll(async () => (await (await fetch(`${address}/api/ps`)).json()).models).toEqual([]);
  const replay = await seconds(async () => {
    for (const { send } of requests) await (await send()).text();
  });
  reportRatio('Against a bare replay of its requests, s', [run, replay], 1.05);
});
