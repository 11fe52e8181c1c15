import { writeAgentChanges } from '@main/store/preferences';
import { expect, test } from 'vitest';
import { Laptop, THREE_AGENTS, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { never } from '../support/stand-in';

/** A server that answers so many calls, and then hangs until it is let go. */
async function stalling(answered: number) {
  let stalls = true;
  const ollama = await standInOllama(() => (stalls && ollama.calls.length > answered ? never() : undefined));
  return {
    ...ollama,
    stalled: () => expect.poll(() => ollama.calls.length).toBe(answered + 1),
    letGo: () => (stalls = false),
  };
}

test('killed after six agents, a run resumes from its frozen inputs and asks only for the rest', async () => {
  const [laptop, ollama] = [new Laptop(), await stalling(6)];
  const { child, ended } = laptop.start(
    'run',
    laptop.writeCase({}, { 'note.txt': 'The original note on deposits.' }),
    ...ollama.flags,
  );
  await ollama.stalled();
  const [{ id, status }] = await laptop.json('list');
  expect(status).toBe('running');
  expect(await laptop.refusal('resume', id)).toMatch(/Another Dissensus process/);
  child.kill('SIGKILL');
  await ended;
  expect(await laptop.json('list')).toMatchObject([{ status: 'interrupted' }]);

  laptop.writeCase({ entity: { name: 'Edited', overview: 'Edited overview.' } }, { 'note.txt': 'Edited note.' });
  const definition = { id: 'SR', name: 'Edited', terms: ['x'], blind_spots: [], framework: 'Edited framework.' };
  writeAgentChanges(databaseOf(laptop), { id: 'SR', definition, enabled: true, model: null });
  ollama.letGo();

  expect((await laptop.json('resume', id)).status).toBe('complete');
  const resumed = ollama.calls.ofAgents.slice(7);
  expect(resumed.map(({ who }) => who)).toEqual(['AI', 'LS', 'OR', 'EM', 'CL', 'SR', 'RT', 'ST']);
  for (const { system, user } of resumed) {
    expect(system + user).not.toContain('Edited');
    expect(user).toContain('The original note');
  }
});

test('Ctrl+C keeps the replies so far, and a changed model cannot finish the run', async () => {
  const [laptop, ollama] = [new Laptop(), await stalling(1)];
  const { child, ended } = laptop.start('run', laptop.writeCase(), ...ollama.flags, ...THREE_AGENTS, '--json');
  await ollama.stalled();
  child.kill('SIGINT');
  const run = (await ended).json();
  expect([run.status, ...run.agents.map(({ state }) => state)]).toEqual([
    'cancelled',
    'done',
    'cancelled',
    'cancelled',
  ]);

  ollama.models[0]!.digest = 'f'.repeat(64);
  expect(await laptop.refusal('resume', run.id)).toMatch(/has changed since this run began/);
});

test('cancelled sensitivity resumes where it stopped', async () => {
  let stallsAt = Infinity;
  const ollama = await standInOllama(() => (ollama.calls.length === stallsAt ? never() : undefined));
  const laptop = new Laptop();
  const { id } = await laptop.json('run', laptop.writeCase(), ...ollama.flags, '--agents', 'LS');
  stallsAt = ollama.calls.length + 2;
  const { child, ended } = laptop.start('sensitivity', id, '--json');
  await expect.poll(() => ollama.calls.length).toBe(stallsAt);
  child.kill('SIGINT');
  const { json, stderr } = await ended;
  expect(stderr).toMatch(/^Sensitivity needs 2 calls/m);
  expect(json().sensitivity_progress).toEqual({ done: 1, calls: 2, causes: ['The run was cancelled.'] });
  expect(json().questions.lever.headline).toBe('Not yet known');

  expect((await laptop.json('sensitivity', id)).sensitivity_progress).toEqual({ done: 2, calls: 2, causes: [] });
  expect(ollama.calls).toHaveLength(stallsAt + 1);
});
