// Passages gathered for one purpose. Of a table it holds only the rows that were asked for, under their headings.
import { sum } from '@shared/collections';
import type { Passage } from '@shared/document';
import { rowsWithHeadings, tableParts } from '@shared/table-text';
import type { Line } from './lines';
import { latestMonth } from './period';

/** A table of so few rows is clearer whole. */
const FEW_ROWS = 4;
const SHARED_PHRASES = 0.8;

/** Rows by their position among the passage's lines. Null is the whole passage. */
export type Rows = ReadonlySet<number> | null;

export function rowsOf(lines: readonly Line[]): Rows {
  return lines.length > 0 && lines.every(({ row }) => row) ? new Set(lines.map(({ row }) => row?.index ?? 0)) : null;
}

/** A footnote up to where it turns to an earlier period than its table's, whose figures would be taken for today's. */
function currentPart(note: string, period: number | null): string {
  const sentences = note.split(/(?<=[\p{Ll}\d)%]\.)\s(?=\p{Lu})/u);
  const stale = sentences.findIndex((sentence, at) => at > 0 && (latestMonth(sentence) ?? Infinity) < (period ?? 0));
  return stale < 0 ? note : sentences.slice(0, stale).join(' ');
}

function cutTo(passage: Passage, wanted: Rows, fewRows = FEW_ROWS): Passage {
  if (!wanted || passage.form !== 'table') return passage;
  const { headings, rows } = tableParts(passage);
  const period = latestMonth(headings.join('\n'));
  const kept = rows
    .filter(({ index }) => wanted.has(index))
    .map((row) => ({ ...row, notes: row.notes.map((note) => currentPart(note, period)) }));
  if (rows.length <= fewRows || kept.length === rows.length) return passage;
  const { note_lines: _, ...rest } = passage;
  const notes = new Set(kept.flatMap((row) => row.notes)).size;
  const text = rowsWithHeadings(headings, kept);
  return {
    ...rest,
    tags: undefined,
    text,
    ...(notes > 0 && { note_lines: notes }),
    rows_left_out: rows.length - kept.length,
  };
}

interface Wording {
  phrases: Set<string>;
  /** Its figures, names and negations: a text that differs in one of those says something else. */
  crucial: Set<string>;
}

function wordingOf(text: string): Wording {
  const words = text.toLowerCase().match(/\d[\d,.]*\d|[\p{L}\p{N}]+/gu) ?? [];
  return {
    phrases: new Set(
      words.length < 3 ? [words.join(' ')] : words.slice(2).map((_, at) => words.slice(at, at + 3).join(' ')),
    ),
    crucial: new Set(text.match(/\d[\d,.]*\d|\d|\p{Lu}[\p{L}\d]*|\b(?:no|not|never|none|neither|without|cannot)\b/gu)),
  };
}

function repeats(text: Wording, earlier: Wording): boolean {
  return (
    text.crucial.symmetricDifference(earlier.crucial).size === 0 &&
    text.phrases.intersection(earlier.phrases).size >= SHARED_PHRASES * text.phrases.size
  );
}

export class Bundle {
  readonly #parts = new Map<Passage, { rows: Rows; cut: Passage; wording: Wording }>();

  /** In the order in which they were first added. */
  get passages(): Passage[] {
    return [...this.#parts.values()].map(({ cut }) => cut);
  }

  get parts(): [Passage, Rows][] {
    return [...this.#parts].map(([passage, { rows }]) => [passage, rows]);
  }

  #grown(passage: Passage, more: Rows): { rows: Rows; cut: Passage; wording: Wording } {
    const had = this.#parts.get(passage)?.rows;
    const rows = had === undefined ? more : had && more && had.union(more);
    const cut = cutTo(passage, rows);
    return { rows, cut, wording: wordingOf(cut.text) };
  }

  add(passage: Passage, rows: Rows): void {
    this.#parts.set(passage, this.#grown(passage, rows));
  }

  /** Adds it unless that would pass the limit in characters, or it repeats what is here. Returns what now holds it. */
  offer(passage: Passage, rows: Rows, limit = Infinity): Passage | undefined {
    const part = this.#grown(passage, rows);
    const others = [...this.#parts].filter(([held]) => held !== passage);
    const twin = this.#parts.has(passage) ? undefined : others.find(([, held]) => repeats(part.wording, held.wording));
    if (twin) return twin[0];
    if (sum(others.map(([, { cut }]) => cut.text.length)) + part.cut.text.length > limit) return undefined;
    this.#parts.set(passage, part);
    return passage;
  }
}
