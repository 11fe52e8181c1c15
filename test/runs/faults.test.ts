import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { expect, test } from 'vitest';
import { AT_ONCE, Laptop, THREE_AGENTS, workOf } from '../support/app';
import { standInOllama, streamReply } from '../support/ollama';
import { type Script, assessment, never, sendJson } from '../support/stand-in';

test('no kind of bad reply becomes a score: each is retried, then fails with its cause', async () => {
  const faults: Record<string, [Script, RegExp]> = {
    GP: [() => 'I would put this at about 50.', /prose, not JSON.*3 attempts/],
    SC: [(call) => assessment(call, () => 140), /score must be at most 100/],
    CT: [
      (call) => (response) =>
        streamReply(response, JSON.stringify(assessment(call, () => 5)), { done_reason: 'length' }),
      /cut off/,
    ],
    RC: [(call) => JSON.stringify(assessment(call, () => 5)).slice(0, -9), /unfinished JSON/],
    AI: [
      () => (response) =>
        void response.write(`${JSON.stringify({ message: { content: 'and so on, '.repeat(200) } })}\n`),
      /repeated one phrase/,
    ],
    OR: [() => '', /empty/],
    EM: [
      () => (response) => response.write('{"message":{"content":"{"}}\n', () => response.destroy()),
      /stopped in mid-reply.*resume/,
    ],
  };
  const scores = { ME: 78, LS: 80, FC: 82 };
  const ollama = await standInOllama((call) => {
    if (call.isPass) return undefined;
    if (call.who === 'ME' && call.attempt === 1) return 'Let me think.';
    return (
      faults[call.who]?.[0](call) ??
      assessment(call, () => scores[call.who], {
        mechanism: { name: 'A broker', steps: ['A broker gives it a score: 90'] },
      })
    );
  });
  const laptop = new Laptop();
  const run = await laptop.exits(3, 'run', laptop.writeCase(), ...ollama.flags, ...AT_ONCE);

  for (const [agent, [, cause]] of Object.entries(faults)) {
    expect(workOf(run, agent), agent).toMatchObject({ state: 'failed', cause: expect.stringMatching(cause), calls: 3 });
  }
  expect(workOf(run, 'ME')).toMatchObject({ state: 'done', calls: 2 });
  expect(run.map[0]).toMatchObject({ category: 'consensus', spread: 4, no_answer: Object.keys(faults) });
  expect(run.map[0].positions.map(({ score }) => score)).toEqual([78, 80, 82]);
});

test('a pass that gets 401, 404 or silence says so, leaves the map whole, and can be retried alone', async () => {
  let broken = true;
  const ollama = await standInOllama(({ who }) => {
    if (!broken) return undefined;
    const status = { synthesis: 401, red_team: 404 }[who];
    if (status) return (response) => sendJson(response, { error: 'model not found' }, status);
    return who === 'scanner' ? never() : undefined;
  });
  const laptop = new Laptop();
  const run = await laptop.exits(
    3,
    'run',
    laptop.writeCase(),
    ...ollama.flags,
    ...AT_ONCE,
    '--agents',
    'ME,LS,FC,GP',
    '--deadline',
    '8',
  );

  expect(run.passes.slice(0, 3)).toMatchObject([
    { state: 'failed', cause: expect.stringMatching(/credentials \(401\)/) },
    { state: 'failed', cause: expect.stringMatching(/does not have this model \(404\)/) },
    { state: 'timed_out', cause: expect.stringMatching(/deadline of 8 s/) },
  ]);
  expect(run.map[0]).toMatchObject({ category: 'contested', spread: 36 });
  expect(run.findings).toContainEqual(expect.objectContaining({ kind: 'blind_spot', note: null }));

  broken = false;
  const before = ollama.calls.length;
  const retried = await laptop.exits(3, 'resume', run.id, '--pass', 'red_team');
  expect([...ollama.calls].slice(before).map(({ who }) => who)).toEqual(['red_team']);
  expect(retried.passes.map(({ state }) => state)).toEqual(['failed', 'done', 'timed_out', 'done']);
});

test('a server that takes one call at a time, 2 s each, finishes all 14 within a 5 s deadline', async () => {
  const oneAtATime = pLimit(1);
  const ollama = await standInOllama(({ isPass }) => (isPass ? undefined : oneAtATime(() => sleep(2000, undefined))));
  const laptop = new Laptop();
  const run = await laptop.json('run', laptop.writeCase(), ...ollama.flags, '--isolation', 'shared', '--deadline', '5');
  expect(run.agents.map(({ state }) => state)).toEqual(Array(14).fill('done'));
});

test('when the server counts more tokens than we did, fewer passages are sent and none is cut', async () => {
  const ollama = await standInOllama(({ who, attempt }) =>
    who === 'LS' && attempt === 1
      ? (response) => sendJson(response, { error: 'the input length exceeds the context length' }, 400)
      : undefined,
  );
  const laptop = new Laptop();
  const report = Array.from({ length: 10 }, (_, n) => `# Part ${n}\n\nDeposits in region ${n} fell.`).join('\n\n');
  const run = await laptop.json(
    'run',
    laptop.writeCase({}, { 'report.md': report }),
    ...ollama.flags,
    '--agents',
    'LS',
  );
  const [first, second] = ollama.calls.by('LS');
  expect(second!.passages.length).toBeLessThan(first!.passages.length);
  expect(first!.passages).toEqual(expect.arrayContaining(second!.passages));
  expect(workOf(run, 'LS').shown).toEqual(second!.passages.map(({ id }) => id));
});

test('a killed agent process fails alone, and says what to do', async () => {
  const ollama = await standInOllama(({ who }) => (who === 'LS' ? never() : undefined));
  const laptop = new Laptop();
  const { ended } = laptop.start('run', laptop.writeCase(), ...ollama.flags, ...THREE_AGENTS, '--json');
  await expect.poll(() => ollama.calls.by('LS').length).toBe(1);
  const [{ id }] = await laptop.json('list');
  process.kill(workOf(await laptop.json('show', id), 'LS').pid, 'SIGKILL');

  const { status, json } = await ended;
  expect(status).toBe(3);
  expect(json().agents.map(({ state }) => state)).toEqual(['done', 'done', 'failed']);
  expect(workOf(json(), 'LS').cause).toMatch(/killed or crashed.*Resume/);
});

test('time asleep does not count against a deadline', async () => {
  const awake = Promise.withResolvers<undefined>();
  const ollama = await standInOllama(() => awake.promise);
  const laptop = new Laptop();
  const { child, ended } = laptop.start(
    'run',
    laptop.writeCase(),
    ...ollama.flags,
    '--agents',
    'LS',
    '--deadline',
    '6',
    '--json',
  );
  await expect.poll(() => ollama.calls.length).toBe(1);
  child.kill('SIGSTOP');
  await sleep(8000);
  child.kill('SIGCONT');
  await sleep(500);
  awake.resolve(undefined);
  expect(workOf((await ended).json(), 'LS')).toMatchObject({ state: 'done', calls: 1 });
});
