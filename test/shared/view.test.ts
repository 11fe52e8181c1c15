import { insertEntry } from '@main/store/entries';
import { insertRun, listRuns } from '@main/store/runs';
import { rememberedP } from '@shared/map/permutation';
import { settledStatus } from '@shared/run/status';
import { viewRun } from '@shared/run/view';
import { answeredInWords, shareInWords } from '@shared/run/wording';
import { expect, test, vi } from 'vitest';
import { Laptop, databaseOf } from '../support/app';
import { addCall, addEntry, addReply, addRevision, assessTask, caseOf, recordOf, viewOf } from '../support/records';

const SCORES = { risk: { ME: 42, LS: 75, FC: 78 } };
const FAILED = { state: 'failed', cause: 'No.' } as const;

test('added repeats that are stopped leave the run complete, and those that fail do not', () => {
  const record = recordOf(SCORES);
  addEntry(record, { kind: 'plan', repeats: 3, sensitivity: false });
  addReply(record, assessTask('ME', { repeat: 1 }), SCORES);
  expect(answeredInWords(viewOf(record, 'running').agents)).toBe('3 of 3 agents answered');
  addCall(record, assessTask('LS', { repeat: 1 }), { state: 'cancelled', cause: 'Cancelled.' });
  expect(settledStatus(record, true)).toBe('complete');
  const { agents, repeats, caveats } = viewOf(record);
  expect([repeats, ...agents.map(({ state }) => state)]).toEqual([1, 'done', 'done', 'done']);
  expect(caveats[0]).toMatch(/not in this map: 1 of 6 answers/);
  addCall(record, assessTask('FC', { repeat: 1 }), FAILED);
  expect(settledStatus(record, false)).toBe('partial');
});

test('an earlier revision has the panel that it had', () => {
  const record = recordOf(SCORES, { failures: { FC: FAILED } });
  const first = viewOf(record).revision!;
  addReply(record, assessTask('FC'), SCORES);
  addRevision(record);
  const { agents } = viewRun(record, { status: 'complete', activities: [] }, first);
  expect([answeredInWords(agents), agents[2]!.state]).toEqual(['2 of 3 agents answered', 'failed']);
});

test('an agent that was never asked was given nothing', () => {
  const record = recordOf(SCORES);
  const { agents } = viewOf({ ...record, entries: record.entries.slice(0, 1) }, 'cancelled');
  expect(agents.map(({ shown }) => shown.length)).toEqual([4, 0, 0]);
});

test('after a crash the list counts the disputes that the run shows', () => {
  const [db, record] = [databaseOf(new Laptop()), recordOf(SCORES)];
  insertRun(db, { ...record, entries: [] }, { entity_id: null, hosts: {} }, 'running');
  for (const entry of record.entries) insertEntry(db, record.inputs.id, entry);
  expect(listRuns(db)).toMatchObject([{ status: 'interrupted', contested: 1 }]);
});

test('no lever is the strongest while answers are missing, or when two are tied', () => {
  const base = caseOf(['risk']);
  const parameters = ['delay', 'size'].map((name) => ({ name, base: 3, low: 1, high: 30 }));
  const record = recordOf(SCORES, { inputs: { case: { ...base, scenario: { ...base.scenario, parameters } } } });
  addEntry(record, { kind: 'plan', repeats: null, sensitivity: true });
  const vary = (parameter: number) => {
    for (const agent of ['ME', 'LS', 'FC'])
      for (const end of ['low', 'high'] as const)
        addReply(record, assessTask(agent, { variant: { parameter, end } }), { risk: { ...SCORES.risk, ME: 50 } });
    return viewOf(record);
  };
  const half = vary(0);
  expect(shareInWords(half.sensitivity![0]!, half.sensitivity_progress)).toMatch(/not known/);
  expect(vary(1).questions.lever).toMatchObject({
    headline: 'A tie',
    detail: 'delay and size each cause 50% of all movement',
  });
});

test('a permutation test of the same scores is worked once', () => {
  const statistic = vi.fn((shuffle) => shuffle([1, 2, 3])[0]);
  expect(rememberedP(['a'], 1, statistic)).toBe(rememberedP(['a'], 1, statistic));
  expect(statistic).toHaveBeenCalledTimes(1000);
  rememberedP(['a'], 2, statistic);
  expect(statistic).toHaveBeenCalledTimes(2000);
});
