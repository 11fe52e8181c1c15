// The actions of a run: those recorded on it, and those that were open when it followed another.
import { type ActionField, type FieldEdit, actionFieldId, fieldsOf, valuesOf } from './fields';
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

/** While a field is in conflict its earliest edit is shown, and an action is open unless everyone closed it. */
export function actionsOf(record: RunLog, conclusions: Conclusion[]): Action[] {
  const fields = fieldsOf(record, ({ kind }) => kind === 'action_update');
  const carried = (record.inputs.previous?.actions ?? []).map((action) => ({ ...action, carried: true }));
  const own = conclusions.flatMap((note) =>
    note.type === 'action' && !note.withdrawn ? { ...note, carried: false } : [],
  );
  return [...carried, ...own].map((action) => {
    const editsOf = (field: ActionField): FieldEdit[] => valuesOf(fields.get(actionFieldId(action.id, field)));
    const valueOf = (field: 'text' | 'owner' | 'due'): string => editsOf(field)[0]?.value ?? action[field];
    const [state, other] = editsOf('closed');
    const closed = state?.value === 'Closed' && !other ? { author: state.author, at: state.at } : null;
    return {
      id: action.id,
      text: valueOf('text'),
      owner: valueOf('owner'),
      due: valueOf('due'),
      closed,
      carried: action.carried,
    };
  });
}

/** `when` is a time, and counts by the day that it is where the reader sits. */
export function isOverdue({ due, closed }: Action, when: string): boolean {
  return !closed && new Date(`${due}T23:59:59.999`) < new Date(when);
}
