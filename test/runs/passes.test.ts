import { wireSchema } from '@main/models/providers/wire-schema';
import { planPass } from '@main/plan/one-reply/passes/plan';
import { type PassId, passIdSchema } from '@shared/passes';
import { latestRevision } from '@shared/run/revisions';
import { expect, test } from 'vitest';
import { addEntry, addPass, addRevision, recordOf, viewOf } from '../support/records';

const SCORES = { liquidity: { ME: 42, LS: 75, FC: 78 }, processor: { ME: 81, LS: 82, FC: 85 } };
const CANDIDATE = {
  id: 'c1',
  kind: 'blind_spot' as const,
  title: 'Strikes',
  basis: 'Declared by ME.',
  agents: ['ME'],
  passages: [],
  risks: [],
  window: null,
};
const record = () => recordOf(SCORES, { candidates: [CANDIDATE] });

function partsOf(pass: PassId, run = record()) {
  return planPass(run, latestRevision(run)!, pass).map((part) => part(true));
}

test.each(passIdSchema.options)(
  '%s is one call when all fits, reads every agent, and has no field for a figure',
  (pass) => {
    const [part, ...others] = partsOf(pass);
    expect(others).toEqual([]);
    for (const said of ['ME, low camp, scores 42', 'FC, high camp, scores 78', 'LS, scores 82'])
      expect(part!.prompt.user).toContain(said);
    expect(JSON.stringify(wireSchema(part!.format.wire({ passages: null }), 'ollama'))).not.toMatch(
      /integer|number|score|probability|confidence|category/,
    );
  },
);

test('the Scanner may quote only a candidate’s own passages, and nothing for one that has none', () => {
  const uncited = { ...CANDIDATE, id: 'c2', kind: 'uncited_evidence' as const, passages: ['p4'] };
  const { format } = partsOf('scanner', recordOf(SCORES, { candidates: [CANDIDATE, uncited] }))[0]!;
  const reply = (passage: string) => ({
    c1: { explanation: 'A', material: true },
    c2: { evidence: [{ passage, quote: 'sovereign bonds are 61%' }], explanation: 'B', material: true },
  });
  const wire = format.wire({ passages: ['p3', 'p4'] });
  expect(['p4', 'p3'].map((passage) => wire.safeParse(reply(passage)).success)).toEqual([true, false]);
  expect(format.read(JSON.stringify(reply('p4')))).toMatchObject([
    { evidence: [] },
    { evidence: [{ verified: true }] },
  ]);
});

test('code names a challenge’s target and checks its quotations, and the map does not move', () => {
  const run = record();
  const before = viewOf(run).map.map(({ positions, category }) => ({ positions, category }));
  const quotations = [
    { passage: 'p4', quote: 'sovereign bonds are 61%' },
    { passage: 'p4', quote: 'sovereign bonds are 16%' },
  ];
  const challenge = (strength: string) => ({
    assumption: 'A',
    evidence_for: { summary: '', quotations },
    evidence_against: { summary: '', quotations },
    strength,
    agents: ['XX'],
    score: 1,
  });
  const reply = { d1_low: challenge('weak'), d1_high: challenge('strong'), d2_consensus: challenge('weak') };
  addPass(run, 'red_team', partsOf('red_team', run)[0]!.format.read(JSON.stringify(reply)));

  const { map } = viewOf(run);
  expect(map).toMatchObject(before);
  expect(map.map(({ red_team }) => red_team)).toEqual(['warning', 'survived']);
  expect(map[0]!.challenges.map(({ agents }) => agents)).toEqual([['ME'], ['FC', 'LS']]);
  expect(map[0]!.challenges[0]!.evidence_for.evidence.map(({ verified }) => verified)).toEqual([true, false]);
});

test('a veto needs one of the five reasons, and withholds the estimate, on later revisions too, until it is overruled', () => {
  const run = record();
  const vetoing = (veto: string) =>
    partsOf('supervisor', run)[0]!.format.read(
      JSON.stringify({ d2: { explanation: 'E', veto_grounds: 'G', veto_evidence: [], veto } }),
    );
  expect(() => vetoing('too_high')).toThrow(/did not fit the schema/);
  const { probability } = viewOf(run).map[1]!.estimate!;

  addPass(run, 'supervisor', vetoing('stale_inputs'));
  expect(viewOf(run).map[1]!.estimate).toMatchObject({ probability, withheld: true, veto: { state: 'waiting' } });
  const revision = latestRevision(run)!.id;
  addRevision(run);
  expect(viewOf(run).map[1]!.estimate).toMatchObject({ withheld: true, veto: { state: 'waiting', revision } });
  addEntry(run, {
    kind: 'ruling',
    revision,
    dimension: 'processor',
    decision: 'overruled',
    author: 'Analyst',
    reason: 'Current.',
  });
  expect(viewOf(run).map[1]!.estimate).toMatchObject({ probability, withheld: false, veto: { state: 'overruled' } });
});

test('a dimension has not survived while one camp is unchallenged', () => {
  const grounds = { summary: '', evidence: [] };
  const weak = {
    kind: 'challenge',
    dimension: 'liquidity',
    target: 'low',
    assumption: 'A',
    evidence_for: grounds,
    evidence_against: grounds,
    strength: 'weak',
  } as const;
  expect(viewOf(recordOf(SCORES, { passes: { red_team: [{ ...weak, agents: ['ME'] }] } })).map[0]!.red_team).toBeNull();
});
