import type { PassId } from '../passes';
import { type RunStatus, type WorkState, passViews } from './progress';
import { latestRevision, logAt, pendingRepeats } from './revisions';
import { type RunLog, assessTasks, missingTasks, plannedRepeats, resultsOf } from './tasks';
import { type Revision, entriesOf } from './entries';

export function needsRevision(log: RunLog): boolean {
  return resultsOf(log).length > (latestRevision(log)?.calls.length ?? 0);
}

export function unfinishedPasses(log: RunLog): PassId[] {
  const passes = passViews(log, latestRevision(log), { status: 'running', activities: [] });
  return passes.filter(({ state }) => state !== 'done').map(({ id }) => id);
}

/** Passes that were only stopped, while asked again for added repeats, take nothing from a run that had them all. */
function lacksPasses(log: RunLog): boolean {
  const statesAt = (revision: Revision | undefined): WorkState[] =>
    passViews(log, revision, { status: 'running', activities: [] }).map(({ state }) => state);
  const [latest, ...earlier] = entriesOf(log, 'revision').toReversed().map(statesAt);
  const isDone = (states: WorkState[]): boolean => states.every((state) => state === 'done');
  if (!latest || latest.some((state) => state === 'failed' || state === 'timed_out')) return true;
  return !isDone(latest) && !earlier.some(isDone);
}

/** The status of a run that nobody is working on. Sensitivity is extra, and reports its own progress. */
export function settledStatus(log: RunLog, cancelled: boolean): RunStatus {
  // Added repeats that were stopped take nothing from the map that the run had.
  const revision = latestRevision(log);
  const current = revision && pendingRepeats(log)?.failed === false ? logAt(log, revision) : log;
  const asked = missingTasks(current, assessTasks(log.inputs, plannedRepeats(current))).length === 0;
  if (asked && !needsRevision(current) && !lacksPasses(log)) return 'complete';
  if (cancelled && current === log) return 'cancelled';
  return revision ? 'partial' : 'failed';
}
