import { expect, test } from 'vitest';
import { CASE, Laptop, filesHolding, workOf } from '../support/app';
import { KEY, standInServer } from '../support/openai';
import { sendJson, serve } from '../support/stand-in';
import { chat } from '@main/models/providers/openai/chat';
import { oddsOf } from '@main/models/agent-process/odds';
import { tokensOf } from '../support/steps';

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

const YES = '{"answer":"yes"}';
const event = (chunk: object) => `data: ${JSON.stringify(chunk)}\n\n`;

async function asked(answer: (body, response) => unknown) {
  const { host } = await serve(async (_request, text, response) => answer(JSON.parse(text), response));
  const request = {
    address: host,
    model: 'team',
    system: 'Read.',
    user: 'Is it?',
    context: 8000,
    replyTokens: 60,
    sharedPrefix: 0,
    thoughtTokens: 0,
    asking: {},
  };
  let text = '';
  const { problem } = await chat(request as never, (part) => (text += part));
  return { text, cause: problem?.cause };
}

test('probabilities are read although vLLM lists its end token', () => {
  const tokens = [...tokensOf(YES, { yes: 0.75, no: 0.25 }), { token: '<|im_end|>', logprob: 0 }];
  expect(oddsOf(tokens, ['yes', 'no'])).toEqual({ yes: 0.75, no: 0.25 });
});

test('a gateway’s whole reply is read, and its other answers are named for what they are', async () => {
  const whole = { choices: [{ message: { content: YES }, finish_reason: 'stop' }] };
  expect(await asked((_, response) => response.end(JSON.stringify(whole, null, 2)))).toEqual({ text: YES });
  expect((await asked((_, response) => response.end('<html><h1>Please log in</h1></html>'))).cause).toMatch(
    /“Please log in”/,
  );
  expect((await asked((_, response) => response.end(event({ error: 'The quota is used up' })))).cause).toMatch(
    /quota is used up/,
  );
  expect((await asked((_, response) => sendJson(response, { detail: 'Not Found' }, 404))).cause).toMatch(
    /no chat at this address/,
  );
});

test('a server that refuses the switch for thinking, and a model that must think, are asked again as they need', async () => {
  const result = await asked(({ chat_template_kwargs, max_tokens }, response) => {
    if (chat_template_kwargs)
      return sendJson(response, { error: { message: 'chat_template is not supported for Mistral tokenizers.' } }, 400);
    const end = max_tokens > 400 ? { delta: { content: YES }, finish_reason: 'stop' } : { finish_reason: 'length' };
    return response.end(event({ choices: [{ delta: { reasoning: 'Let me see.' } }] }) + event({ choices: [end] }));
  });
  expect(result).toEqual({ text: YES });
});
