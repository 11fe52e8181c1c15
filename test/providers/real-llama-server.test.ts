import { spawn } from 'node:child_process';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { readTranscript } from '@main/store/entries';
import { readRecord } from '@main/store/runs';
import { assessCalls } from '@shared/run/tasks';
import { expect, onTestFinished, test } from 'vitest';
import { Laptop, databaseOf } from '../support/app';
import { addRealModel } from '../support/real-model';
import { serve } from '../support/stand-in';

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
  // Its matrix library has threads of its own, which spin when other tests hold the cores.
  const env = { ...process.env, MKL_NUM_THREADS: '1', OMP_NUM_THREADS: '1' };
  const server = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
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
  // The first request is the probe.
  const [, ...read] = [...log.matchAll(/prompt eval time =.*?(\d+) tokens/g)].map(([, tokens]) => Number(tokens));
  const readWhole = calls.map(({ usage }, at) => usage?.input_tokens === read[at]);
  expect(readWhole).toEqual(calls.map(({ task }, at) => task.agent !== calls[at - 1]?.task.agent));
});
