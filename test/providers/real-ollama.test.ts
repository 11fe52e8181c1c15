import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Laptop, workOf } from '../support/app';
import { ONE_DIMENSION, addRealModel, processes } from '../support/real-model';

/** Each agent has one question, so each makes one short request, and the two begin alike. */
const link = {
  id: 'households',
  ask: 'Is the firm funded by households?',
  words: ['households'],
  holds_if: 'yes',
  usual: 0.5,
};
const pathways = ['LS', 'FC'].map((agent) => ({ agent, name: 'Savers leave', strength: 0.5, links: [link] }));
const ONE_QUESTION = { dimensions: [{ ...ONE_DIMENSION.dimensions[0], pathways }] };

/** Starts a run, and stops it once the agents are done: a tiny model's passes prove nothing more. */
async function agentsOnly(laptop: Laptop, ...args: string[]) {
  const { child, ended } = laptop.start('run', laptop.writeCase(ONE_QUESTION), ...args, '--json');
  child.stderr.on('data', (line) => /^(Synthesis|Peripheral Scanner)/m.test(String(line)) && child.kill('SIGINT'));
  return (await ended).json();
}

test('a pretrained model makes a map, and Ollama’s own log shows that no strict call reused a cache', async () => {
  const laptop = new Laptop();
  const model = await addRealModel(laptop, { method: 'steps' });
  const log = (laptop.env.DISSENSUS_OLLAMA_LOG = laptop.path('ollama.log'));
  const reusedTokens = () =>
    [...readFileSync(log, 'utf8').matchAll(/loading cache slot.* used=(\d+)/g)].map(([, used]) => Number(used));

  // The first run probes the model, so that the log of the others has only their own requests.
  await agentsOnly(laptop, ...model, '--agents', 'LS');
  rmSync(log);
  const strict = await agentsOnly(laptop, ...model, '--agents', 'LS,FC');
  expect(strict.settings).toMatchObject({ isolation: 'strict', isolation_verified: true });
  expect(strict.map[0].positions.length + strict.map[0].cannot_assess.length).toBe(2);
  expect(workOf(strict, 'LS').input_tokens).toBeGreaterThan(80);
  expect(strict.caveats.join()).toMatch(/only 0.13 billion parameters/);
  expect(reusedTokens().length).toBeGreaterThanOrEqual(2);
  expect(new Set(reusedTokens())).toEqual(new Set([0]));
  expect(readFileSync(log, 'utf8')).not.toMatch(/Example Bank|sovereign spreads/);

  // The same reading of the log does see reuse where it is allowed.
  rmSync(log);
  await agentsOnly(laptop, ...model, '--agents', 'LS,FC', '--isolation', 'shared');
  expect(Math.max(...reusedTokens())).toBeGreaterThan(80);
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
