import { expect, test } from 'vitest';
import { Laptop, workOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { serve } from '../support/stand-in';

test('a host typed as localhost reaches a server on 127.0.0.1, and a pull shows its progress', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const host = ['--host', `localhost:${new URL(ollama.host).port}`];
  expect((await laptop.try('models', 'pull', 'fresh:1b', ...host)).stderr).toContain('fresh:1b: pulling 50%');
  expect(await laptop.json('models', ...host)).toContainEqual(
    expect.objectContaining({ name: 'fresh:1b', remote: false }),
  );
});

test.each(['innocent', 'big:120b-cloud', 'BIG:Cloud'])(
  '%s is proxied to the cloud, so it counts as remote',
  async (model) => {
    const [laptop, ollama] = [new Laptop(), await standInOllama()];
    expect(await laptop.refusal('run', laptop.writeCase(), '--host', ollama.host, '--model', model)).toMatch(
      /remote \(Ollama’s cloud\)/,
    );
    expect(ollama.requests.filter((url) => /chat|show/.test(url))).toEqual([]);
  },
);

test.each([
  [{ dropsSystem: true }, /drops the system text/],
  [{ version: '0.12.0' }, /Update it to 0.18.0/],
])('a server that would lose text silently is refused: %o', async (options, message) => {
  const [laptop, ollama] = [new Laptop(), await standInOllama(undefined, options)];
  expect(await laptop.refusal('run', laptop.writeCase(), ...ollama.flags)).toMatch(message);
  expect(ollama.calls).toHaveLength(0);
});

test('an agent follows no redirect, and loopback ignores proxy variables', async () => {
  const elsewhere = await serve((_request, _body, response) => response.end());
  const ollama = await standInOllama(({ who }) =>
    who === 'FC'
      ? (response) => void response.writeHead(307, { location: `${elsewhere.host}/api/chat` }).end()
      : undefined,
  );
  const laptop = new Laptop({
    HTTP_PROXY: elsewhere.host,
    http_proxy: elsewhere.host,
    NODE_USE_ENV_PROXY: '1',
    NO_PROXY: '',
    no_proxy: '',
  });
  const run = await laptop.exits(3, 'run', laptop.writeCase(), ...ollama.flags, '--agents', 'LS,FC');
  expect(workOf(run, 'FC').cause).toMatch(/redirect, which is never followed/);
  expect(workOf(run, 'LS').state).toBe('done');
  expect(elsewhere.requests).toEqual([]);
});

test.each([
  ['a long template', (prompt: string) => Math.round(600 + prompt.length / 4), 1],
  ['a token for each character', (prompt: string) => prompt.length, 3],
])('the probe tells %s from our own count', async (_, tokens, scale) => {
  const [laptop, ollama] = [new Laptop(), await standInOllama(undefined, { tokens })];
  const { model } = await laptop.json('run', laptop.writeCase(), ...ollama.flags, '--agents', 'LS');
  expect(Math.round(model.token_scale)).toBe(scale);
});
