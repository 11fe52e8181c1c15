import { type Entry, type RunRecord, entriesOf } from '../run/entries';
import { LEFT_OUT, fillings, gapsIn } from '../run/gaps';
import type { NoteContent } from './review-entries';
import type { IsCurrent } from '../run/moments';
import type { RunLog } from '../run/tasks';
import { type ActionField, actionFieldId, fieldsOf, valuesOf } from './fields';
import { agreed, creditOf } from './standing';

type Amendment = Extract<Entry, { kind: 'amendment' }>;

export interface Version {
  id: string;
  author: string;
  at: string;
  /** Null is a withdrawal. */
  text: string | null;
}

interface NoteState {
  id: string;
  author: string;
  at: string;
  /** Who wrote `text`: the author, or someone who edited the note. */
  text_by: string;
  withdrawn: boolean;
  /** It was written about another revision of the map than the one shown. */
  earlier_revision: boolean;
  /** What stands now. More than one when people edited it without seeing each other's edits. */
  versions: Version[];
  /** The original and every amendment, oldest first. */
  history: Version[];
}

export type Note = NoteContent & NoteState;
/** A note on a dimension. */
export type Annotation = Extract<Note, { dimension: string }>;
/** A recommendation, decision, dissent or action. */
export type Conclusion = Exclude<Note, Annotation>;

export interface DimensionReview {
  settled: { author: string; at: string } | null;
  /** Each person's blind one, and their latest since. They are drawn apart from the agents, and change no spread or category. */
  estimates: { author: string; score: number; blind: boolean }[];
  sides: { author: string; camp: 'low' | 'high' }[];
}

/** An editor who saw a gap kept whatever stood there. */
function editedText({ text, saw, replaces, redacted_from }: Amendment, earlier: Version[]): string | null {
  if (text === null || saw === undefined || redacted_from || gapsIn(text) !== gapsIn(saw)) return text;
  const seen = earlier.filter(({ id }) => replaces.includes(id));
  const words = seen.map((version) => fillings(saw, version.text ?? '')).find((found) => found !== null);
  return words
    ? text
        .split(LEFT_OUT)
        .map((part, index) => part + (words[index] ?? ''))
        .join('')
    : text;
}

function noteOf(entry: Extract<Entry, { kind: 'note' }>, amendments: Amendment[], isCurrent: IsCurrent): Note {
  const { id, author, at, content } = entry;
  const original = { id, author, at, text: content.text };
  const history: Version[] = [original];
  for (const each of amendments)
    history.push({ id: each.id, author: each.author, at: each.at, text: editedText(each, history) });
  const amended = history.slice(1);
  const replaced = new Set(amendments.flatMap((amendment) => amendment.replaces));
  const versions = amended.length > 0 ? amended.filter((version) => !replaced.has(version.id)) : [original];
  const { text, author: text_by } = versions.findLast((version) => version.text !== null) ?? { text: null, author };
  const state = {
    id,
    author,
    at,
    text_by,
    withdrawn: !text,
    earlier_revision: !isCurrent(entry.revision, 'dimension' in content ? content.dimension : undefined),
    versions,
    history,
  };
  return { ...content, text: text ?? '', ...state };
}

export function notesAt(
  record: RunLog,
  isCurrent: IsCurrent = () => true,
): { annotations: Annotation[]; conclusions: Conclusion[] } {
  const amendments = Map.groupBy(entriesOf(record, 'amendment'), (amendment) => amendment.note);
  const fields = fieldsOf(record, ({ kind }) => kind === 'action_update');
  const valueOf = (action: string, field: ActionField): string | undefined =>
    valuesOf(fields.get(actionFieldId(action, field)))[0]?.value;
  const notes = entriesOf(record, 'note')
    .map((entry) => noteOf(entry, amendments.get(entry.id) ?? [], isCurrent))
    .map((note) =>
      note.type === 'action'
        ? { ...note, owner: valueOf(note.id, 'owner') ?? note.owner, due: valueOf(note.id, 'due') ?? note.due }
        : note,
    );
  return {
    annotations: notes.filter((note): note is Annotation => 'dimension' in note),
    conclusions: notes.filter((note): note is Conclusion => !('dimension' in note)),
  };
}

function latestOfEach<T>(items: T[], keyOf: (item: T) => unknown[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(keyOf(item)), item])).values()];
}

/** Each person's latest side and estimate on each dimension. A blind estimate stays beside a later one. */
export function currentStances(annotations: Annotation[]): Annotation[] {
  return latestOfEach(
    annotations.filter((note) => !note.withdrawn && note.type !== 'comment'),
    (note) => [note.author, note.dimension, note.type, note.type === 'estimate' && note.blind],
  );
}

/** Each person's latest, in the order in which the people first gave one. Nobody's displaces another's. */
export function currentConclusions(conclusions: Conclusion[], type: Conclusion['type']): Conclusion[] {
  return latestOfEach(
    conclusions.filter((note) => !note.withdrawn && note.type === type),
    (note) => [note.author],
  );
}

export interface Wordings {
  /** The last words that the note's author wrote. Only these go under that name. */
  own: string;
  /** Every other edit or withdrawal that stands, with who made it. */
  edits: { label: string; text: string | null }[];
}

export function wordingsOf({ author, history, versions }: Note): Wordings {
  const own = history.findLast((version) => version.author === author && version.text !== null);
  const conflict = versions.length > 1 ? ', in conflict' : '';
  return {
    own: own?.text ?? '',
    edits: versions
      .filter(({ id }) => id !== own?.id)
      .map(({ author: editor, text }) => ({
        label: `${text === null ? 'Withdrawn' : 'Edited'} by ${editor}${conflict}`,
        text,
      })),
  };
}

export function reviewOf(
  record: Pick<RunRecord, 'entries'>,
  annotations: Annotation[],
  dimension: string,
  isCurrent: IsCurrent,
): DimensionReview {
  const current = annotations.filter((note) => note.dimension === dimension && !note.withdrawn);
  // A new revision may have other camps, so it reopens the dispute.
  const settlements = entriesOf(record, 'settlement').filter(
    (entry) => entry.dimension === dimension && isCurrent(entry.revision, dimension),
  );
  const last = agreed(settlements, ({ settled }) => settled);
  return {
    settled: last?.settled ? { author: creditOf(last), at: last.at } : null,
    estimates: currentStances(current)
      .filter((note) => note.type === 'estimate')
      .map(({ author, score, blind }) => ({
        author,
        score,
        blind,
      })),
    sides: currentStances(current)
      .filter((note) => note.type === 'side')
      .map(({ author, camp }) => ({
        author,
        camp,
      })),
  };
}

/** What a note does, in a few words after its author's name. */
export function stanceInWords(note: Note, nameOf = (agent: string): string => agent): string {
  if (note.type === 'action') return `for ${note.owner}, by ${note.due}`;
  if (!('dimension' in note)) return '';
  const on = note.agent
    ? `on ${nameOf(note.agent)}’s position`
    : note.challenge && `on the challenge to the ${note.challenge}${note.challenge === 'consensus' ? '' : ' camp'}`;
  const stance =
    note.type === 'side'
      ? `sides with the ${note.camp} camp`
      : note.type === 'estimate' && `estimates ${note.score}${note.blind ? ', blind' : ''}`;
  return [stance, on].filter(Boolean).join(', ');
}
