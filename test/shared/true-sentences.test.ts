// Ties, noise, failures and work that was stopped are states of their own.
import { rememberEvaluationWarning, withEvaluationWarning } from '@main/models/evaluation-warning';
import { probeInWords } from '@shared/map/probe';
import { fourQuestions } from '@shared/map/questions';
import { compareRuns } from '@shared/run/compare';
import { settledStatus } from '@shared/run/status';
import { expect, test } from 'vitest';
import { Laptop, databaseOf } from '../support/app';
import {
  MODEL,
  addCall,
  addEntry,
  addReply,
  addRevision,
  assessTask,
  quoted,
  recordOf,
  viewOf,
} from '../support/records';

const SCORES = { liquidity: { ME: 42, LS: 75, FC: 78 } };

function withSecondRepeat(record, scores = SCORES): void {
  addEntry(record, { kind: 'plan', repeats: 2, sensitivity: false });
  for (const agent of ['ME', 'LS', 'FC']) addReply(record, assessTask(agent, { repeat: 1 }), scores);
}

test('dimensions that tie are all named', () => {
  const { questions, map } = viewOf(recordOf({ ...SCORES, capital: SCORES.liquidity }));
  for (const { name } of map)
    expect([questions.exposure.headline, questions.uncertainty.headline]).toEqual([
      expect.stringContaining(name),
      expect.stringContaining(name),
    ]);
});

test('swings within noise name no lever', () => {
  const run = viewOf(recordOf(SCORES));
  const parameters = [{ name: 'delay', base: 3, low: 1, high: 30 }];
  const leverAt = (noise) =>
    fourQuestions({
      ...run,
      case: { ...run.case, scenario: { ...run.case.scenario, parameters } },
      sensitivity: [{ parameter: 'delay', share: 1, movement: 4, noise } as never],
    }).lever.headline;
  expect([leverAt('within noise'), leverAt('beyond noise')]).toEqual(['None found', 'delay']);
});

test('a complete run stays complete when its passes are stopped after added repeats, and not when they fail', () => {
  const record = recordOf(SCORES);
  withSecondRepeat(record);
  const revision = addRevision(record);
  addEntry(record, { kind: 'pass_end', pass: 'synthesis', revision, state: 'cancelled', cause: null });
  expect(settledStatus(record, true)).toBe('complete');
  addEntry(record, { kind: 'pass_end', pass: 'scanner', revision, state: 'failed', cause: 'No reply.' });
  expect(settledStatus(record, false)).toBe('partial');
});

test('a probe says that it failed, and that it is out of date', () => {
  const record = recordOf(SCORES);
  const position = () => viewOf(record).map[0]!.positions.find(({ agent }) => agent === 'ME')!;
  const task = assessTask('ME', { probe: { call: position().call, dimension: 0 } });
  addCall(record, task, { state: 'failed', cause: 'The server closed the connection.' });
  expect(probeInWords(position())).toBe('the probe failed: The server closed the connection.');
  addReply(record, task, { liquidity: { ME: 20 } });
  withSecondRepeat(record, { liquidity: { ...SCORES.liquidity, ME: 60 } });
  addEntry(record, { kind: 'plan', repeats: 3, sensitivity: false });
  addReply(record, assessTask('ME', { repeat: 2 }), { liquidity: { ME: 70 } });
  addRevision(record);
  expect(probeInWords(position())).toMatch(/^42, and 20 .* out of date/);
});

test('only a challenge with evidence against it is survived', () => {
  const verdictWith = (evidence) => {
    const grounds = {
      evidence_for: { summary: 'For.', evidence: [] },
      evidence_against: { summary: 'Against.', evidence },
    };
    const challenge = {
      kind: 'challenge',
      dimension: 'liquidity',
      target: 'consensus',
      agents: ['ME', 'LS', 'FC'],
      assumption: 'It holds.',
      strength: 'weak',
      ...grounds,
    };
    return viewOf(recordOf({ liquidity: { ME: 42, LS: 43, FC: 44 } }, { passes: { red_team: [challenge as never] } }))
      .map[0]!.red_team;
  };
  expect([verdictWith([]), verdictWith([quoted('p3')])]).toEqual([null, 'survived']);
});

test('passages that were shared out among another panel are no change in the world', () => {
  const [before, after] = [recordOf(SCORES), recordOf({ liquidity: { ME: 42, LS: 75 } })];
  before.inputs.agents[0]!.supplement = ['p3'];
  after.inputs.agents[0]!.supplement = [];
  const { differences } = compareRuns({ ...before, run: viewOf(before) }, { ...after, run: viewOf(after) });
  expect(differences.find(({ subject }) => subject === 'Passages')?.area).toBe('panel');
});

test('a file that could not be read is a caveat of the run', () => {
  const { caveats } = viewOf(recordOf(SCORES, { inputs: { unread: ['scan.pdf: It has a password.'] } }));
  expect(caveats).toContain('The run went without a file that could not be read. scan.pdf: It has a password.');
});

test('an easier evaluation leaves a harder one’s warning', () => {
  const db = databaseOf(new Laptop());
  const after = (cases: string[], warning: string | null) => {
    rememberEvaluationWarning(db, MODEL, 'steps', { cases, agents: ['ME'], warning });
    return withEvaluationWarning(db, { ...MODEL, warnings: [] }, 'steps').warnings;
  };
  expect([after(['hard', 'easy'], 'Missed.'), after(['easy'], null), after(['hard', 'easy'], null)]).toEqual([
    ['Missed.'],
    ['Missed.'],
    [],
  ]);
});
