import { expect, test } from 'vitest';
import { Laptop } from '../support/app';
import { ONE_DIMENSION, addRealModel, startOllama } from '../support/real-model';
import { openWindow, useServer } from '../support/window';
import { reportRatio, seconds } from './measure';

test('four agents in one reply on real Ollama, with the test model', { timeout: 1_800_000 }, async () => {
  const laptop = new Laptop();
  const flags = await addRealModel(laptop, { oneThread: false });
  const host = await startOllama(laptop);
  const file = laptop.writeCase(ONE_DIMENSION);
  const run = (agents: string, ...more: string[]) =>
    seconds(async () =>
      expect([0, 3]).toContain(
        (await laptop.try('run', file, ...flags, '--host', host, '--agents', agents, ...more)).status,
      ),
    );
  await run('GP,CT');

  const { app, ask } = await openWindow(useServer(laptop, host));
  const options = { model: flags[1], method: 'one-reply', context: 3072, agents: ['ME', 'LS', 'FC', 'SR'] };
  const { plan } = await ask('runs.preview', { source: { case: (await ask('cases.import', { file })).id }, options });
  await app.close();

  const strict = await run(options.agents.join());
  reportRatio('Strict against shared, s', [strict, await run(options.agents.join(), '--isolation', 'shared')]);
  reportRatio(
    'The forecast’s error against the time taken, s',
    [Math.abs(plan.forecasts.strict.seconds - strict), strict],
    0.3,
  );
});
