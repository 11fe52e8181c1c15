import { historyBefore } from '@main/score/estimate/history';
import { trainAggregator } from '@main/score/estimate/model/aggregator';
import { predict } from '@main/score/estimate/predict';
import { type RunRecord, entriesOf } from '@shared/run/entries';
import { expect, test } from 'vitest';
import { MODEL, addEntry, caseOf, recordOf, viewOf } from '../support/records';
import { pastRuns } from './outcomes';

const LATER = '2030-01-01T00:00:00.000Z';

/** A new run's estimates for a contested and a consensus dimension, after this history. */
async function estimatesAfter(history: RunRecord[], inputs = {}) {
  const record = recordOf({ split: { ME: 42, LS: 75, FC: 78 }, agreed: { ME: 88, LS: 90, FC: 92 } }, { inputs });
  const predicted = await predict(record.inputs, viewOf(record).map, history, async (examples) =>
    trainAggregator(examples),
  );
  Object.assign(entriesOf(record, 'revision')[0]!, predicted);
  return viewOf(record).map.map(({ estimate }) => estimate);
}

test('past the gate the label goes, the cap lifts and contested estimates appear', async () => {
  expect(await estimatesAfter(pastRuns(7))).toMatchObject([
    null,
    { label: 'pre-calibration', confidence: 0.65, aggregator: { stage: 'trained', outcomes: 140 } },
  ]);
  const [split, agreed] = await estimatesAfter(pastRuns(15));
  expect([split!.label, agreed!.label]).toEqual([null, null]);
  expect(agreed!.confidence).toBeGreaterThan(0.8);
});

test('a badly calibrated history does not pass, nor does a good one from another model', async () => {
  expect(await estimatesAfter(pastRuns(15, (score) => score / 200))).toMatchObject([
    null,
    { label: 'pre-calibration' },
  ]);
  expect(await estimatesAfter(pastRuns(15), { model: { ...MODEL, digest: 'other' } })).toMatchObject([
    null,
    { label: 'pre-calibration', aggregator: { from_other_versions: 300 } },
  ]);
});

test('no outcome recorded after a run began, or before its horizon ended, changes its estimate', async () => {
  const history = pastRuns(4);
  const before = await estimatesAfter(history);
  const corrected = structuredClone(history);
  for (const record of corrected)
    for (const { id } of record.inputs.case.dimensions)
      addEntry(record, { kind: 'outcome', dimension: id, result: 'yes', author: '', note: '' });
  expect(await estimatesAfter(corrected)).toEqual(before);
  expect(await estimatesAfter(history, { created_at: '2024-04-01T00:00:00.000Z' })).toEqual(await estimatesAfter([]));
});

test('a correction keeps the earlier entry, void trains nothing, and reruns count once', () => {
  const [first, rerun] = [recordOf({ risk: { ME: 40 } }), recordOf({ risk: { ME: 60 } })];
  const record = (run: RunRecord, result: 'yes' | 'no' | 'void') =>
    addEntry(run, { kind: 'outcome', dimension: 'risk', result, author: '', note: '' });
  record(first, 'yes');
  record(rerun, 'yes');
  record(first, 'no');
  expect(viewOf(first).map[0]!.outcomes.map(({ result }) => result)).toEqual(['yes', 'no']);
  expect(historyBefore([first, rerun], LATER)).toMatchObject([{ scores: { ME: 40 }, happened: false }]);
  const longer = recordOf(
    { risk: { ME: 60 } },
    { inputs: { case: caseOf(['risk'], { scenario: { ...first.inputs.case.scenario, horizon_days: 365 } }) } },
  );
  record(longer, 'yes');
  expect(historyBefore([first, longer], LATER).map(({ happened }) => happened)).toEqual([false, true]);
  record(first, 'void');
  expect(historyBefore([first, rerun], LATER)).toEqual([]);
});
