import { readPlanted } from '@main/evaluation/planted';
import { challengeSteps } from '@main/plan/pathways/passes/challenge';
import { watchSteps } from '@main/plan/pathways/passes/watch';
import { rankingSteps } from '@main/plan/pathways/passes/ranking';
import { expect, test } from 'vitest';
import { ROOT } from '../support/app';

const sceneOf = async () => (await readPlanted(ROOT)).scene;
const notesOf = (step, reply: object) => step.format.read(JSON.stringify(reply));

test('code words the crux, and a model’s sign is dropped if it speaks of scores or makes a figure up', async () => {
  const [step] = watchSteps(await sceneOf());
  const watch_for = ['A failed switch-over', 'The consensus is that all is well'];
  expect(notesOf(step, { watch_for })).toMatchObject([
    { kind: 'synthesis', crux: expect.stringContaining('standby'), watch_for: ['A failed switch-over'] },
  ]);
  expect(notesOf(step, { watch_for: ['A loss of EUR 917 million'] })[0].watch_for).toEqual([]);
});

test('a challenge goes for an unchecked reading, and is strong only with words against it', async () => {
  const step = challengeSteps(await sceneOf()).find(({ prompt }) => prompt.user.includes('The last three attempts'));
  const source = /^(\d+)\. The last three attempts/m.exec(step.prompt.user)[1];
  expect(notesOf(step, { source, claim: 'fails' })).toMatchObject([
    {
      dimension: 'records',
      strength: 'strong',
      evidence_for: { summary: expect.stringContaining('which nobody has checked') },
      evidence_against: { evidence: [{ passage: 'unreadable', attached: true }] },
    },
  ]);
  for (const reply of [
    { source: 'none', claim: 'fails' },
    { source, claim: 'stands' },
  ])
    expect(notesOf(step, reply)).toMatchObject([{ strength: 'weak', evidence_against: { evidence: [] } }]);
});

test('the Scanner keeps at most half of its candidates, each once and in its order', async () => {
  const [step] = rankingSteps(await sceneOf());
  const keep = ['c2', 'c2', 'c4', 'c1', 'c3'].map((candidate) => ({ candidate, why: `Because ${candidate}` }));
  expect(notesOf(step, { keep }).map(({ material, rank }) => [material, rank])).toEqual([
    [false, undefined],
    [true, 1],
    [false, undefined],
    [true, 2],
  ]);
});
