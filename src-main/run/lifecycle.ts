// Starting and continuing runs: who owns one, and what its status is when the work ends.
import { Refusal } from '@shared/errors';
import type { Hosts } from '@shared/model';
import type { RunRecord } from '@shared/run/entries';
import { latestRevision, pendingRepeats } from '@shared/run/revisions';
import { settledStatus } from '@shared/run/status';
import { assessTasks, missingTasks, plannedRepeats } from '@shared/run/tasks';
import type { RunOptions } from '@shared/workspace';
import type { App } from '../app';
import type { Job } from '../system/job';
import { providerOf } from '../models/providers/registry';
import { type Consent, accessTo, asPlanner, destinationOf } from '../models/providers/destination';
import { freezePrevious } from './previous';
import { inTransaction } from '../store/database';
import { storeDocument } from '../store/documents';
import { takeOwnership } from '../store/ownership';
import { insertRun, keepDocuments, readRecord, localRunFacts, setStatus } from '../store/runs';
import { type Scope, advance, hasUnseenChanges, missingProbes, missingSensitivity } from './advance';
import {
  type Panel,
  type RunSource,
  consentOf,
  defaultIsolation,
  freezeRun,
  plannedPathways,
  resolvePanel,
} from '../plan';
import { Session, startFirstProcesses } from '../ask';
import { rememberRunSpeed } from './speed';
import { isInEarlierSteps, modelsOf } from '@shared/run/inputs';
import { reserveModels } from '../models/access';

/** Reserves the models until the stack is disposed of. */
function claimRun(app: App, id: string, held: DisposableStack): void {
  const release = takeOwnership(app.db, id);
  if (!release) throw new Refusal('Another Dissensus process is working on this run. Wait for it, or cancel it there.');
  held.defer(release);
}

function probedBy(scope: Scope): string | null {
  return typeof scope === 'object' && 'probe' in scope ? scope.probe : null;
}

/** Works in the background, and lets go of what is held once the status is stored. */
function launch(session: Session, scope: Scope, held: DisposableStack): void {
  const { app, record, hosts } = session;
  const { id } = record.inputs;
  const work = async (): Promise<void> => {
    using _held = held;
    using _session = session;
    await advance(session, scope).catch((error: unknown) => {
      if (error !== session.signal.reason) throw error;
    });
    setStatus(
      app.db,
      record,
      settledStatus(record, session.signal.aborted && scope !== 'sensitivity' && probedBy(scope) === null),
    );
    rememberRunSpeed(app.db, record, hosts);
  };
  const finished = work();
  app.activeRun = { id, cancel: () => session.cancel(), finished };
  void finished.catch((error: unknown) => error).then((error) => app.events.emit('run-ended', id, error));
}

interface NewRun {
  record: RunRecord;
  source: RunSource;
  hosts: Hosts;
  consent: Consent;
  scope: Scope;
}

/** Stores frozen inputs and starts work on them. `held` is from `reserveModels`. */
export function launchNewRun(app: App, held: DisposableStack, { record, source, hosts, consent, scope }: NewRun): void {
  claimRun(app, record.inputs.id, held);
  inTransaction(app.db, () => {
    for (const document of source.unstored) storeDocument(app.db, document);
    insertRun(app.db, record, { entity_id: source.entityId, hosts }, 'running');
    keepDocuments(app.db, record.inputs);
  });
  launch(new Session(app, record, hosts, consent), scope, held.move());
}

export function panelFor(app: App, job: Job, source: RunSource, options: RunOptions, consent: Consent): Promise<Panel> {
  return resolvePanel(
    app,
    job,
    options,
    consent,
    (agents) => plannedPathways(app.root, source.case, agents).to_draft.length > 0,
  );
}

/** Returns the run's id as soon as its inputs are frozen. */
export async function startRun(app: App, job: Job, source: RunSource, options: RunOptions): Promise<string> {
  using held = reserveModels(app);
  const consent = consentOf(source.entityId, options);
  const panel = await panelFor(app, job, source, options, consent);
  // They start while the passages are chosen.
  held.defer(() => app.spareProcesses.end());
  startFirstProcesses(app, panel.agents, panel.hosts, {
    isolation: options.isolation ?? defaultIsolation(panel),
    parallel: options.parallel ?? null,
  });
  const record = await freezeRun(app, job, source, panel, options);
  if (source.follows)
    record.inputs.previous = await freezePrevious(app.db, record, source.follows, source.unstored, job.signal);
  // Nothing vouches for the replies of an imported run.
  if (source.follows && record.inputs.plan && localRunFacts(app.db, source.follows.run).hosts)
    record.inputs.plan.reuses = source.follows.run;
  job.signal.throwIfAborted();
  launchNewRun(app, held, { record, source, hosts: panel.hosts, consent, scope: 'all' });
  return record.inputs.id;
}

