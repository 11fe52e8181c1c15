import { replayTask } from '@main/runs/replay';
import { readTranscript } from '@main/store/entries';
import { readRecord } from '@main/store/runs';
import { assessCalls, endsTask } from '@shared/run/tasks';
import { expect, test } from 'vitest';
import { Laptop, THREE_AGENTS, databaseOf, workOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { assessment, never, sendJson } from '../support/stand-in';
import { schemaOf } from '../support/steps';

const REPORT = {
  'report.md': 'The liquidity buffer is thin against the spreads. Funding is secured on sovereign bonds.',
};

test('each agent takes one turn of logged steps, and its stored replies give its assessment again', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const run = await laptop.json('run', laptop.writeCase({}, REPORT), ...ollama.inSteps, '--agents', 'ME,LS,FC,AI');
  expect(run).toMatchObject({ format: 4, rules: 4, status: 'complete', settings: { method: 'steps' } });
  expect(run.map[0].positions.map(({ agent, score, basis }) => [agent, score, basis])).toEqual([
    ['ME', 50, 'probabilities'],
    ['LS', 75, 'probabilities'],
    ['FC', 78, 'probabilities'],
  ]);
  // It read nothing but dangers, so its verdict cannot stand below medium.
  expect(run.map[0].positions[0].verdict_score).toBe(42);
  expect(run.map[0].cannot_assess).toMatchObject([{ agent: 'AI', ground: 'outside_field' }]);
  expect(workOf(run, 'LS').quotes).toEqual({ total: 0, verified: 0 });
  expect([...ollama.calls.by('AI')].map(({ step, user }) => [step, user.includes('is thin')])).toEqual(
    Array.from({ length: 4 }, () => ['scope', false]),
  );
  expect(schemaOf(ollama.calls[0]).properties).toEqual({ answer: { type: 'string', enum: ['yes', 'no'] } });

  const db = databaseOf(laptop);
  const record = readRecord(db, run.id);
  const turns = [...Map.groupBy(assessCalls(record), ({ task }) => task.agent).values()];
  expect(turns.map((calls) => new Set(calls.map(({ pid, seed }) => `${pid} ${seed}`)).size)).toEqual([1, 1, 1, 1]);
  expect(new Set(turns.map(([{ pid }]) => pid)).size).toBe(4);
  for (const call of assessCalls(record).filter(endsTask))
    expect(replayTask(record, call, (id) => readTranscript(db, run.id, id))).toEqual(call.assessment);

  // A variant asks again only what sees its parameter, and with the same seed.
  const before = ollama.calls.length;
  const { sensitivity } = await laptop.json('sensitivity', run.id);
  const again = [...ollama.calls].slice(before);
  expect(new Set(again.map(({ step }) => step))).toEqual(new Set(['verdict']));
  expect(again.filter(({ user }) => user.includes('backstop delay: 30 days'))).toHaveLength(again.length / 2);
  expect(sensitivity[0].moves.some(({ reseeded }) => reseeded)).toBe(false);

  await laptop.json('export', run.id, '--out', 'run.dissensus');
  expect((await new Laptop().json('import', laptop.path('run.dissensus'))).map).toEqual(
    (await laptop.json('show', run.id)).map,
  );
});

test('a killed turn resumes at its next step, and a server’s fault does not move the seed', async () => {
  let fault: 'hang' | 'gone' | null = 'hang';
  const ollama = await standInOllama(({ step }) => {
    if (step !== 'verdict' || !fault) return undefined;
    return fault === 'hang' ? never() : (response) => sendJson(response, { error: 'gone' }, 404);
  });
  const laptop = new Laptop();
  const { child, ended } = laptop.start('run', laptop.writeCase({}, REPORT), ...ollama.inSteps, '--agents', 'LS');
  await expect.poll(() => ollama.calls.at(-1)?.step).toBe('verdict');
  child.kill('SIGKILL');
  await ended;
  const [asked, [{ id }]] = [ollama.calls.length, await laptop.json('list')];

  fault = 'gone';
  expect(workOf(await laptop.exits(3, 'resume', id), 'LS')).toMatchObject({
    state: 'failed',
    cause: expect.stringMatching(/^At the step “verdict”/),
  });
  fault = null;
  expect((await laptop.json('resume', id)).map[0].positions).toMatchObject([{ score: 75 }]);
  const later = [...ollama.calls].slice(asked).filter(({ isPass }) => !isPass);
  expect(later.map(({ step }) => step)).toEqual(['verdict', 'verdict', 'course', 'other risk']);
  expect(new Set(ollama.calls.ofAgents.map(({ body }) => body.options.seed)).size).toBe(1);
});

test('a step that keeps failing is named and costs one dimension; without probabilities the run says so', async () => {
  const ollama = await standInOllama(
    ({ step, user }) => (step === 'verdict' && user.includes('Liquidity coverage') ? 'Prose.' : undefined),
    { probabilities: false },
  );
  const laptop = new Laptop();
  const run = await laptop.exits(3, 'run', laptop.writeCase({}, REPORT), ...ollama.inSteps, '--agents', 'ME');
  expect(workOf(run, 'ME').cause).toBe(
    'At the step “verdict”: The reply was prose, not JSON, at the last of 3 attempts.',
  );
  expect(run.map[0]).toMatchObject({ positions: [], no_answer: ['ME'] });
  expect(run.map[2].positions).toMatchObject([{ score: 50, low: 40, high: 60, basis: 'sampled choice' }]);
  expect(run.caveats.join()).toContain('1 score comes from one sampled choice');
});

test('two agents with the very same long reply are flagged, and a looping reply is drawn again', async () => {
  const ollama = await standInOllama((call) => {
    if (call.who === 'ME' && call.attempt === 1)
      return (response) => sendJson(response, { error: 'token repeat limit reached' }, 500);
    return call.who === 'LS' ? assessment({ ...call, who: 'FC' }) : undefined;
  });
  const laptop = new Laptop();
  const run = await laptop.json('run', laptop.writeCase(), ...ollama.flags, ...THREE_AGENTS);
  expect(run.identical_replies).toEqual([['FC', 'LS']]);
  expect(run.caveats.join()).toContain('FC and LS gave the same long reply');
  const [first, second] = ollama.calls.by('ME').map(({ body }) => body.options);
  expect(second).toMatchObject({ seed: first.seed + 1, presence_penalty: 0, frequency_penalty: 0 });
});
