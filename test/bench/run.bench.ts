import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { AT_ONCE, ELECTRON, Laptop, SWITCHES } from '../support/app';
import { standInOllama } from '../support/ollama';
import { never } from '../support/stand-in';
import { megabytes, reportRatio, seconds } from './measure';

test('a whole run, shared and fourteen at once, on a server that takes 5 s a call', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama(() => sleep(5000, undefined))];
  const file = laptop.writeCase();
  reportRatio(
    'Against the floor of two stages, s',
    [await seconds(() => laptop.json('run', file, ...ollama.flags, ...AT_ONCE)), 10],
    1.3,
  );
  expect(ollama.calls).toHaveLength(18);
});

test('memory with fourteen agents at once', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama(never)];
  const ours = laptop.start('run', laptop.writeCase(), ...ollama.flags, ...AT_ONCE);
  await expect.poll(() => ollama.calls.length).toBe(14);
  const busy = megabytes(ours.child.pid!);
  ours.child.kill('SIGKILL');

  laptop.command = [ELECTRON, ...SWITCHES, '--ozone-platform=headless', `${import.meta.dirname}/blank-app.cjs`];
  const { child } = laptop.start('idle');
  await sleep(6000);
  reportRatio('Against an idle Electron with fourteen empty processes, MB', [busy, megabytes(child.pid!)], 1.5);
});
