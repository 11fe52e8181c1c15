import type { PassId } from '../passes';
import { type RunStatus, passViews } from './progress';
import { latestRevision, logAt, pendingRepeats } from './revisions';
import { type RunLog, assessTasks, missingTasks, plannedRepeats, resultsOf } from './tasks';

export function needsRevision(log: RunLog): boolean {
  return resultsOf(log).length > (latestRevision(log)?.calls.length ?? 0);
}

export function unfinishedPasses(log: RunLog): PassId[] {
  const passes = passViews(log, latestRevision(log), { status: 'running', activities: [] });
  return passes.filter(({ state }) => state !== 'done').map(({ id }) => id);
}

/** The status of a run that nobody is working on. Sensitivity is extra, and reports its own progress. */
export function settledStatus(log: RunLog, cancelled: boolean): RunStatus {
  // Added repeats that were stopped take nothing from the map that the run had.
  const revision = latestRevision(log);
  const current = revision && pendingRepeats(log)?.failed === false ? logAt(log, revision) : log;
  const asked = missingTasks(current, assessTasks(log.inputs, plannedRepeats(current))).length === 0;
  if (asked && !needsRevision(current) && unfinishedPasses(log).length === 0) return 'complete';
  if (cancelled && current === log) return 'cancelled';
  return revision ? 'partial' : 'failed';
}
