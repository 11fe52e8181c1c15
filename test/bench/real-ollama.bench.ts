import { PrivateOllama } from '@main/providers/ollama/server';
import { expect, onTestFinished, test } from 'vitest';
import { Laptop } from '../support/app';
import { ONE_DIMENSION, addRealModel } from '../support/real-model';
import { serve } from '../support/stand-in';
import { openWindow, useServer } from '../support/window';
import { reportRatio, seconds } from './measure';

test('four agents on real Ollama, with the test model', { timeout: 1_800_000 }, async () => {
  const laptop = new Laptop();
  const flags = await addRealModel(laptop, 'steps');
  process.env.OLLAMA_MODELS = laptop.env.OLLAMA_MODELS;
  const server = new PrivateOllama(laptop.data);
  onTestFinished(() => server.stop());
  const address = await server.address();

  const requests: (() => Promise<Response>)[] = [];
  const recorder = await serve(async ({ url, method }, body, response) => {
    const request = () => fetch(address + url, { method, body: body || undefined });
    requests.push(request);
    const reply = await request();
    response.writeHead(reply.status).end(await reply.text());
  });
  const file = laptop.writeCase(ONE_DIMENSION);
  const run = (agents: string, ...more: string[]) =>
    seconds(async () =>
      expect([0, 3]).toContain(
        (await laptop.try('run', file, ...flags, '--host', recorder.host, '--agents', agents, ...more)).status,
      ),
    );
  await run('GP,CT');

  const { app, ask } = await openWindow(useServer(laptop, recorder.host));
  const options = { model: flags[1], context: 3072, agents: ['ME', 'LS', 'FC', 'SR'] };
  const { plan } = await ask('runs.preview', { case: (await ask('cases.import', { file })).id, options });
  await app.close();

  requests.length = 0;
  const strict = await run(options.agents.join());
  const replay = await seconds(async () => {
    for (const request of requests) await (await request()).text();
  });
  reportRatio('Against a bare replay of its requests, s', [strict, replay], 1.05);
  reportRatio('Strict against shared, s', [strict, await run(options.agents.join(), '--isolation', 'shared')]);
  reportRatio(
    'The forecast’s error against the time taken, s',
    [Math.abs(plan.forecasts.strict.seconds - strict), strict],
    0.3,
  );
});
