// The actions of a run: those recorded on it, and those that were open when it followed another.
import { entriesOf } from '../run/entries';
import type { Conclusion } from './review';
import type { RunLog } from '../run/tasks';

export interface Action {
  id: string;
  text: string;
  owner: string;
  due: string;
  closed: { author: string; at: string } | null;
  /** It came from the run before. */
  carried: boolean;
}

export function actionsOf(record: RunLog, conclusions: Conclusion[]): Action[] {
  const updates = new Map(entriesOf(record, 'action_update').map((entry) => [entry.action, entry]));
  const carried = (record.inputs.previous?.actions ?? []).map((action) => ({
    ...action,
    text: updates.get(action.id)?.text ?? action.text,
    carried: true,
  }));
  const own = conclusions.flatMap((note) =>
    note.type === 'action' && !note.withdrawn ? { ...note, carried: false } : [],
  );
  return [...carried, ...own].map((action) => {
    const update = updates.get(action.id);
    const { owner, due } = update ?? action;
    const closed = update?.closed ? { author: update.author, at: update.at } : null;
    return { id: action.id, text: action.text, owner, due, closed, carried: action.carried };
  });
}

/** `when` is a time, and counts by the day that it is where the reader sits. */
export function isOverdue({ due, closed }: Action, when: string): boolean {
  return !closed && new Date(`${due}T23:59:59.999`) < new Date(when);
}
