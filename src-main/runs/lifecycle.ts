// Starting and continuing runs: who owns one, and what its status is when the work ends.
import { Refusal } from '@shared/errors';
import type { Hosts } from '@shared/model';
import type { RunRecord } from '@shared/run/entries';
import { latestRevision, pendingRepeats } from '@shared/run/revisions';
import { settledStatus } from '@shared/run/status';
import { plannedRepeats } from '@shared/run/tasks';
import type { RunOptions } from '@shared/workspace';
import type { App, Job } from '../app';
import { providerOf } from '../providers';
import { accessTo, destinationOf } from '../providers/destination';
import { freezePrevious } from '../quarter/previous';
import { inTransaction } from '../store/database';
import { storeDocument } from '../store/documents';
import { takeOwnership } from '../store/ownership';
import { insertRun, keepDocuments, readRecord, runHome, setStatus } from '../store/runs';
import { type Scope, advance, missingProbes, missingSensitivity } from './advance';
import { defaultIsolation, freezeRun, resolvePanel } from './freeze';
import { startFirstProcesses } from './scheduling';
import { Session } from './session';
import type { RunSource } from './sources';
import { rememberRunSpeed } from './speed';

/** Reserves the models until the stack is disposed of. */
export function reserveModels(app: App): DisposableStack {
  if (app.modelsBusy) throw new Refusal('The models are busy with another run or check. Wait for it, or cancel it.');
  app.modelsBusy = true;
  const held = new DisposableStack();
  held.defer(() => (app.modelsBusy = false));
  return held;
}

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
  allowRemote: boolean;
  scope: Scope;
}

/** Stores frozen inputs and starts work on them. `held` is from `reserveModels`. */
export function launchNewRun(
  app: App,
  held: DisposableStack,
  { record, source, hosts, allowRemote, scope }: NewRun,
): void {
  claimRun(app, record.inputs.id, held);
  inTransaction(app.db, () => {
    for (const document of source.unstored) storeDocument(app.db, document);
    insertRun(app.db, record, { entity_id: source.entityId, hosts }, 'running');
    keepDocuments(app.db, record.inputs);
  });
  launch(new Session(app, record, hosts, { entityId: source.entityId, allowRemote }), scope, held.move());
}

/** Returns the run's id as soon as its inputs are frozen. */
export async function startRun(app: App, job: Job, source: RunSource, options: RunOptions): Promise<string> {
  using held = reserveModels(app);
  const consent = { entityId: source.entityId, allowRemote: options.allowRemote ?? false };
  const panel = await resolvePanel(app, job, options, consent);
  // They start while the passages are chosen.
  held.defer(() => app.spareProcesses.end());
  startFirstProcesses(app, panel.members, panel.hosts, {
    isolation: options.isolation ?? defaultIsolation(panel),
    parallel: options.parallel ?? null,
  });
  const record = await freezeRun(app, job, source, panel, options);
  if (source.follows)
    record.inputs.previous = await freezePrevious(app.db, record, source.follows, source.unstored, job.signal);
  job.signal.throwIfAborted();
  launchNewRun(app, held, { record, source, hosts: panel.hosts, allowRemote: consent.allowRemote, scope: 'all' });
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
}

export function hostsOfRun(app: App, id: string): Hosts {
  const { hosts } = runHome(app.db, id);
  if (!hosts) throw new Refusal('This run was imported. Calls can be added to it only on the machine that made it.');
  return hosts;
}

export function assertCanVary(record: RunRecord): void {
  if (!record.inputs.case.scenario.parameters?.length)
    throw new Refusal('This scenario has no parameters to vary. Add some to the case, and run it again.');
  if (!latestRevision(record)) throw new Refusal('This run has no map yet. Resume it first.');
}

export async function continueRun(
  app: App,
  job: Job,
  id: string,
  { scope, repeats, deadline, allowRemote = false }: Continuation,
): Promise<void> {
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
  const consent = { entityId: runHome(app.db, id).entity_id, allowRemote };
  const session = new Session(app, record, hosts, consent, deadline);

  const probed = probedBy(scope);
  const hasWork =
    (probed !== null && missingProbes(record, probed).length > 0) ||
    plan.repeats !== null ||
    pendingRepeats(record) !== null ||
    settledStatus(record, false) !== 'complete' ||
    missingSensitivity(record, plan.sensitivity).length > 0;
  const models = new Map(
    [record.inputs.model, ...record.inputs.agents.map(({ model }) => model)].map((model) => [
      model.provider + model.name,
      model,
    ]),
  );
  for (const model of hasWork ? models.values() : []) {
    const access = accessTo(model.provider, app, job, hosts, consent);
    access.assertAllowed(destinationOf(model, hosts));
    await providerOf(model.provider).assertUnchanged(access, model);
  }
  job.signal.throwIfAborted();

  if (plan.repeats !== null || plan.sensitivity) session.commit({ kind: 'plan', ...plan });
  setStatus(app.db, record, 'running');
  launch(session, scope, held.move());
}
