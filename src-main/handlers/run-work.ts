// The requests that start a run or work on one.
import { assessTasks, missingTasks } from '@shared/run/tasks';
import { type Consent, asPlanner, consentName, isAllowed, remoteDestination } from '../models/providers/destination';
import {
  assertCanVary,
  continueRun,
  forecastTime,
  hostsOfRun,
  isAnsweredByCode,
  madeInEarlierSteps,
  missingProbes,
  missingSensitivity,
  previewRun,
  startRun,
  untilEnded,
} from '../run';
import { type RunSource, caseFileSource, currentCaseSource, sourceOfRun } from '../plan';
import { findRunId, readInputs, readRecord, readView, localRunFacts } from '../store/runs';
import type { Handlers } from './types';
import { isInEarlierSteps, modelsOf } from '@shared/run/inputs';
import type { ParsedInput } from '@shared/contract';
import type { App } from '../app';
import type { Job } from '../system/job';

type RunWork = Pick<Handlers, `runs.${'preview' | 'start' | 'continue' | 'forecast' | 'destinations' | 'wait'}`>;

async function sourceOf(app: App, job: Job, source: ParsedInput<'runs.start'>['source']): Promise<RunSource> {
  if ('again' in source) return sourceOfRun(app, findRunId(app.db, source.again));
  return 'file' in source ? caseFileSource(app, source.file, job) : currentCaseSource(app, job, source.case);
}

export const runWorkHandlers: RunWork = {
  'runs.preview': async ({ source, options }, app, job) =>
    previewRun(app, job, await sourceOf(app, job, source), options),
  'runs.start': async ({ source, options, after }, app, job) => {
    const named = after !== undefined && { follows: { run: findRunId(app.db, after), kept: [], indicators: [] } };
    return startRun(app, job, { ...(await sourceOf(app, job, source)), ...named }, options);
  },
  'runs.continue': async ({ run, ...continuation }, app, job) => {
    const id = findRunId(app.db, run);
    await continueRun(app, job, id, continuation);
    return id;
  },
  'runs.forecast': ({ run, work }, app) => {
    const record = readRecord(app.db, findRunId(app.db, run));
    if (work === 'sensitivity') assertCanVary(record);
    if (typeof work !== 'number' && isAnsweredByCode(record, work)) return { calls: 0, seconds: 0 };
    const tasks =
      typeof work === 'object'
        ? missingProbes(record, work.probe)
        : work === 'sensitivity'
          ? missingSensitivity(record, true)
          : [...missingTasks(record, assessTasks(record.inputs, work)), ...missingSensitivity(record, false)];
    if (isInEarlierSteps(record.inputs)) {
      if (tasks.length > 0) throw madeInEarlierSteps();
      return { calls: 0, seconds: 0 };
    }
    const { id, settings } = record.inputs;
    return forecastTime(app.db, record, hostsOfRun(app, id), {
      tasks,
      isolation: settings.isolation,
      withPasses: typeof work === 'number',
    });
  },
  'runs.destinations': ({ run }, { db }) => {
    const id = findRunId(db, run);
    const { hosts, entity_id } = localRunFacts(db, id);
    const inputs = readInputs(db, id);
    if (!hosts) return [];
    const consent: Consent = { entityId: entity_id, allowRemote: false };
    const planner = inputs.plan?.planner;
    const reached = [
      ...modelsOf(inputs).map((model) => ({ model, hosts, consent })),
      ...(planner ? [{ model: planner, ...asPlanner(hosts, consent, planner) }] : []),
    ];
    const named = reached.flatMap((each) => {
      const destination = remoteDestination(each.model, each.hosts);
      return destination
        ? [[consentName(each.consent, destination), isAllowed(db, each.consent, destination)] as const]
        : [];
    });
    return [...new Map(named)].map(([name, allowed]) => ({ name, allowed }));
  },
  'runs.wait': async ({ run }, app, job) => {
    const id = findRunId(app.db, run);
    await untilEnded(app, id, job.signal);
    return readView(app.db, id);
  },
};
