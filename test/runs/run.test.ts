import { readEntries, readTranscript } from '@main/store/entries';
import { entriesOf } from '@shared/run/entries';
import { expect, test } from 'vitest';
import { AT_ONCE, CASE, Laptop, THREE_AGENTS, databaseOf, filesHolding, workOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { assessment } from '../support/stand-in';

test('fourteen agents, each in a process of its own and blind to the others, make a map', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const run = await laptop.json('run', laptop.writeCase(), ...ollama.flags);

  expect(run).toMatchObject({
    format: 5,
    status: 'complete',
    settings: { isolation: 'strict', isolation_verified: false },
  });
  expect(new Set(run.agents.map(({ pid }) => pid)).size).toBe(14);
  expect(run.map.map(({ category, spread }) => [category, spread])).toEqual([
    ['contested', 36],
    ['consensus', 7],
    ['mixed', 19],
    ['sparse', null],
  ]);
  expect(run.map[0]).toMatchObject({
    camps: { low: ['ME', 'RC'], high: ['SR', 'LS', 'FC'] },
    reference: { gap: -32, prominent: true },
    red_team: 'warning',
    estimate: null,
  });
  expect(run.map[0].synthesis[0].crux).toBe('Does the backstop come in time?');
  expect(run.map[1].estimate).toMatchObject({
    label: 'pre-calibration',
    confidence: 0.65,
    explanation: 'The agents push it alike.',
  });
  expect(
    ollama.calls
      .filter(({ isPass }) => isPass)
      .map(({ who }) => who)
      .join(),
  ).toBe('synthesis,red_team,scanner,supervisor');

  for (const { system, user, body } of ollama.calls.ofAgents) {
    expect(system + user).not.toMatch(/Mechanism of|Assumption of|House model/);
    expect(system).toContain('backstop delay: 3 days');
    expect(body).toMatchObject({
      model: 'stand-in:latest:local',
      truncate: false,
      shift: false,
      think: false,
      options: { num_ctx: 16_384 },
    });
  }
  for (const { user } of ollama.calls.filter(({ isPass }) => isPass))
    expect(user).not.toMatch(/come in time|is unconditional|nobody weighed/);

  const db = databaseOf(laptop);
  const [first] = entriesOf({ entries: readEntries(db, run.id) }, 'call');
  expect(first).toMatchObject({ shown: ['p1', 'p2'], usage: { input_tokens: 100, output_tokens: 50 } });
  expect(readTranscript(db, run.id, first!.id)).toEqual({
    system: ollama.calls[0]!.system,
    user: ollama.calls[0]!.user,
    reply: JSON.stringify(assessment(ollama.calls[0]!)),
  });
  expect(run.model.digest).toBe('a'.repeat(64));
  expect(filesHolding(laptop.data, 'private thinking')).toEqual([]);

  const { stdout } = await laptop.try('show', run.id.slice(0, 8), '--detail');
  for (const words of [
    'FAR FROM THE REFERENCE',
    'CONTESTED',
    'Low: ME 42, RC 46',
    'Mechanism of FC',
    'Most exposed',
    'pre-calibration',
  ])
    expect(stdout).toContain(words);
});

test('an agent can have its own model', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  databaseOf(laptop)
    .prepare("INSERT INTO agents VALUES ('FC', NULL, 1, ?)")
    .run(JSON.stringify({ provider: 'ollama', name: 'second' }));
  const run = await laptop.json('run', laptop.writeCase(), ...ollama.flags, ...THREE_AGENTS);
  expect(ollama.calls.ofAgents.map(({ who, body }) => [who, body.model])).toEqual([
    ['ME', 'stand-in:latest:local'],
    ['FC', 'second:latest:local'],
    ['LS', 'stand-in:latest:local'],
  ]);
  expect(run.caveats.join()).not.toContain('one model');
});

test('a long profile is chosen from to fit a small context, and the omission is shown; an oversized core is refused', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama(undefined, { context: 4096 })];
  const long = Array.from(
    { length: 600 },
    (_, n) => `Portfolio ${n} holds deposits and bonds that are valued by the treasury at the end of every month.`,
  ).join('\n\n');
  const dimensions = CASE.dimensions.slice(0, 1);
  const run = await laptop.json(
    'run',
    laptop.writeCase({ dimensions }, { 'profile.md': long }),
    ...ollama.flags,
    '--agents',
    'LS',
  );
  expect(workOf(run, 'LS').shown.length).toBeGreaterThan(2);
  expect(ollama.calls[0]!.system.length + ollama.calls[0]!.user.length).toBeLessThan(4096 * 4);
  expect(run.caveats).toContainEqual(expect.stringMatching(/^No agent saw 9\d% of profile.md/));

  const calls = ollama.calls.length;
  const refusal = await laptop.refusal(
    'run',
    laptop.writeCase({ entity: { name: 'Bank', overview: long } }),
    ...ollama.flags,
  );
  expect(refusal).toMatch(/core does not fit.*about [\d,]+ tokens.*context of 4,096/);
  expect(ollama.calls).toHaveLength(calls);
});

