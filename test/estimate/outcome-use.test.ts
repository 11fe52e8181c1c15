import { historyBefore } from '@main/score/estimate/history';
import { calibrationReport, outcomeUsesOfRun } from '@main/score/estimate/report';
import { appendEntry, insertEntry } from '@main/store/entries';
import { logsWithOutcomes } from '@main/store/history';
import { insertRun } from '@main/store/runs';
import type { Outcome } from '@shared/run/entries';
import { expect, test } from 'vitest';
import { Laptop, databaseOf } from '../support/app';
import { recordOf } from '../support/records';
import { storeRun } from '../support/run-files';

const LATER = '2030-01-01T00:00:00.000Z';

test('a rerun’s outcome never overrides the first, says so, and counts once the first is cleared', () => {
  const db = databaseOf(new Laptop());
  const [first = '', rerun = ''] = [40, 60].map((ME) => {
    const made = JSON.parse(JSON.stringify(recordOf({ risk: { ME } })).replaceAll('2027-03-01', '2024-03-01'));
    insertRun(db, made, { entity_id: null, hosts: { ollama: null, anthropic: null } }, 'complete');
    for (const entry of made.entries) insertEntry(db, made.inputs.id, entry);
    return made.inputs.id;
  });
  const record = (run: string, result: Outcome['result']) => {
    const { at } = appendEntry(db, run, { kind: 'outcome', dimension: 'risk', result, author: '', note: '' });
    while (new Date().toISOString() <= at);
  };
  const learned = () => historyBefore(logsWithOutcomes(db), LATER).map(({ happened }) => happened);
  const states = (now = LATER) => [first, rerun].map((id) => outcomeUsesOfRun(db, id, now)[0]!.state);

  expect([states('2024-03-02'), states()]).toEqual([
    ['open', 'open'],
    ['due', 'due'],
  ]);
  record(first, 'no');
  record(rerun, 'yes');
  expect([learned(), states()]).toEqual([[false], ['counted', 'not_counted']]);
  expect(calibrationReport(db, LATER).not_counted).toMatchObject([
    { run: rerun, reason: expect.stringContaining(`"no" was recorded first on run ${first.slice(0, 8)}`) },
  ]);
  record(first, 'cleared');
  expect([learned(), states()]).toEqual([[true], ['not_counted', 'counted']]);
  record(rerun, 'cleared');
  expect([learned(), calibrationReport(db, LATER).due.length]).toEqual([[], 1]);
});

test('an outcome on an imported run says that it does not count, and can be cleared', async () => {
  const laptop = new Laptop();
  const id = storeRun(laptop.data);
  expect((await laptop.try('outcome', id, 'liquidity', 'yes')).stdout).toContain('do not count');
  expect(calibrationReport(databaseOf(laptop), LATER).not_counted).toMatchObject([{ run: id, result: 'yes' }]);
  expect((await laptop.json('outcome', id, 'liquidity', 'clear')).map[0].outcomes).toMatchObject([
    { result: 'yes' },
    { result: 'cleared' },
  ]);
});
