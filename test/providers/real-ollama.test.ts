import { spawn } from 'node:child_process';
import { readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { readTranscript } from '@main/store/entries';
import { readRecord } from '@main/store/runs';
import { assessCalls } from '@shared/run/tasks';
import { expect, onTestFinished, test } from 'vitest';
import { Laptop, databaseOf, workOf } from '../support/app';
import { ONE_DIMENSION, addRealModel, processes } from '../support/real-model';
import { serve } from '../support/stand-in';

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
  rmSync(log);
  await agentsOnly(laptop, ...model, '--agents', 'LS,FC', '--isolation', 'shared');
  expect(Math.max(...reusedTokens())).toBeGreaterThan(400);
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

test('a real llama-server answers steps with probabilities, and reads each agent’s first step cold', async () => {
  const program = process.env.DISSENSUS_TEST_LLAMA_SERVER;
  if (!program) throw new Error('This test needs llama-server. Install it or micromamba, and run "npm test".');
  const laptop = new Laptop();
  await addRealModel(laptop);
  // Ollama has converted the model, and its largest file is the GGUF.
  const blobs = readdirSync(laptop.path('models/blobs')).map((name) => laptop.path(`models/blobs/${name}`));
  const [weights] = blobs
    .toSorted((a, b) => statSync(b).size - statSync(a).size)
    .filter((file) => readFileSync(file).toString('latin1', 0, 4) === 'GGUF');
  const { host, close } = await serve(() => {});
  close();
  const args = [
    '-m',
    weights,
    '--alias',
    'small',
    '--port',
    new URL(host).port,
    '-c',
    '4096',
    '-np',
    '1',
    '-t',
    '1',
    '--chat-template',
    'chatml',
  ];
  const server = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  onTestFinished(() => void server.kill('SIGKILL'));
  let log = '';
  server.stderr.on('data', (part) => (log += part));
  await expect
    .poll(() =>
      fetch(`${host}/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(true);

  const flags = ['--provider', 'openai', '--host', `${host}/v1`, '--model', 'small', '--seed', '1'];
  // Three scope steps in all, since conda-forge's build writes slowly.
  const { examples } = await laptop.json('evaluate', 'hidden-losses', ...flags, '--agents', 'SC,CT');
  const run = await laptop.json('show', examples[0].runs.sick);
  expect(run.model).toMatchObject({ provider: 'openai', context: 4096, cache_control: 'bypassed' });
  expect(examples[0].measures.valid_replies.count).toBeGreaterThan(0);

  const db = databaseOf(laptop);
  const calls = assessCalls(readRecord(db, run.id));
  expect(calls.some(({ id }) => readTranscript(db, run.id, id)?.odds)).toBe(true);
  const read = [...log.matchAll(/prompt eval time =.*?(\d+) tokens/g)].map(([, tokens]) => Number(tokens));
  const readWhole = calls.map(({ usage }, at) => usage?.input_tokens === read[at]);
  expect(readWhole).toEqual(calls.map(({ task }, at) => task.agent !== calls[at - 1]?.task.agent));
});