test('at an 8k context, twenty dimensions of fourteen long replies reach each pass whole', async () => {
  const steps = (who: string) =>
    ['first', 'last'].map(
      (step) => `The ${step} step of ${who} runs ${'through funding and collateral, '.repeat(6)}to its end.`,
    );
  const ollama = await standInOllama(
    (call) => {
      if (call.isPass) return undefined;
      const reply = assessment(call, () => (call.who < 'FD' ? 30 : 80));
      for (const [key, answer] of Object.entries(reply.dimensions))
        Object.assign(answer, { mechanism: { name: `${call.who} on ${key}`, steps: steps(call.who) } });
      return reply;
    },
    { context: 8192 },
  );
  const laptop = new Laptop();
  const dimensions = Array.from({ length: 20 }, (_, n) => ({
    id: `risk${n}`,
    name: `Risk ${n}`,
    statement: `Limit ${n} is breached.`,
  }));
  const run = await laptop.json('run', laptop.writeCase({ dimensions }), ...ollama.flags, ...AT_ONCE);

  for (const pass of ['synthesis', 'red_team']) {
    const read = ollama.calls
      .by(pass)
      .map(({ user }) => user)
      .join('\n');
    for (const { id } of run.agents)
      for (let key = 1; key <= 20; key++) expect(read).toContain(`${id} on d${key}: ${steps(id).join('; ')}`);
    expect(read).not.toContain('thinking trace');
  }
  // English runs at about four characters a token, and the reply needs its room too.
  for (const { system, user, body } of ollama.calls)
    expect((system.length + user.length) / 4 + (body.options as { num_predict: number }).num_predict).toBeLessThan(
      8192,
    );
  expect(run.map.every(({ synthesis, challenges }) => synthesis.length > 0 && challenges.length > 1)).toBe(true);
});

test('repeats and sensitivity added to a finished run make a new revision and a tornado', async () => {
  const base = { ME: 42, LS: 75, FC: 78 };
  const ollama = await standInOllama((call) => {
    if (call.isPass) return undefined;
    if (call.who === 'ME' && call.attempt === 4) return (response) => response.destroy();
    const moved =
      call.system.includes('backstop delay: 30 days') && call.who === 'ME'
        ? 30
        : call.system.includes('fee: 9')
          ? 2
          : call.attempt <= 3
            ? call.attempt - 1
            : 0;
    return assessment(call, () => base[call.who] + moved);
  });
  const laptop = new Laptop();
  const parameters = [{ name: 'fee', base: 5, low: 1, high: 9 }, ...CASE.scenario.parameters];
  const file = laptop.writeCase({
    dimensions: CASE.dimensions.slice(0, 1),
    scenario: { ...CASE.scenario, parameters },
  });
  const { id } = await laptop.json('run', file, ...ollama.flags, ...THREE_AGENTS);

  const repeated = await laptop.json('resume', id, '--repeats', '3');
  expect(repeated.map[0]).toMatchObject({
    noise: { beyond_noise: true },
    positions: [{ agent: 'ME', score: 43, repeats: [42, 43, 44] }, {}, {}],
  });
  expect((await laptop.json('show', id, '--revision', '1')).map[0]).toMatchObject({ noise: null, range: { min: 42 } });
  const seeds = () => ollama.calls.by('ME').map(({ body }) => (body.options as { seed: number }).seed);
  expect(new Set(seeds()).size).toBe(3);

  expect(await laptop.json('sensitivity', id, '--dry-run')).toEqual({ calls: 12, seconds: expect.any(Number) });
  const varied = await laptop.json('sensitivity', id);
  expect(varied.sensitivity.map(({ parameter, share }) => [parameter, share])).toEqual([
    ['backstop delay', 30 / 36],
    ['fee', 6 / 36],
  ]);
  expect(varied.sensitivity[0].flips).toEqual([
    { dimension: 'liquidity', end: 'high', from: 'contested', to: 'consensus' },
  ]);
  expect([varied.sensitivity[0].noise, varied.questions.lever.headline]).toEqual(['within noise', 'None found']);
  expect(seeds().slice(3)).toEqual(Array(5).fill(seeds()[0]));
  expect(varied.map).toEqual(repeated.map);
});
