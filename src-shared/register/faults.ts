import { count, listed, thousands } from '../format';
import { type RowRef, rowName } from './source';
import { type ValueReader, isNotRecorded } from './values';

const MOST_NAMED = 8;

export function someOf(names: readonly string[], most = MOST_NAMED, total = names.length): string {
  return listed(total > most ? [...names.slice(0, most), `${thousands(total - most)} more`] : names);
}

/** Gathers a register's faults by kind, so that ten thousand of one kind make one warning. */
export class Faults {
  readonly #kinds = new Map<string, { total: number; examples: string[] }>();

  note(kind: string, at: RowRef | null, what = ''): void {
    const found = this.#kinds.get(kind) ?? { total: 0, examples: [] };
    this.#kinds.set(kind, found);
    if (found.total++ >= MOST_NAMED) return;
    const place = at ? rowName(at) : '';
    found.examples.push(what && place ? `${what} (${place})` : what || place);
  }

  /** A column's reader that notes what it cannot read, and gives null for it. Each distinct cell is read once. */
  reader<Value>(field: string, read: ValueReader<Value>): (text: string | undefined, at: RowRef) => Value | null {
    const seen = new Map<string, Value | null | undefined>();
    return (text, at) => {
      if (!text) return null;
      let value = seen.get(text);
      if (value === undefined && !seen.has(text)) {
        value = read(text) ?? (isNotRecorded(text) ? null : undefined);
        seen.set(text, value);
      }
      if (value === undefined) this.note(`Unknown code or unclear value for ${field}`, at, `“${text.slice(0, 60)}”`);
      return value ?? null;
    };
  }

  warnings(): string[] {
    return [...this.#kinds].map(
      ([kind, { total, examples }]) =>
        `${kind}${total > 1 ? `, ${count(total, 'time')}` : ''}: ${someOf(examples, MOST_NAMED, total)}.`,
    );
  }
}
