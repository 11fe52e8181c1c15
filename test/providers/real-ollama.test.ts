import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Laptop, workOf } from '../support/app';
import { ONE_DIMENSION, addRealModel, processes } from '../support/real-model';

/** Starts a run, and stops it once the agents are done: a tiny model's passes prove nothing more. */
async function agentsOnly(laptop: Laptop, ...args: string[]) {
  const { child, ended } = laptop.start('run', laptop.writeCase(ONE_DIMENSION), ...args, '--json');
  child.stderr.on('data', (line) => /^(Synthesis|Peripheral Scanner)/m.test(String(line)) && child.kill('SIGINT'));
  return (await ended).json();
}

test('a pretrained model makes a map, and Ollama’s own log shows that no strict call reused a cache', async () => {
  const laptop = new Laptop();
  const model = await addRealModel(laptop);
  const log = (laptop.env.DISSENSUS_OLLAMA_LOG = laptop.path('ollama.log'));
  const reusedTokens = () =>
    [...readFileSync(log, 'utf8').matchAll(/loading cache slot.* prompt=(\d+) used=(\d+)/g)]
      .filter(([, size]) => Number(size) > 500)
      .map(([, , used]) => Number(used));

  const strict = await agentsOnly(laptop, ...model, '--agents', 'LS,FC');
  expect(strict.settings).toMatchObject({ isolation: 'strict', isolation_verified: true });
  expect(strict.map[0].positions.length + strict.map[0].cannot_assess.length).toBeGreaterThan(0);
  expect(workOf(strict, 'LS').input_tokens).toBeGreaterThan(500);
  expect(strict.caveats.join()).toMatch(/only 0.13 billion parameters/);
  expect(reusedTokens().length).toBeGreaterThanOrEqual(2);
  expect(new Set(reusedTokens())).toEqual(new Set([0]));
  expect(readFileSync(log, 'utf8')).not.toMatch(/Example Bank|sovereign spreads/);

  // The same reading of the log does see reuse where it is allowed.
  writeFileSync(log, '');
  const { child, ended } = laptop.start('run', 'case.yaml', ...model, '--agents', 'LS,FC', '--isolation', 'shared');
  await expect.poll(() => Math.max(0, ...reusedTokens()), { timeout: 400_000, interval: 500 }).toBeGreaterThan(400);
  child.kill('SIGINT');
  await ended;
});

test('a private Ollama that dies in a call is started again, and none outlives a killed app', async () => {
  const laptop = new Laptop();
  const { child } = laptop.start('run', laptop.writeCase(ONE_DIMENSION), ...(await addRealModel(laptop)));
  let progress = '';
  child.stderr.on('data', (line) => (progress += line));
  const ollamas = () => processes(child.pid).filter(({ command }) => /ollama (serve|runner)/.test(command));

  await expect.poll(() => progress).toMatch(/GP.*(reading|writing)/);
  process.kill(ollamas().find(({ command }) => command.endsWith('ollama serve'))!.pid, 'SIGKILL');
  await expect.poll(() => progress).toMatch(/GP.*attempt 2: (reading|writing)/);
  await expect.poll(() => ollamas().length).toBeGreaterThan(1);

  const started = processes(child.pid).map(({ pid }) => pid);
  child.kill('SIGKILL');
  await expect.poll(() => processes().filter(({ pid }) => started.includes(pid))).toEqual([]);
});
