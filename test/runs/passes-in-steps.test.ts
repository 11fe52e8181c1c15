import { readPlanted } from '@main/evaluation/planted';
import { challengeSteps } from '@main/runs/passes/in-steps/challenge';
import { cruxSteps } from '@main/runs/passes/in-steps/crux';
import { rankingSteps } from '@main/runs/passes/in-steps/ranking';
import { expect, test } from 'vitest';
import { ROOT } from '../support/app';

const sceneOf = async () => (await readPlanted(ROOT)).scene;
const notesOf = (step, reply: object) => step.format.read(JSON.stringify(reply));
const cruxOf = (scene) => notesOf(cruxSteps(scene)[0], { watch_for: ['A sign'] })[0];
const question = (answer: string) => ({
  kind: 'question',
  question: 'Is it insured?',
  answer,
  finding: '',
  evidence: [],
});

test('the crux is a check that the camps answered differently, or else one that only one of them asked', async () => {
  const scene = await sceneOf();
  const [low, ...high] = scene.map[0].positions;
  expect(cruxOf(scene)).toMatchObject({
    crux: expect.stringMatching(/^Can a standby payment engine take over\? Only the low camp asked\. It found yes/),
    low: { agents: ['OR'], steps: [expect.stringMatching(/^A protection: “A standby/)] },
    high: { agents: ['CT', 'SC'], steps: ['A danger: “The payment engine runs on Nimbrel Cloud.”'] },
    watch_for: ['A sign'],
  });

  low.checks.push(question('yes'));
  high[0].checks.push(question('not stated'));
  expect(cruxOf(scene).crux).toMatch(/^Can a standby/);
  high[1].checks.push(question('no'));
  expect(cruxOf(scene).crux).toBe('Is it insured? The low camp found yes, and the high camp no.');
});

test('camps that found the same are not said to differ on a fact', async () => {
  const scene = await sceneOf();
  const [low, high] = scene.map[0].positions;
  Object.assign(low, { checks: high.checks, evidence: high.evidence });
  expect(cruxOf(scene).crux).toMatch(/Both camps lean on it most/);
});

test('a challenge is strong only with a sentence against the main check, and names what was not stated', async () => {
  const scene = await sceneOf();
  scene.map[1].positions[0].checks.push(question('not stated'));
  const step = challengeSteps(scene)[2];
  const source = /^(\d+): The last three attempts/m.exec(step.prompt.user)[1];
  expect(notesOf(step, { assumes: 'Back-up copies can be restored', source, assumption: 'fails' })).toMatchObject([
    {
      dimension: 'records',
      strength: 'strong',
      evidence_for: { summary: expect.stringMatching(/^3 of 3/), evidence: [{ passage: 'copied' }] },
      evidence_against: {
        summary: expect.stringContaining('Is it insured?'),
        evidence: [{ passage: 'unreadable', attached: true }],
      },
    },
  ]);
  // The sentence is about the finding, whatever words the assumption is put in.
  expect(notesOf(step, { assumes: 'All is well', source, assumption: 'fails' })[0].strength).toBe('strong');
  for (const [reply, why] of [
    [{ source: 'none', assumption: 'fails' }, 'gave no sentence'],
    [{ source, assumption: 'stands' }, 'found nothing'],
    [
      { source: /^(\d+): Customer contracts are renewed/m.exec(step.prompt.user)[1], assumption: 'fails' },
      'another subject',
    ],
  ])
    expect(notesOf(step, { assumes: 'Back-up copies can be restored', ...reply })).toMatchObject([
      { strength: 'weak', evidence_against: { summary: expect.stringContaining(why), evidence: [] } },
    ]);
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
