import { unique } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { entriesOf } from '@shared/run/entries';
import { assessTasks, missingTasks } from '@shared/run/tasks';
import { isAllowed, remoteDestination } from '../providers/destination';
import { missingProbes, missingSensitivity } from '../runs/advance';
import { forecastTime } from '../runs/forecast';
import { assertCanVary, continueRun, hostsOfRun, startRun, untilEnded } from '../runs/lifecycle';
import { previewRun } from '../runs/preview';
import { caseFileSource, currentCaseSource } from '../runs/sources';
import { readEntries, readTranscript } from '../store/entries';
import { hasOwner } from '../store/ownership';
import { deleteRun, findRunId, listRuns, readInputs, readRecord, readView, runHome, runState } from '../store/runs';
import type { Handlers } from './types';

export const runHandlers: Handlers<'runs'> = {
  'runs.preview': async (input, app, job) =>
    previewRun(app, job, await currentCaseSource(app, job, input.case), input.options),
  'runs.start': async ({ source, options, after }, app, job) => {
    const named = after !== undefined && { follows: { run: findRunId(app.db, after), kept: [], indicators: [] } };
    const read =
      'file' in source ? await caseFileSource(source.file, job) : await currentCaseSource(app, job, source.case);
    return startRun(app, job, { ...read, ...named }, options);
  },
  'runs.continue': async ({ run, ...continuation }, app, job) => {
    const id = findRunId(app.db, run);
    await continueRun(app, job, id, continuation);
    return id;
  },
  'runs.forecast': ({ run, work }, app) => {
    const record = readRecord(app.db, findRunId(app.db, run));
    if (work === 'sensitivity') assertCanVary(record);
    const tasks =
      typeof work === 'object'
        ? missingProbes(record, work.probe)
        : work === 'sensitivity'
          ? missingSensitivity(record, true)
          : [...missingTasks(record, assessTasks(record.inputs, work)), ...missingSensitivity(record, false)];
    const { id, settings } = record.inputs;
    return forecastTime(app.db, record, hostsOfRun(app, id), {
      tasks,
      isolation: settings.isolation,
      withPasses: typeof work === 'number',
    });
  },
  'runs.destinations': ({ run }, { db }) => {
    const id = findRunId(db, run);
    const { hosts, entity_id } = runHome(db, id);
    const { model, agents } = readInputs(db, id);
    const names = hosts
      ? [model, ...agents.map((agent) => agent.model)].flatMap((each) => remoteDestination(each, hosts) ?? [])
      : [];
    return unique(names).map((name) => ({
      name,
      allowed: isAllowed(db, { entityId: entity_id, allowRemote: false }, name),
    }));
  },
  'runs.wait': async ({ run }, app, job) => {
    const id = findRunId(app.db, run);
    await untilEnded(app, id, job.signal);
    return readView(app.db, id);
  },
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
  'runs.delete': ({ run }, { db }) => {
    const id = findRunId(db, run);
    // Nothing of the run is read, so that a damaged one can be deleted too.
    if (hasOwner(db, id)) throw new Refusal('This run is in progress. Cancel it first.');
    deleteRun(db, id);
    return id;
  },
};
