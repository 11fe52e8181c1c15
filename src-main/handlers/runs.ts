import { Refusal } from '@shared/errors';
import { entriesOf } from '@shared/run/entries';
import { readEntries, readTranscript } from '../store/entries';
import { hasOwner } from '../store/ownership';
import { deleteRun, findRunId, listRuns, readRecord, readView, runState } from '../store/runs';
import { runWorkHandlers } from './run-work';
import type { Handlers } from './types';
import { unlessDamaged } from '../system/damage';
import { followersOf } from '../store/quarters';

export const runHandlers: Handlers<'runs'> = {
  ...runWorkHandlers,
  'runs.cancel': async ({ run }, { db, activeRun }) => {
    const id = findRunId(db, run);
    if (activeRun?.id === id) {
      activeRun.cancel();
      await activeRun.finished.catch(() => {});
    }
    if (runState(db, id).status === 'running')
      throw new Refusal('Another Dissensus process is working on this run. Cancel it there.');
  },
  'runs.list': ({ entity }, { db }) => listRuns(db, entity),
  'runs.get': ({ run, revision }, { db }) => readView(db, findRunId(db, run), revision),
  'runs.passages': ({ run }, { db }) => readRecord(db, findRunId(db, run)).passages,
  'runs.calls': ({ run }, { db }) => entriesOf({ entries: readEntries(db, findRunId(db, run)) }, 'call'),
  'runs.transcript': ({ run, call }, { db }) => readTranscript(db, findRunId(db, run), call) ?? null,
  'runs.dependents': ({ run }, { db }) => {
    const id = findRunId(db, run);
    const followers = followersOf(db, id);
    const view = followers.cases.length > 0 ? unlessDamaged(() => readView(db, id)) : null;
    const open_actions = view?.actions.filter(({ closed }) => !closed).length ?? 0;
    return { ...followers, carried: view && { classification: view.classification, open_actions } };
  },
  'runs.delete': ({ run }, { db }) => {
    const id = findRunId(db, run);
    // Nothing of the run is read, so that a damaged one can be deleted too.
    if (hasOwner(db, id)) throw new Refusal('This run is in progress. Cancel it first.');
    deleteRun(db, id);
    return id;
  },
};
