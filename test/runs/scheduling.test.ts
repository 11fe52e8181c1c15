import { allowsSideBySide } from '@main/ask/scheduling';
import { listRuns, readRecord, readView } from '@main/store/runs';
import { assessCalls } from '@shared/run/tasks';
import { expect, test } from 'vitest';
import { Laptop, databaseOf, workOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { processes } from '../support/real-model';
import { never } from '../support/stand-in';

const REPORT = { 'report.md': 'The bank is funded by deposits from households.' };

test.each([
  ['ollama', 'shared', 8, undefined, true],
  ['ollama', 'shared', 7, undefined, false],
  ['ollama', 'strict', 64, undefined, false],
  ['openai', 'shared', null, 'salted', false],
  ['openai', 'strict', 16, 'salted', true],
  ['openai', 'strict', 16, 'bypassed', false],
  ['openai', 'strict', 16, 'unknown', false],
  ['anthropic', 'strict', null, undefined, true],
] as const)(
  '%s, %s, %s at once, cache %s: side by side is %s',
  (provider, isolation, parallel, cache_control, allowed) => {
    expect(allowsSideBySide({ isolation, parallel }, { provider, cache_control })).toBe(allowed);
  },
);

test('dimensions go side by side within the server’s limit, fill the map in, and cancel and resume', async () => {
  const [together, othersDone] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  let [open, mostOpen, holdsDrafts, hasDropped] = [0, 0, true, false];
  const ollama = await standInOllama(async ({ who, step }) => {
    if (who === 'LS' && step === 'draft' && holdsDrafts) return never();
    mostOpen = Math.max(mostOpen, ++open);
    if (open === 6) together.resolve();
    await (who === 'LS' ? othersDone : together).promise;
    open--;
    if (step === 'scope') return { answer: 'yes' };
    if (who !== 'FC' || step !== 'draft' || hasDropped) return undefined;
    hasDropped = true;
    return (response) => response.destroy();
  });
  const laptop = new Laptop();
  const flags = [...ollama.inSteps, '--agents', 'ME,LS,FC', '--isolation', 'shared', '--parallel', '8'];
  const db = databaseOf(laptop);
  const { child, ended } = laptop.start('run', laptop.writeCase({}, REPORT), ...flags, '--json');

  // Nothing is answered until each of the three has two calls open, which is its share of eight.
  await together.promise;
  const { id } = listRuns(db)[0]!;
  const scored = () =>
    readView(db, id).map.map(({ positions }) =>
      positions
        .map(({ agent }) => agent)
        .toSorted()
        .join(),
    );
  await expect.poll(scored).toEqual(Array(4).fill('FC,ME'));
  expect(readView(db, id)).toMatchObject({ status: 'running', revision: null });

  // LS now has the server to itself, and all four of its drafts are open at once.
  othersDone.resolve();
  await expect.poll(() => ollama.calls.by('LS').filter(({ step }) => step === 'draft').length).toBe(4);
  expect(mostOpen).toBeLessThanOrEqual(8);
  child.kill('SIGINT');
  expect(workOf((await ended).json(), 'LS').state).toBe('cancelled');

  holdsDrafts = false;
  const asked = ollama.calls.length;
  expect((await laptop.json('resume', id)).status).toBe('complete');
  const later = ollama.calls.ofAgents.slice(asked);
  expect(later.slice(0, 4).map(({ who }) => who)).toEqual(Array(4).fill('LS'));
  expect(later.filter(({ step }) => step === 'scope')).toEqual([]);
  expect(scored()).toEqual(Array(4).fill('FC,LS,ME'));

  const calls = assessCalls(readRecord(db, id));
  const processesOf = (agent: string) =>
    new Set(calls.flatMap(({ task, pid }) => (task.agent === agent ? pid : []))).size;
  // LS was resumed, and a call of FC broke off. Each cost one more process, and none served two agents.
  expect(['ME', 'LS', 'FC'].map(processesOf)).toEqual([1, 2, 2]);
  expect(new Set(calls.map(({ pid }) => pid)).size).toBe(5);
});

test('the next turn’s process is started ahead, and one that dies waiting costs nothing', async () => {
  const answers = { ME: Promise.withResolvers<undefined>(), FC: Promise.withResolvers<undefined>() };
  const ollama = await standInOllama(({ who }) => answers[who]?.promise);
  const laptop = new Laptop();
  const { child, ended } = laptop.start('run', laptop.writeCase(), ...ollama.flags, '--agents', 'ME,LS,FC', '--json');
  const living = () =>
    processes(child.pid)
      .filter(({ command }) => command.includes('NodeService'))
      .map(({ pid }) => pid);
  const spareDuring = async (agent: string) => {
    await expect.poll(() => ollama.calls.by(agent).length).toBe(1);
    const db = databaseOf(laptop);
    const view = () => readView(db, listRuns(db)[0]!.id);
    const spares = () => living().filter((pid) => !view().agents.some((each) => each.pid === pid));
    await expect.poll(() => workOf(view(), agent).pid).not.toBeNull();
    await expect.poll(spares).toHaveLength(1);
    return spares()[0]!;
  };

  const spare = await spareDuring('ME');
  answers.ME.resolve(undefined);
  const doomed = await spareDuring('FC');
  process.kill(doomed, 'SIGKILL');
  await expect.poll(() => living()).not.toContain(doomed);
  answers.FC.resolve(undefined);

  const run = (await ended).json();
  expect(run.status).toBe('complete');
  expect(workOf(run, 'FC').pid).toBe(spare);
  expect(workOf(run, 'LS')).toMatchObject({ calls: 1, pid: expect.not.toBeOneOf([spare, doomed]) });
});
