import { expect, test } from 'vitest';
import { KEY, requestFault, sendError, standInAnthropic, streamMessage } from '../support/anthropic';
import { Laptop, filesHolding, workOf } from '../support/app';
import { type Script, assessment, serve } from '../support/stand-in';
import { FINDINGS, RANSOM, THEIR_AGENTS } from '../support/pathways';
import { schemaOf } from '../support/steps';

test('the stand-in rejects what the service rejects', () => {
  const asking = (schema: object, more = {}) =>
    requestFault({ messages: [{ role: 'user' }], output_config: { format: { schema } }, ...more });
  expect(asking({ type: 'string' })).toBeUndefined();
  expect(asking({ type: 'string' }, { temperature: 0 })).toMatch(/temperature/);
  expect(asking({ type: 'array', items: { type: 'integer', maximum: 100 } })).toMatch(/maximum/);
  expect(asking({ type: 'object' })).toMatch(/closed/);
});

test('without consent not a byte is sent, on a run or a resume', async () => {
  const anthropic = await standInAnthropic(() => 'prose');
  const laptop = new Laptop({ ANTHROPIC_API_KEY: KEY });
  expect(await laptop.refusal('run', laptop.writeCase(), ...anthropic.flags)).toMatch(/local-only.*Nothing was sent/);
  expect(anthropic.requests).toEqual([]);

  const { id } = await laptop.exits(
    1,
    'run',
    laptop.writeCase(),
    ...anthropic.flags,
    '--allow-remote',
    '--agents',
    'LS',
  );
  const sent = anthropic.requests.length;
  expect(await laptop.refusal('resume', id)).toMatch(/local-only/);
  expect(anthropic.requests).toHaveLength(sent);
});

test('agents that get 429 wait as told, visibly, and finish; no cache is asked for and the key is stored nowhere', async () => {
  const refusedAt = new Map<string, number>();
  const waits: number[] = [];
  const anthropic = await standInAnthropic(({ who, attempt, isPass }) => {
    if (refusedAt.has(who)) waits.push(Date.now() - refusedAt.get(who)!);
    if (isPass || attempt > 1 || ['GP', 'ME', 'SC', 'CT'].includes(who)) return undefined;
    refusedAt.set(who, Date.now());
    return (response) => sendError(response, 429, 'rate_limit_error', 'slow down', { 'retry-after': '3' });
  });
  const elsewhere = await serve((_request, _body, response) => response.end());
  const laptop = new Laptop({ ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: elsewhere.host, ANTHROPIC_LOG: 'debug' });
  const { status, stdout, stderr, json } = await laptop.try(
    'run',
    laptop.writeCase(),
    ...anthropic.flags,
    '--allow-remote',
    '--json',
  );

  expect(status, stderr).toBe(0);
  expect(json().map[0]).toMatchObject({ category: 'contested', spread: 36 });
  expect(json().settings.isolation_verified).toBe(false);
  expect(waits).toHaveLength(10);
  expect(Math.min(...waits)).toBeGreaterThanOrEqual(2990);
  expect(stderr).toMatch(/rate-limiting calls \(429\); waiting 3 s/);
  expect(JSON.stringify(anthropic.calls.map(({ body }) => body))).not.toContain('cache_control');
  expect(elsewhere.requests).toEqual([]);

  await laptop.json('export', json().id, '--out', 'run.dissensus');
  expect(filesHolding(laptop.folder, KEY)).toEqual([]);
  expect(stdout + stderr).not.toContain(KEY);
  expect((await laptop.json('ledger'))[0]).toMatchObject({
    remote: true,
    entity: 'Example Bank',
    destination: `Anthropic at ${anthropic.host}`,
  });
});

