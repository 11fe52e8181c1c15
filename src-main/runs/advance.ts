// The order of a run's work. A first run, a resume and added repeats are all "do whatever is planned and missing".
import { type PassId, passIdSchema } from '@shared/passes';
import { type AssessTask, type RunRecord, entriesOf } from '@shared/run/entries';
import { computeMap } from '@shared/run/map';
import { type RunStatus, passViews } from '@shared/run/progress';
import { latestRevision, repliesOf } from '@shared/run/revisions';
import { sensitivityTasks } from '@shared/run/sensitivity';
import { assessTasks, missingTasks, plannedRepeats, validReplies } from '@shared/run/tasks';
import { predict } from '../estimate/predict';
import { inWorker } from '../processes/worker';
import { logsWithOutcomes } from '../store/history';
import { assess } from './assess';
import { runPass } from './passes/run-pass';
import { findCandidates } from './scan/candidates';
import type { Session } from './session';

/** Everything, or one pass, or only sensitivity. */
export type Scope = 'all' | 'sensitivity' | PassId;

function needsRevision(record: RunRecord): boolean {
  return validReplies(record).length > (latestRevision(record)?.calls.length ?? 0);
}

async function revise(session: Session): Promise<void> {
  const { record, app, signal } = session;
  const replies = validReplies(record);
  const map = computeMap(record.inputs, replies);
  const estimates = await predict(record.inputs, map, logsWithOutcomes(app.db), (examples) =>
    inWorker('train', examples, signal),
  );
  session.commit({
    kind: 'revision',
    calls: replies.map(({ id }) => id),
    candidates: findCandidates(record, map),
    ...estimates,
  });
}

function unfinishedPasses(record: RunRecord): PassId[] {
  const passes = passViews(record, latestRevision(record), { status: 'running', activities: [] });
  return passIdSchema.options.filter((id) => passes.find((pass) => pass.id === id)?.state !== 'done');
}

/** The variants still to ask, if sensitivity has been planned or is about to be. */
export function missingSensitivity(record: RunRecord, aboutToPlan: boolean): AssessTask[] {
  if (!aboutToPlan && !entriesOf(record, 'plan').some((plan) => plan.sensitivity)) return [];
  const map = computeMap(record.inputs, repliesOf(record, latestRevision(record)));
  return missingTasks(record, sensitivityTasks(record, map));
}

export async function advance(session: Session, scope: Scope): Promise<void> {
  const { record, signal } = session;
  if (scope === 'all') {
    await assess(session, assessTasks(record.inputs, plannedRepeats(record)));
    if (!signal.aborted && needsRevision(record)) await revise(session);
  }
  const revision = latestRevision(record);
  if (signal.aborted || !revision) return;

  const passes = unfinishedPasses(record).filter((pass) => scope === 'all' || scope === pass);
  await session.all(passes.map((pass) => runPass(session, revision, pass)));

  if ((scope === 'all' || scope === 'sensitivity') && !signal.aborted)
    await assess(session, missingSensitivity(record, false));
}

/** The status of a run that nobody is working on. Sensitivity is extra, and reports its own progress. */
export function settledStatus(record: RunRecord, cancelled: boolean): RunStatus {
  const asked = missingTasks(record, assessTasks(record.inputs, plannedRepeats(record))).length === 0;
  if (asked && !needsRevision(record) && unfinishedPasses(record).length === 0) return 'complete';
  if (cancelled) return 'cancelled';
  return latestRevision(record) ? 'partial' : 'failed';
}
