// The one rule for edits: each names those that its author had seen, and whatever nobody replaced stands.
interface Replacing {
  id: string;
  /** Absent in formats 1 to 4 from all but notes, where the latest edit replaced the others. */
  replaces?: string[];
}

/** `edits` are those of one field, oldest first. */
export function standing<Edit extends Replacing>(edits: Edit[]): Edit[] {
  const replaced = new Set(edits.flatMap(({ replaces = [] }) => replaces));
  const latestUnnamed = edits.findLast(({ replaces }) => !replaces);
  return edits.filter((edit) => !replaced.has(edit.id) && (edit.replaces || edit === latestUnnamed));
}

/** The first standing edit of each value. More than one is a conflict. */
export function competing<Edit extends Replacing>(edits: Edit[], valueOf: (edit: Edit) => unknown): Edit[] {
  return [...Map.groupBy(standing(edits), valueOf).values()].flatMap((same) => same.slice(0, 1));
}

/** Undefined while there is no edit, or a conflict. */
export function agreed<Edit extends Replacing>(edits: Edit[], valueOf: (edit: Edit) => unknown): Edit | undefined {
  const [first, second] = competing(edits, valueOf);
  return second ? undefined : first;
}

export function creditOf({ author, set_by }: { author: string; set_by?: string }): string {
  return set_by && set_by !== author ? `${set_by} (chosen by ${author})` : author;
}
