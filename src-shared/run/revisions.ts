import type { PassNote } from '../passes';
import { type Revision, entriesOf } from './entries';
import {
  type AssessCall,
  type RunLog,
  assessTasks,
  lastEnds,
  missingTasks,
  plannedRepeats,
  taskKey,
  validReplies,
} from './tasks';

export function latestRevision(log: RunLog): Revision | undefined {
  return entriesOf(log, 'revision').at(-1);
}

/** The replies that a revision is made of. Until there is one, the map fills in from every reply so far. */
export function repliesOf(log: RunLog, revision: Revision | undefined): AssessCall[] {
  const included = revision && new Set(revision.calls);
  return validReplies(log).filter((reply) => included?.has(reply.id) ?? true);
}

/** What the passes wrote about a revision, in the order of their parts. */
export function notesOf(log: RunLog, revision: Revision | undefined): PassNote[] {
  return entriesOf(log, 'call')
    .flatMap(({ task, notes }) => (task.kind === 'pass' && task.revision === revision?.id ? [{ task, notes }] : []))
    .toSorted((a, b) => a.task.part - b.task.part)
    .flatMap(({ notes }) => notes);
}

/** The log as it stood when a revision was made. */
export function logAt(log: RunLog, revision: Revision): RunLog {
  return { inputs: log.inputs, entries: log.entries.slice(0, log.entries.indexOf(revision) + 1) };
}

/** Repeats that were asked for after the latest map, and are in no map yet. */
export interface PendingRepeats {
  total: number;
  done: number;
  calls: number;
  /** Some of them failed, and were not merely stopped. */
  failed: boolean;
}

export function pendingRepeats(log: RunLog): PendingRepeats | null {
  const revision = latestRevision(log);
  const total = plannedRepeats(log);
  const mapped = revision ? plannedRepeats(logAt(log, revision)) : total;
  if (mapped === total) return null;
  const tasks = assessTasks(log.inputs, total).filter(({ repeat }) => repeat >= mapped);
  const missing = missingTasks(log, tasks);
  const ends = lastEnds(log);
  const failed = missing.some((task) => ['failed', 'timed_out'].includes(ends.get(taskKey(task))?.state ?? ''));
  return { total, done: tasks.length - missing.length, calls: tasks.length, failed };
}