test('each way that a message can end badly has its own cause', async () => {
  const ending =
    (reason: string, usage = {}): Script =>
    (call) =>
    (response) =>
      streamMessage(response, JSON.stringify(assessment(call, () => 50)), reason, usage);
  const faults: Record<string, [Script, RegExp]> = {
    GP: [ending('max_tokens'), /cut off/],
    ME: [ending('refusal'), /refused to answer/],
    SC: [ending('end_turn', { cache_read_input_tokens: 900 }), /strict isolation forbids/],
    CT: [
      () => (response) => sendError(response, 400, 'invalid_request_error', `bad header ${KEY}`),
      /answered 400.*\(key\)/,
    ],
    FC: [
      () => (response) =>
        response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': ping\n\n', () => response.destroy()),
      /^Anthropic stopped in mid-reply \(.*\)\. Check the connection, then resume\.$/,
    ],
    RC: [
      () => (response) => sendError(response, 429, 'rate_limit_error', 'later', { 'retry-after': '7200' }),
      /wait of 2 h.*Resume later/,
    ],
  };
  const anthropic = await standInAnthropic((call) => faults[call.who]![0](call));
  const laptop = new Laptop({ ANTHROPIC_API_KEY: KEY });
  const run = await laptop.exits(
    1,
    'run',
    laptop.writeCase(),
    ...anthropic.flags,
    '--allow-remote',
    '--agents',
    Object.keys(faults).join(),
  );
  for (const [agent, [, cause]] of Object.entries(faults)) expect(workOf(run, agent).cause).toMatch(cause);
  expect(run.map[0].positions).toEqual([]);
});

test('shared isolation caches the common start, and nothing of an agent’s own', async () => {
  const [anthropic, laptop] = [await standInAnthropic(), new Laptop({ ANTHROPIC_API_KEY: KEY })];
  await laptop.json(
    'run',
    laptop.writeCase(),
    ...anthropic.flags,
    '--allow-remote',
    '--agents',
    'LS,FC',
    '--isolation',
    'shared',
  );
  const [one, other] = anthropic.calls.ofAgents.map(({ body }) => body.system as object[]);
  expect(one![0]).toMatchObject({ cache_control: { type: 'ephemeral' }, text: expect.stringContaining('</case>') });
  expect(other![0]).toEqual(one![0]);
  expect(other![1]).toEqual({ type: 'text', text: expect.stringMatching(/^Agent: /) });
});

test('a schema that is too large to compile is asked for in parts, and steps need nothing that it rejects', async () => {
  const anthropic = await standInAnthropic((call) =>
    !call.isPass && !call.step && Object.keys(assessment(call).dimensions).length > 1
      ? (response) => sendError(response, 400, 'invalid_request_error', 'The compiled grammar is too large.')
      : undefined,
  );
  const laptop = new Laptop({ ANTHROPIC_API_KEY: KEY });
  const command = ['run', laptop.writeCase(), ...anthropic.flags, '--allow-remote', '--agents', 'ME'];
  const scoresOf = ({ map }) => map.map(({ positions }) => positions[0]?.score);
  expect(scoresOf(await laptop.json(...command))).toEqual([42, undefined, 38, undefined]);
  expect(scoresOf(await laptop.json(...command, '--method', 'steps'))).toEqual([42, undefined, 38, undefined]);
});

test('no schema holds a word or a figure of the case, since the service keeps schemas for a day', async () => {
  const [laptop, anthropic] = [new Laptop({ ANTHROPIC_API_KEY: KEY }), await standInAnthropic()];
  const flags = [...anthropic.flags, '--method', 'steps', '--reading', 'single', '--allow-remote', ...THEIR_AGENTS];
  await laptop.json('run', laptop.writeCase(RANSOM, FINDINGS), ...flags);
  expect(anthropic.calls.some(({ step, user }) => step === 'figure' && user.includes('25 million'))).toBe(true);
  expect(JSON.stringify([...anthropic.calls].map(schemaOf))).not.toMatch(
    /Quarnby|25|EUR|offline|cash|ruin|clean copy/i,
  );
});
