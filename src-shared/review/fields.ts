// Everything in a run that people can edit, as fields with values in words. Conflicts and an import's changes are read from here.
import { listed } from '../format';
import { type Entry, type Unstamped, entriesOf } from '../run/entries';
import type { RunLog } from '../run/tasks';
import { firstClassification } from './classification';
import { OUTCOME_NAMES } from './outcomes';
import { competing, creditOf } from './standing';

export const ACTION_FIELDS = ['text', 'owner', 'due', 'closed'] as const;
export type ActionField = (typeof ACTION_FIELDS)[number];

export interface FieldEdit {
  id: string;
  author: string;
  at: string;
  replaces?: string[];
  value: string;
}

export interface Field {
  id: string;
  /** As the subject of a sentence. */
  what: string;
  /** Its value before any edit. */
  first: string;
  /** Oldest first. */
  edits: FieldEdit[];
}

type Setting = Omit<Field, 'edits'> & { value: string };

const NOTHING = 'Not recorded';
const MODELS_WORDS = 'The model’s words';
const ACTION_PARTS = { text: 'wording', owner: 'owner', due: 'due date', closed: 'state' };

export function actionFieldId(action: string, field: ActionField): string {
  return `action/${action}/${field}`;
}

function actionSettings(log: RunLog, update: Unstamped<Extract<Entry, { kind: 'action_update' }>>): Setting[] {
  const noted = entriesOf(log, 'note').find(({ id }) => id === update.action)?.content;
  const action = noted?.type === 'action' ? noted : log.inputs.previous?.actions.find(({ id }) => id === update.action);
  const first = { text: action?.text ?? '', owner: action?.owner ?? '', due: action?.due ?? '', closed: 'Open' };
  return ACTION_FIELDS.flatMap((field) => {
    const value = update[field];
    if (value === undefined) return [];
    return {
      id: actionFieldId(update.action, field),
      what: `The ${ACTION_PARTS[field]} of the action “${first.text}”`,
      first: first[field],
      value: typeof value === 'string' ? value : value ? 'Closed' : 'Open',
    };
  });
}

/** The fields that an entry sets. */
export function settingsOf(log: RunLog, entry: Unstamped<Entry>): Setting[] {
  const nameOf = (dimension: string): string =>
    log.inputs.case.dimensions.find(({ id }) => id === dimension.replace(/^(low|high)\//, ''))?.name ?? dimension;
  const one = (id: string, what: string, first: string, value: string | null): Setting[] => [
    { id: `${entry.kind}/${id}`, what, first, value: value ?? first },
  ];
  switch (entry.kind) {
    case 'outcome': {
      const value = entry.result === 'cleared' ? null : OUTCOME_NAMES[entry.result];
      return one(entry.dimension, `The outcome of ${nameOf(entry.dimension)}`, NOTHING, value);
    }
    case 'ruling':
      return one(
        `${entry.revision}/${entry.dimension}`,
        `The veto on ${nameOf(entry.dimension)}`,
        'waiting',
        entry.decision,
      );
    case 'settlement':
      return one(
        entry.dimension,
        `The dispute on ${nameOf(entry.dimension)}`,
        'Open',
        entry.settled ? 'Settled' : null,
      );
    case 'paper_text': {
      const { type, id } = entry.subject;
      if (type === 'classification') return one(type, 'The classification', firstClassification(log), entry.text);
      const what = type === 'finding' ? 'The wording of a blind spot' : `The wording of the ${type} of ${nameOf(id)}`;
      return one(`${type}/${id}`, what, MODELS_WORDS, entry.text);
    }
    case 'action_update':
      return actionSettings(log, entry);
    case 'amendment': {
      const note = entriesOf(log, 'note').find(({ id }) => id === entry.note);
      return one(
        entry.note,
        `${note?.author}’s ${note?.content.type}`,
        note?.content.text ?? '',
        entry.text ?? 'Withdrawn',
      );
    }
    case 'correction':
      return one(entry.link, `The answer to ${entry.link}`, NOTHING, entry.answer);
    case 'pathway_edit': {
      const routes = entry.pathways.map(({ name, strength }) => `${name} (${strength})`);
      const what = `${entry.agent}’s pathways to ${nameOf(entry.dimension)}`;
      return one(`${entry.agent}/${entry.dimension}`, what, 'As the run began', `Edited: ${listed(routes) || 'none'}`);
    }
    case 'what_if': {
      const set = listed(entry.settings.map(({ link, answer }) => `${link} = ${answer}`));
      return one(entry.name, `The what-if “${entry.name}”`, NOTHING, set || 'Removed');
    }
    default:
      return [];
  }
}

/** `counts` leaves out edits, such as those of another revision of the map. */
export function fieldsOf(log: RunLog, counts: (entry: Entry) => boolean = () => true): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const entry of log.entries) {
    if (!('author' in entry) || !counts(entry)) continue;
    const replaces = 'replaces' in entry ? entry.replaces : undefined;
    for (const { value, ...named } of settingsOf(log, entry)) {
      const field = fields.get(named.id) ?? { ...named, edits: [] };
      fields.set(field.id, field);
      // An update of formats 1 to 4 repeats the fields that it left alone.
      if (!replaces && value === (field.edits.at(-1)?.value ?? field.first)) continue;
      field.edits.push({ id: entry.id, author: creditOf(entry), at: entry.at, replaces, value });
    }
  }
  return fields;
}

/** More than one is a conflict. */
export function valuesOf(field: Field | undefined): FieldEdit[] {
  return competing(field?.edits ?? [], ({ value }) => value);
}
