import { readRecord } from '@main/store/runs';
import { assessCalls } from '@shared/run/tasks';
import { expect, test } from 'vitest';
import { Laptop, THREE_AGENTS, databaseOf, workOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { FINDINGS, OFFLINE, RANSOM, THEIR_AGENTS, scoresOf } from '../support/pathways';
import { assessment, never, sendJson } from '../support/stand-in';

const REPORT = { 'report.md': 'The buffer is thin. The bank is funded by deposits from households.' };

test('each agent takes one turn in its own process, and drafts before it sees a document', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const run = await laptop.json('run', laptop.writeCase({}, REPORT), ...ollama.inSteps, '--agents', 'ME,LS,FC,AI');
  expect(run).toMatchObject({ format: 5, rules: 5, status: 'complete', settings: { method: 'steps' } });
  expect(scoresOf(run)).toEqual({ ME: 42, LS: 75, FC: 78 });
  expect(run.map[0]).toMatchObject({
    category: 'contested',
    cannot_assess: [{ agent: 'AI', ground: 'outside_field' }],
  });
  expect(ollama.calls.by('AI').map(({ step }) => step)).toEqual(['scope', 'scope', 'scope', 'scope']);
  const steps = ollama.calls.by('LS').map(({ step }) => step);
  expect(steps.lastIndexOf('draft')).toBeLessThan(steps.indexOf('read'));
  const seeing = ollama.calls.by('LS').filter(({ system, user }) => (system + user).includes('is thin'));
  expect(new Set(seeing.map(({ step }) => step))).toEqual(new Set(['read', 'other passage']));

  const turns = [
    ...Map.groupBy(assessCalls(readRecord(databaseOf(laptop), run.id)), ({ task }) => task.agent).values(),
  ];
  expect(turns.map((calls) => new Set(calls.map(({ pid, seed }) => `${pid} ${seed}`)).size)).toEqual([1, 1, 1, 1]);
  expect(new Set(turns.map(([{ pid }]) => pid)).size).toBe(4);
  await laptop.json('export', run.id, '--out', 'run.dissensus');
  expect((await new Laptop().json('import', laptop.path('run.dissensus'))).map).toEqual(run.map);
});

test('sensitivity and the probe ask no model', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const run = await laptop.json('run', laptop.writeCase(RANSOM, FINDINGS), ...ollama.inSteps, ...THEIR_AGENTS);
  const asked = ollama.calls.length;
  const { sensitivity } = await laptop.json('sensitivity', run.id);
  // Ten days cost less than the cash of EUR 25 million, and forty days more.
  const move = sensitivity[0].moves.find(({ agent }) => agent === 'LS');
  expect(move.high).toBeGreaterThan(move.low + 20);
  expect((await laptop.try('probe', run.id, 'ruin')).stdout).toMatch(/CT: \d+, and .* without/);
  expect(ollama.calls).toHaveLength(asked);
});

test('a killed turn resumes at its next step, and a server’s fault does not move the seed', async () => {
  let fault: 'hang' | 'gone' | null = 'hang';
  const ollama = await standInOllama(({ step }) => {
    if (step !== 'read' || !fault) return undefined;
    return fault === 'hang' ? never() : (response) => sendJson(response, { error: 'gone' }, 404);
  });
  const laptop = new Laptop();
  const { child, ended } = laptop.start('run', laptop.writeCase({}, REPORT), ...ollama.inSteps, '--agents', 'LS');
  await expect.poll(() => ollama.calls.at(-1)?.step).toBe('read');
  child.kill('SIGKILL');
  await ended;
  const [asked, [{ id }]] = [ollama.calls.length, await laptop.json('list')];

  fault = 'gone';
  expect(workOf(await laptop.exits(3, 'resume', id), 'LS').state).toBe('failed');
  fault = null;
  expect(scoresOf(await laptop.json('resume', id))).toEqual({ LS: 75 });
  expect([...ollama.calls].slice(asked).filter(({ step }) => step === 'scope' || step === 'draft')).toEqual([]);
  expect(new Set(ollama.calls.ofAgents.map(({ body }) => body.options.seed)).size).toBe(1);
});

test('a reading that keeps failing is named, and leaves its link open', async () => {
  const ollama = await standInOllama(({ step }) => (step === 'read' ? 'Prose.' : undefined));
  const laptop = new Laptop();
  const run = await laptop.exits(3, 'run', laptop.writeCase(RANSOM, FINDINGS), ...ollama.inSteps, ...THEIR_AGENTS);
  expect(workOf(run, 'CT').cause).toContain(OFFLINE.ask);
  expect(Object.keys(scoresOf(run))).toEqual(['LS']);
  expect(run.to_check.find(({ link }) => link === OFFLINE.id)).toMatchObject({ state: 'open', answer: null });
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
