import { type Entry, type RunRecord, entriesOf } from './entries';
import type { NoteContent } from './review-entries';

export interface Version {
  id: string;
  author: string;
  at: string;
  /** Null is a withdrawal. */
  text: string | null;
}

interface Standing {
  id: string;
  author: string;
  at: string;
  withdrawn: boolean;
  /** It was written about another revision of the map than the one shown. */
  earlier_revision: boolean;
  /** What stands now. More than one when people edited it without seeing each other's edits. */
  versions: Version[];
  /** The original and every amendment, oldest first. */
  history: Version[];
}

export type Note = NoteContent & Standing;
/** A note on a dimension. */
export type Annotation = Extract<Note, { dimension: string }>;
/** A recommendation, decision, dissent or action. */
export type Conclusion = Exclude<Note, Annotation>;

export interface DimensionReview {
  settled: { author: string; at: string } | null;
  /** Each person's latest. They are drawn apart from the agents, and change no spread or category. */
  estimates: { author: string; score: number; blind: boolean }[];
  sides: { author: string; camp: 'low' | 'high' }[];
}

function noteOf(
  entry: Extract<Entry, { kind: 'note' }>,
  amendments: Extract<Entry, { kind: 'amendment' }>[],
  revision: string | null,
): Note {
  const { id, author, at, content } = entry;
  const original = { id, author, at, text: content.text };
  const amended = amendments.map((amendment): Version => ({
    id: amendment.id,
    author: amendment.author,
    at: amendment.at,
    text: amendment.text,
  }));
  const replaced = new Set(amendments.flatMap((amendment) => amendment.replaces));
  const versions = amended.length > 0 ? amended.filter((version) => !replaced.has(version.id)) : [original];
  const text = versions.findLast((version) => version.text !== null)?.text;
  const standing = {
    id,
    author,
    at,
    withdrawn: !text,
    earlier_revision: entry.revision !== revision,
    versions,
    history: [original, ...amended],
  };
  return { ...content, text: text ?? '', ...standing };
}

export function notesAt(
  record: Pick<RunRecord, 'entries'>,
  revision: string | null,
): { annotations: Annotation[]; conclusions: Conclusion[] } {
  const amendments = Map.groupBy(entriesOf(record, 'amendment'), (amendment) => amendment.note);
  const notes = entriesOf(record, 'note').map((entry) => noteOf(entry, amendments.get(entry.id) ?? [], revision));
  return {
    annotations: notes.filter((note): note is Annotation => 'dimension' in note),
    conclusions: notes.filter((note): note is Conclusion => !('dimension' in note)),
  };
}

function latestByAuthor<T extends { author: string }>(items: T[]): T[] {
  return [...new Map(items.map((item) => [item.author, item])).values()];
}

export function reviewOf(
  record: Pick<RunRecord, 'entries'>,
  annotations: Annotation[],
  dimension: string,
  revision: string | null,
): DimensionReview {
  const standing = annotations.filter((note) => note.dimension === dimension && !note.withdrawn);
  // A new revision may have other camps, so it reopens the dispute.
  const last = entriesOf(record, 'settlement').findLast(
    (entry) => entry.dimension === dimension && entry.revision === revision,
  );
  return {
    settled: last?.settled ? { author: last.author, at: last.at } : null,
    estimates: latestByAuthor(standing.filter((note) => note.type === 'estimate')).map(({ author, score, blind }) => ({
      author,
      score,
      blind,
    })),
    sides: latestByAuthor(standing.filter((note) => note.type === 'side')).map(({ author, camp }) => ({
      author,
      camp,
    })),
  };
}

/** What a note does, in a few words after its author's name. */
export function stanceInWords(note: Note): string {
  if (note.type === 'action') return `for ${note.owner}, by ${note.due}`;
  if (!('dimension' in note)) return '';
  const on = note.agent
    ? `on ${note.agent}’s position`
    : note.challenge && `on the challenge to the ${note.challenge}${note.challenge === 'consensus' ? '' : ' camp'}`;
  const stance =
    note.type === 'side'
      ? `sides with the ${note.camp} camp`
      : note.type === 'estimate' && `estimates ${note.score}${note.blind ? ', blind' : ''}`;
  return [stance, on].filter(Boolean).join(', ');
}
