// The requests that start a run or work on one. They need the agents and the providers, which reading a run does not.
import { unique } from '@shared/collections';
import { assessTasks, missingTasks } from '@shared/run/tasks';
import { isAllowed, remoteDestination } from '../providers/destination';
import { missingProbes, missingSensitivity } from '../runs/advance';
import { forecastTime } from '../runs/forecast';
import { assertCanVary, continueRun, hostsOfRun, startRun, untilEnded } from '../runs/lifecycle';
import { previewRun } from '../runs/preview';
import { caseFileSource, currentCaseSource } from '../runs/sources';
import { findRunId, readInputs, readRecord, readView, runHome } from '../store/runs';
import type { Handlers } from './types';

export type RunWork = Pick<Handlers, `runs.${'preview' | 'start' | 'continue' | 'forecast' | 'destinations' | 'wait'}`>;

export const runWorkHandlers: RunWork = {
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
};
