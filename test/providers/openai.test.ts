import { expect, test } from 'vitest';
import { CASE, Laptop, filesHolding, workOf } from '../support/app';
import { KEY, standInServer } from '../support/openai';
import { sendJson } from '../support/stand-in';

const ONE = { dimensions: CASE.dimensions.slice(0, 1) };

test('a team’s server is asked in steps, with a cache for each agent, and the run says how far it was isolated', async () => {
  const { calls, flags } = await standInServer();
  const laptop = new Laptop({ OPENAI_API_KEY: KEY });
  const run = await laptop.json('run', laptop.writeCase(ONE), ...flags, '--agents', 'ME,LS');
  expect(run.settings).toMatchObject({ method: 'steps', isolation: 'strict', isolation_verified: false });
  expect(run.model).toMatchObject({ provider: 'openai', context: 12_000, cache_control: 'salted' });
  expect(run.map[0].positions).toMatchObject([{ score: 42 }, { score: 75 }]);
  expect(run.caveats.join()).toContain('a separate cache for each agent');
  for (const who of ['ME', 'LS'])
    expect([...calls.by(who)].map(({ body }) => body.cache_prompt)).toEqual([...calls.by(who)].map((_, at) => at > 0));
  expect(new Set(calls.ofAgents.map(({ who, body }) => `${who} ${String(body.cache_salt)}`)).size).toBe(2);
  expect(new Set(calls.ofAgents.map(({ body }) => body.cache_salt)).size).toBe(2);
  expect(filesHolding(laptop.data, KEY)).toEqual([]);
});

test('a missing key, an unknown model and a missing host are refused before any case text is sent', async () => {
  const { calls, flags } = await standInServer();
  const laptop = new Laptop({ OPENAI_API_KEY: '' });
  const refusal = (...args: string[]) => laptop.refusal('run', laptop.writeCase(ONE), ...args);
  expect(await refusal(...flags)).toMatch(/needs a key. Set OPENAI_API_KEY/);
  laptop.env.OPENAI_API_KEY = KEY;
  expect(await refusal(...flags, '--model', 'other')).toBe('The server has no model "other". It serves team.');
  expect(await refusal('--provider', 'openai', '--model', 'team')).toMatch(/No server is named/);
  expect(calls).toHaveLength(0);
});

test('a prompt that the server cut, or would not take, never becomes a score', async () => {
  const overview = 'The bank lends to households and small firms in the north. '.repeat(400);
  const laptop = new Laptop({ OPENAI_API_KEY: KEY });
  const causeOn = async ({ flags }, changes = {}) =>
    workOf(
      await laptop.exits(
        1,
        'run',
        laptop.writeCase({ ...ONE, ...changes }),
        ...flags,
        '--agents',
        'LS',
        '--method',
        'one-reply',
      ),
      'LS',
    ).cause;
  expect(await causeOn(await standInServer(undefined, 2048), { entity: { name: 'Bank', overview } })).toMatch(
    /read only part of the prompt/,
  );
  const refusing = await standInServer(
    () => (response) => sendJson(response, { error: { message: 'It exceeds the context size' } }, 400),
  );
  expect(await causeOn(refusing)).toMatch(/did not fit the model’s context/);
});
