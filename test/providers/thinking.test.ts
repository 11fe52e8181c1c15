// Models that think or only decide, against stand-ins that behave as the servers' own sources do.
import { expect, test } from 'vitest';
import { Laptop } from '../support/app';
import { standInOllama } from '../support/ollama';
import { FINDINGS, RANSOM } from '../support/pathways';
import { sendJson, serve } from '../support/stand-in';
import { schemaOf } from '../support/steps';

const NO = '{"answer":"no"}';
const CT = ['--agents', 'CT'];
const isReading = (body) => body.messages?.[1]?.content.includes('Step: read');

/** Ollama with one model, whose chat is `reply`. Its other routes are the usual stand-in's. */
async function ollamaWith(show: object, reply: (body) => object) {
  const usual = await standInOllama();
  const bodies: Record<string, never>[] = [];
  const { host } = await serve(async ({ url, method }, text, response) => {
    if (url === '/api/show') return sendJson(response, { details: { format: 'gguf' }, ...show });
    const body = text ? JSON.parse(text) : {};
    if (url === '/v1/systemone' || (url === '/api/chat' && body.messages.length > 0 && !body._debug_render_only)) {
      bodies.push(body);
      return sendJson(response, { done: true, done_reason: 'stop', ...reply(body) });
    }
    return sendJson(response, await (await fetch(usual.host + url, { method, body: text || undefined })).json());
  });
  return { bodies, flags: ['--host', host, '--model', 'stand-in'] };
}

/** The first value that a schema allows. */
function firstOf(schema) {
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'array') return [];
  return schema.properties
    ? Object.fromEntries(Object.entries(schema.properties).map(([key, each]) => [key, firstOf(each)]))
    : '';
}

const linkOf = (run) => run.map[0].positions[0].pathways[0].links[1];

test('gpt-oss ignores a boolean, so it gets a level, and a thought that fills its room is closed by a second call', async () => {
  const { bodies, flags } = await ollamaWith(
    { capabilities: ['completion', 'thinking'], details: { family: 'gptoss' } },
    (body) => {
      if (isReading(body) && body.messages.length === 2)
        return { message: { content: '', thinking: 'Hmm.' }, done_reason: 'length' };
      return { message: { thinking: 'Brief.', content: isReading(body) ? NO : JSON.stringify(firstOf(body.format)) } };
    },
  );
  const laptop = new Laptop();
  const run = await laptop.json('run', laptop.writeCase(RANSOM, FINDINGS), ...flags, ...CT);
  expect(linkOf(run)).toMatchObject({ state: 'holds', by: 'model' });
  expect(bodies.filter(isReading)).toMatchObject([
    { think: 'low', options: { num_predict: 400 } },
    { think: 'low', messages: [{}, {}, { role: 'assistant', thinking: 'Hmm.' }] },
  ]);
});

test('a model that obeys a schema only when it thinks reads without thinking, and one that only writes prose is refused', async () => {
  const thinking = { capabilities: ['completion', 'thinking'] };
  const qwen = await ollamaWith(thinking, ({ think, format }) => ({
    message: { content: think ? JSON.stringify(firstOf(format)) : NO },
  }));
  const laptop = new Laptop();
  const file = laptop.writeCase(RANSOM, FINDINGS);
  expect(linkOf(await laptop.json('run', file, ...qwen.flags, ...CT)).state).toBe('holds');
  expect(qwen.bodies.filter(isReading)).toMatchObject([{ think: false }]);

  const talker = await ollamaWith(thinking, () => ({ message: { content: 'Well, it depends.' } }));
  expect(await new Laptop().refusal('run', file, ...talker.flags, ...CT)).toMatch(
    /answered a closed question in prose.*Granite 3.3 8B/,
  );
  expect(JSON.stringify(talker.bodies)).not.toContain('Quarnby');
});

test('a decision model reads, and is never asked to write', async () => {
  const { bodies, flags } = await ollamaWith({ capabilities: ['decision'] }, () => ({
    answers: {
      reading: { type: 'choice', choice: 'no', probabilities: { yes: 0.1, no: 0.8, unknown: 0.1 }, confidence: 0.7 },
    },
  }));
  const laptop = new Laptop();
  const file = laptop.writeCase(RANSOM, FINDINGS);
  const run = await laptop.json('run', file, ...flags, ...CT);
  expect(linkOf(run)).toMatchObject({ state: 'holds', by: 'model' });
  expect(bodies).toMatchObject([
    {
      state: expect.stringContaining('no copy is kept offline'),
      questions: {
        reading: {
          type: 'choice',
          instructions: expect.stringContaining('kept offline?'),
          criteria: { unknown: expect.any(String) },
        },
      },
    },
  ]);
  await laptop.json('export', run.id, '--out', 'run.dissensus');
  expect(await laptop.json('verify', 'run.dissensus')).toMatchObject({ ok: true });
  expect(await laptop.refusal('run', file, ...flags, '--agents', 'CT,ME')).toContain('--planner-model');
});

test('a team’s server is probed once, and what worked is kept for every agent and every later run', async () => {
  const bodies: Record<string, never>[] = [];
  const { host } = await serve(({ url }, text, response) => {
    if (url === '/v1/models') return sendJson(response, { data: [{ id: 'r1', max_model_len: 12_000 }] });
    const body = JSON.parse(text);
    bodies.push(body);
    if (body.chat_template_kwargs)
      return sendJson(response, { error: { message: 'chat_template is not supported for Mistral tokenizers.' } }, 400);
    const content = body.max_tokens > 400 ? JSON.stringify(firstOf(schemaOf({ body } as never))) : '';
    return sendJson(response, {
      choices: [{ message: { reasoning: 'Hmm.', content }, finish_reason: content ? 'stop' : 'length' }],
    });
  });
  const laptop = new Laptop();
  const run = () =>
    laptop.json(
      'run',
      laptop.writeCase(RANSOM, FINDINGS),
      '--provider',
      'openai',
      '--host',
      host,
      '--model',
      'r1',
      ...CT,
    );
  expect((await run()).model).toMatchObject({ think: true, asking: { refuses_switch: true, no_probabilities: true } });
  await run();
  expect(bodies.filter((body) => JSON.stringify(body).includes('heron'))).toHaveLength(3);
  expect(bodies.filter(isReading)).toMatchObject([{ thinking_budget_tokens: 400 }, { thinking_token_budget: 400 }]);
});
