// On Windows the app has no terminal and no signals, so both go through the launcher's pipe on every system.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { HEADLESS_APP, Laptop } from '../support/app';
import { standInOllama } from '../support/ollama';
import { never } from '../support/stand-in';

function launched({ env }: Laptop, ...args: string[]) {
  const [program = '', ...before] = HEADLESS_APP;
  const child = spawn(program, [...before, ...args], {
    env: { ...env, DISSENSUS_LAUNCHER_FD: '3', DISSENSUS_LAUNCHER_ASKS: '1' },
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const pipe = child.stdio[3] as Duplex;
  return {
    pipe,
    tell: (message: object) => pipe.write(`${JSON.stringify(message)}\n`),
    status: once(child, 'exit').then(([status]) => status),
  };
}

test('a passphrase is asked through the launcher, with no terminal of the app’s own', async () => {
  const laptop = new Laptop();
  const { pipe, tell, status } = launched(laptop, 'encrypt', '--no-keychain');
  const asked: object[] = [];
  createInterface({ input: pipe }).on('line', (line) => {
    asked.push(JSON.parse(line));
    tell({ answer: 'correct horse battery' });
  });
  expect(await status).toBe(0);
  expect(asked).toMatchObject([{ isSecret: true }, { question: 'The same again: ' }]);
  expect(await laptop.refusal('list')).toContain('encrypted');
});

test('Ctrl+C, as a message, cancels a run gently', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama(never)];
  const { tell, status } = launched(laptop, 'run', laptop.writeCase(), ...ollama.flags, '--agents', 'LS');
  await expect.poll(() => ollama.calls.length).toBe(1);
  tell({ interrupt: true });
  expect(await status).toBe(1);
  expect(await laptop.json('list')).toMatchObject([{ status: 'cancelled' }]);
});
