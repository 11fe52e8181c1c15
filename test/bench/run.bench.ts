import { setTimeout as sleep } from 'node:timers/promises';
import { readRecord } from '@main/store/runs';
import { entriesOf } from '@shared/run/entries';
import { taskKey } from '@shared/run/tasks';
import { expect, test } from 'vitest';
import { AT_ONCE, Laptop, ROOT, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { never } from '../support/stand-in';
import { openWindow, useServer } from '../support/window';
import { BARE_ELECTRON, megabytes, processorSeconds, report, reportRatio, seconds, sideBySide } from './measure';
import { upTo } from '@shared/collections';
import { readFileSync } from 'node:fs';
import { readLibrary } from '@main/plan/cases/library';
import { KEY, standInServer } from '../support/openai';

const CALL_SECONDS = 5;

const slowServer = () => standInOllama(() => sleep(CALL_SECONDS * 1000, undefined));

/** The seconds that a run's calls alone must take: the longest chain of the agents' stage, and then of the passes'. */
function floorOf(laptop: Laptop, run: string): number {
  const calls = entriesOf(readRecord(databaseOf(laptop), run), 'call');
  const longest = (kind: string) => {
    const own = calls.filter(({ task }) => task.kind === kind);
    return Math.max(...[...Map.groupBy(own, ({ task }) => taskKey(task)).values()].map(({ length }) => length));
  };
  return CALL_SECONDS * (longest('assess') + longest('pass'));
}

test('one reply, from pressing Run in the window', async () => {
  const laptop = useServer(new Laptop(), (await slowServer()).host);
  const { ask, go, button } = await openWindow(laptop);
  const { id } = await ask('cases.import', { file: laptop.writeCase() });
  await go('Runs');
  // These are the start dialog's requests. It has no field for the number of calls at once.
  const options = { model: 'stand-in', method: 'one-reply', isolation: 'shared', parallel: 14 };
  await ask('runs.preview', { source: { case: id }, options });
  // The analyst reads the forecast.
  await sleep(5000);
  let run = '';
  const taken = await seconds(async () => {
    run = await ask('runs.start', { source: { case: id }, options });
    const [{ status }] = await Promise.all([ask('runs.wait', { run }), button('Sovereign spread shock').click()]);
    expect(status).toBe('complete');
  });
  reportRatio('Against the floor of two stages, s', [taken, floorOf(laptop, run)], 1.1);
});

test('steps, with the dimensions side by side', async () => {
  const [laptop, ollama] = [new Laptop(), await slowServer()];
  const file = laptop.writeCase(
    {},
    { 'report.md': 'The liquidity buffer is thin. Funding is secured on sovereign bonds.' },
  );
  const flags = [...ollama.inSteps, '--isolation', 'shared', '--parallel', '56'];
  let id = '';
  const taken = await seconds(async () => ({ id } = await laptop.json('run', file, ...flags)));
  reportRatio('Against the longest chain of calls, s', [taken, floorOf(laptop, id)], 1.25);
});

test('ready-made pathways on a team’s server with 64 slots and a strong reader', async () => {
  const [laptop, server] = [
    new Laptop({ OPENAI_API_KEY: KEY }),
    await standInServer(() => sleep(CALL_SECONDS * 1000, undefined)),
  ];
  const { body } = readLibrary(ROOT).find(({ id }) => id === 'funding-run')!;
  const file = laptop.writeCase(body, {
    'report.md': readFileSync('resources/examples/hidden-losses/annual-report.md'),
  });
  const flags = [...server.flags, '--parallel', '64', '--reading', 'batched'];
  const run = () => seconds(() => laptop.json('run', file, ...flags));
  // The model is probed once, before the first run.
  await laptop.json('run', file, ...flags, '--agents', 'GP');
  report('Fourteen agents and four dimensions, under strict isolation, s', (await sideBySide(3, run))[0]!, 15);
});

test('following a run in steps with ten times the dimensions', async () => {
  const ollama = await standInOllama(({ step }) => sleep(100, step === 'scope' ? { answer: 'yes' } : undefined));
  const processorTime = async (dimensions: number) => {
    const laptop = new Laptop();
    const file = laptop.writeCase({
      dimensions: upTo(dimensions).map((at) => ({
        id: `d${at}`,
        name: `Event ${at}`,
        statement: `Limit ${at} is breached.`,
      })),
    });
    const before = processorSeconds();
    await laptop.json('run', file, ...ollama.inSteps, ...AT_ONCE);
    return processorSeconds() - before;
  };
  reportRatio('Processor time for 40 dimensions, against 4, s', [await processorTime(40), await processorTime(4)], 12);
});

test('memory with fourteen agents at once', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama(never)];
  const ours = laptop.start('run', laptop.writeCase(), ...ollama.flags, ...AT_ONCE);
  await expect.poll(() => ollama.calls.length).toBe(14);
  const busy = megabytes(ours.child.pid!);
  ours.child.kill('SIGKILL');

  laptop.command = BARE_ELECTRON;
  const { child } = laptop.start('idle');
  await sleep(6000);
  reportRatio('Against an idle Electron with fourteen empty processes, MB', [busy, megabytes(child.pid!)], 1.5);
});
