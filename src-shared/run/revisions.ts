import type { PassNote } from '../passes';
import { type Revision, entriesOf } from './entries';
import { type AssessCall, type RunLog, validReplies } from './tasks';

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
