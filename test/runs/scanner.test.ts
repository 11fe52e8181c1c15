import { findCandidates } from '@main/score/scan/candidates';
import { computeMap } from '@shared/map/map';
import { validReplies } from '@shared/run/tasks';
import { expect, test } from 'vitest';
import { type ScoreTable, quoted, recordOf } from '../support/records';

const AGENTS = ['ME', 'LS', 'CT'];
/** Cites both relevant passages, and spans the whole horizon. */
const plain = (score: number, more = {}) => ({ score, evidence: [quoted('p3'), quoted('p4')], to_day: 90, ...more });
const row = (changes = {}) => ({ ME: plain(60), LS: plain(62), CT: plain(64), ...changes });

function scan(scores: ScoreTable, declared: Record<string, string> = {}) {
  const record = recordOf(scores, { agents: AGENTS });
  for (const { task, assessment } of validReplies(record))
    if (declared[task.agent]) assessment!.blind_spots = [declared[task.agent]!];
  return findCandidates(record, computeMap(record.inputs, validReplies(record)));
}

test('a run with nothing to find has no candidate', () => {
  expect(scan({ liquidity: row(), capital: row(), outage: row() })).toEqual([]);
});

test('finds a relevant passage that nobody cited', () => {
  expect(
    scan({ liquidity: Object.fromEntries(AGENTS.map((agent) => [agent, plain(60, { evidence: [quoted('p4')] })])) }),
  ).toMatchObject([{ kind: 'uncited_evidence', passages: ['p3'] }]);
});

test('finds small risks of different agents that share a supplier, however it is spelt', () => {
  const on = (score: number, supplier: string) => plain(score, { evidence: [], depends_on: [supplier] });
  const sharing = (score: number) =>
    scan({ liquidity: row({ LS: on(20, 'Nimbus Cloud B.V.') }), outage: row({ CT: on(score, 'nimbus cloud') }) });
  expect(sharing(35)).toMatchObject([{ kind: 'convergence', title: 'Nimbus Cloud B.V.', agents: ['LS', 'CT'] }]);
  expect(sharing(36)).toEqual([]);
});

test('finds a declared blind spot that no framework covers, and a dimension that most declined', () => {
  expect(scan({ liquidity: row() }, { ME: 'A strike by payment staff' })).toMatchObject([
    { kind: 'blind_spot', agents: ['ME'] },
  ]);
  expect(scan({ liquidity: row() }, { ME: 'Intraday liquidity needs' })).toEqual([]);
  expect(scan({ liquidity: row(), climate: { ME: plain(50) } })).toMatchObject([
    { kind: 'blind_spot', title: 'Climate' },
  ]);
});

test('finds independent risks whose windows overlap', () => {
  const during = (from_day: number, to_day: number) => plain(60, { from_day, to_day });
  const lastFrom = (day: number) =>
    scan({
      liquidity: row({ ME: during(5, 20) }),
      capital: row({ LS: during(10, 25) }),
      outage: row({ CT: during(day, 30) }),
    });
  expect(lastFrom(15)).toMatchObject([{ kind: 'temporal_cluster', window: { from_day: 15, to_day: 20 } }]);
  expect(lastFrom(21)).toEqual([]);
});

test('finds different agents’ risks on different companies of one group, and calls them no independent cluster', () => {
  const on = (supplier: string) => plain(60, { depends_on: [supplier], from_day: 5, to_day: 10 });
  const found = (groups: string[][], third = 'customer data') => {
    const record = recordOf(
      {
        liquidity: row({ LS: on('Oak Data') }),
        outage: row({ CT: on('hosting by Elm Networks B.V.') }),
        capital: row({ ME: on(third) }),
      },
      { agents: AGENTS },
    );
    return findCandidates(record, computeMap(record.inputs, validReplies(record)), groups);
  };
  expect(found([['Stratus Inc', 'Oak Data BV', 'Elm Networks BV', 'Data Ltd']])).toMatchObject([
    {
      kind: 'convergence',
      title: 'Stratus Inc',
      agents: ['LS', 'CT'],
      basis: expect.stringMatching(/Oak Data BV and Elm Networks BV/),
    },
  ]);
  expect(
    found([
      ['Stratus Inc', 'Oak Data BV'],
      ['Fern plc', 'Elm Networks BV'],
    ]),
  ).toMatchObject([{ kind: 'temporal_cluster' }]);
});
