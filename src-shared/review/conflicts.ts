// Edits that were made apart and disagree, and what merging another copy of a run would change.
import { unique } from '../collections';
import { listed } from '../format';
import { type Entry, entriesOf } from '../run/entries';
import type { IsCurrent } from '../run/moments';
import type { RunLog } from '../run/tasks';
import { classificationOf, strictnessOf } from './classification';
import { type Field, fieldsOf, valuesOf } from './fields';
import { isCurrentText } from './paper-texts';

export interface Conflict {
  field: string;
  what: string;
  edits: { id: string; author: string; at: string; value: string }[];
}

/** Notes, answers and pathways show their own conflicts, where they are edited. */
function isChosenHere(entry: Entry, isCurrent: IsCurrent): boolean {
  if (entry.kind === 'paper_text') return isCurrentText(entry, isCurrent);
  if (entry.kind === 'settlement') return isCurrent(entry.revision, entry.dimension);
  return ['outcome', 'ruling', 'action_update'].includes(entry.kind);
}

export function conflictsOf(log: RunLog, isCurrent: IsCurrent): Conflict[] {
  return [...fieldsOf(log, (entry) => isChosenHere(entry, isCurrent)).values()].flatMap((field) => {
    const edits = valuesOf(field).map(({ id, author, at, value }) => ({ id, author, at, value }));
    return edits.length > 1 ? { field: field.id, what: field.what, edits } : [];
  });
}

function editsInWords(edits: Conflict['edits']): string {
  return listed(edits.map(({ author, value }) => `“${value}” (${author || 'an unnamed person'})`));
}

export function conflictInWords({ what, edits }: Conflict): string {
  return `${what} is in conflict until someone chooses: ${editsInWords(edits)}.`;
}

export interface MergeChange {
  what: string;
  from: string;
  to: string;
  by: string[];
  /** Both values stand, until someone chooses. */
  conflict: boolean;
  /** It withdraws another person's note, overwrites their outcome, or lowers the classification. */
  overrules: boolean;
}

function overrules(before: RunLog, after: RunLog, field: Field, by: string[]): boolean {
  const [kind, id] = field.id.split('/');
  if (id === 'classification') return strictnessOf(classificationOf(after)) < strictnessOf(classificationOf(before));
  const [was, is] = [valuesOf(fieldsOf(before).get(field.id)), valuesOf(field)];
  if (kind === 'outcome')
    return (
      was.length === 1 &&
      is.length === 1 &&
      was.every(({ author, value }) => value !== field.first && !by.includes(author))
    );
  const note = entriesOf(after, 'note').find((entry) => kind === 'amendment' && entry.id === id);
  return note !== undefined && is.every(({ value, author }) => value === 'Withdrawn' && author !== note.author);
}

export function mergeChanges(before: RunLog, after: RunLog): MergeChange[] {
  const [known, earlier] = [new Set(before.entries.map(({ id }) => id)), fieldsOf(before)];
  const shown = (log: RunLog, field: Field): string[] => {
    const values = valuesOf(field).map(({ value }) => value);
    if (field.id === 'paper_text/classification' && values.length < 2) return [classificationOf(log)];
    return values.length > 0 ? values : [field.first];
  };
  return [...fieldsOf(after).values()].flatMap((field) => {
    const [was, is] = [shown(before, earlier.get(field.id) ?? { ...field, edits: [] }), shown(after, field)];
    const by = unique(field.edits.flatMap(({ id, author }) => (known.has(id) ? [] : author || 'an unnamed person')));
    const added = is.filter((value) => !was.includes(value));
    if (by.length === 0 || (added.length === 0 && is.length === was.length)) return [];
    const to = (added.length > 0 ? added : is).join(' / ');
    return {
      what: field.what,
      from: was.join(' / '),
      to,
      by,
      conflict: is.length > 1,
      overrules: overrules(before, after, field, by),
    };
  });
}

export function mergeChangeInWords({ what, from, to, by, conflict }: MergeChange): string {
  return conflict
    ? `${what}: “${from}” here, and “${to}” by ${listed(by)}. Both stand until someone chooses.`
    : `${what}: from “${from}” to “${to}”, by ${listed(by)}.`;
}