/** Waits for this process's work on a run, if it has any. An abort cancels that work. */
export async function untilEnded({ activeRun }: App, id: string, signal: AbortSignal): Promise<void> {
  if (activeRun?.id !== id) return;
  if (signal.aborted) activeRun.cancel();
  signal.addEventListener('abort', activeRun.cancel);
  await activeRun.finished.finally(() => signal.removeEventListener('abort', activeRun.cancel));
}

export interface Continuation {
  scope: Scope;
  /** The total wanted, counting those already made. */
  repeats?: number;
  /** Replaces the frozen deadline for this stretch of work. It changes no prompt. */
  deadline?: number;
  allowRemote?: boolean;
  allowRemotePlanner?: boolean;
}

export function hostsOfRun(app: App, id: string): Hosts {
  const { hosts } = localRunFacts(app.db, id);
  if (!hosts) throw new Refusal('This run was imported. Calls can be added to it only on the machine that made it.');
  return hosts;
}

export function assertCanVary(record: RunRecord): void {
  if (!record.inputs.case.scenario.parameters?.length)
    throw new Refusal('This scenario has no parameters to vary. Add some to the case, and run it again.');
  if (!latestRevision(record)) throw new Refusal('This run has no map yet. Resume it first.');
}

/** With pathways, every view holds the sensitivity and the probe already. */
export function isAnsweredByCode(record: RunRecord, scope: Scope): boolean {
  const probed = probedBy(scope);
  if (!record.inputs.plan || (scope !== 'sensitivity' && probed === null)) return false;
  if (probed === null) assertCanVary(record);
  else missingProbes(record, probed);
  return true;
}

export function madeInEarlierSteps(): Refusal {
  return new Refusal(
    'This run was made in the steps of an earlier release, so nothing more can be asked in it. Its replies are kept. To assess the same case with pathways, use "Run again".',
    { inTerminal: 'That is "dissensus resume RUN --again".' },
  );
}

export async function continueRun(
  app: App,
  job: Job,
  id: string,
  { scope, repeats, deadline, ...allowed }: Continuation,
): Promise<void> {
  if (isAnsweredByCode(readRecord(app.db, id), scope)) return;
  using held = reserveModels(app);
  const hosts = hostsOfRun(app, id);
  claimRun(app, id, held);
  const record = readRecord(app.db, id);
  if (scope === 'sensitivity') assertCanVary(record);
  if (repeats !== undefined && repeats < plannedRepeats(record)) {
    throw new Refusal(`This run is already set to have ${plannedRepeats(record)} repeats. Ask for a higher total.`);
  }
  const plan = {
    repeats: (repeats ?? 0) > plannedRepeats(record) ? (repeats ?? null) : null,
    sensitivity: scope === 'sensitivity',
  };
  const consent = consentOf(localRunFacts(app.db, id).entity_id, allowed);
  const session = new Session(app, record, hosts, consent, deadline);

  const probed = probedBy(scope);
  const hasWork =
    (probed !== null && missingProbes(record, probed).length > 0) ||
    (scope === 'commentary' && hasUnseenChanges(record)) ||
    plan.repeats !== null ||
    pendingRepeats(record) !== null ||
    settledStatus(record, false) !== 'complete' ||
    missingSensitivity(record, plan.sensitivity).length > 0;
  if (isInEarlierSteps(record.inputs)) {
    if (hasWork) throw madeInEarlierSteps();
    return;
  }
  if (plan.repeats !== null && !record.inputs.model)
    throw new Refusal('A run with no model gives the same scores every time, so it takes no repeats.');
  const { planner } = record.inputs.plan ?? {};
  const mayDraft =
    plan.repeats !== null || missingTasks(record, assessTasks(record.inputs, plannedRepeats(record))).length > 0;
  const reached = [
    ...new Map(
      modelsOf(record.inputs).map((model) => [model.provider + model.name, { model, hosts, consent }]),
    ).values(),
    ...(planner && mayDraft ? [{ model: planner, ...asPlanner(hosts, consent, planner) }] : []),
  ];
  for (const { model, ...at } of hasWork ? reached : []) {
    const access = accessTo(model.provider, app, job, at.hosts, at.consent);
    access.assertAllowed(destinationOf(model, at.hosts));
    await providerOf(model.provider).assertUnchanged(access, model);
  }
  job.signal.throwIfAborted();

  if (plan.repeats !== null || plan.sensitivity) session.commit({ kind: 'plan', ...plan });
  setStatus(app.db, record, 'running');
  launch(session, scope, held.move());
}
