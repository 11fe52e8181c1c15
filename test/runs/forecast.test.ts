import { forecastTime } from '@main/run/forecast';
import { inCallOrder, readingOf } from '@main/ask/reading';
import { rememberRunSpeed } from '@main/run/speed';
import { sum } from '@shared/collections';
import type { Isolation } from '@shared/model';
import { assessCalls, assessTasks } from '@shared/run/tasks';
import { expect, test } from 'vitest';
import { Laptop, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { recordOf } from '../support/records';

const HOSTS = { ollama: null, anthropic: null };
const SCORES = { liquidity: { ME: [40, 42], LS: [70, 72] } };

test.each([
  ['strict', 'ME LS ME LS'],
  ['shared', 'ME ME LS LS'],
])('under %s isolation, two repeats are asked as %s', async (isolation, order) => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const flags = ['--agents', 'ME,LS', '--repeats', '2', '--isolation', isolation];
  await laptop.json('run', laptop.writeCase(), ...ollama.flags, ...flags);
  expect(ollama.calls.ofAgents.map(({ who }) => who).join(' ')).toBe(order);
});

test('a shared cache spares the common start once for each slot, and the whole prompt of a repeat', () => {
  const spared = (isolation: Isolation, parallel: number | null) => {
    const record = recordOf(SCORES, { inputs: { settings: { parallel } } });
    return readingOf(record, inCallOrder(assessTasks(record.inputs, 2), isolation), isolation).map(
      ({ whole, uncached }) => (uncached === whole ? 'nothing' : uncached === 0 ? 'all' : 'start'),
    );
  };
  expect(spared('strict', null)).toEqual(['nothing', 'nothing', 'nothing', 'nothing']);
  expect(spared('shared', null)).toEqual(['nothing', 'all', 'start', 'all']);
  expect(spared('shared', 2)).toEqual(['nothing', 'nothing', 'start', 'start']);
});

test('a shared run, whose server counts cached tokens as read, still forecasts a strict one', () => {
  const db = databaseOf(new Laptop());
  const record = recordOf(SCORES, { inputs: { settings: { isolation: 'shared' } } });
  const calls = assessCalls(record);
  const tasks = calls.map(({ task }) => task);
  const readings = readingOf(record, tasks, 'shared');
  // A model that reads ten tokens a second, and takes 20 s to reply.
  for (const [index, { whole, uncached }] of readings.entries()) {
    const timings = { load_seconds: 0, prompt_seconds: uncached / 10, reply_seconds: 20 };
    const usage = { input_tokens: whole, output_tokens: 100, ...timings };
    Object.assign(calls[index]!, { seconds: uncached / 10 + 20, usage });
  }
  rememberRunSpeed(db, record, HOSTS);

  expect(forecastTime(db, record, HOSTS, { tasks, isolation: 'strict', withPasses: false })).toEqual({
    calls: 4,
    seconds: Math.round(sum(readings.map(({ whole }) => whole / 10 + 20))),
  });
});

test('a run that was cancelled before its first round still leaves a forecast, with time for the passes', () => {
  const db = databaseOf(new Laptop());
  const record = recordOf(SCORES);
  record.entries = assessCalls(record).filter(({ task }) => task.repeat === 1);
  rememberRunSpeed(db, record, HOSTS);
  const seconds = (withPasses: boolean) =>
    forecastTime(db, record, HOSTS, { tasks: assessTasks(record.inputs, 1), isolation: 'strict', withPasses }).seconds;
  expect(seconds(true)).toBeGreaterThan(seconds(false) ?? NaN);
});
