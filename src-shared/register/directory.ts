import type { Faults } from './faults';
import type { RowRef } from './source';

export function idKey(id: string | undefined): string {
  return (id ?? '').toUpperCase();
}

/** The things of one table, by id. One that is referred to but not listed is made up from its id, and noted. */
export class Directory<Item extends { at: RowRef | null }> {
  readonly #items = new Map<string, Item>();

  constructor(
    private readonly noun: string,
    private readonly faults: Faults,
    private readonly unlisted: (id: string) => Item,
  ) {}

  /** Says whether it was taken. Of two rows with one key, the first stands. */
  add(id: string | undefined, item: Item, key = id): boolean {
    const own = idKey(key);
    const isRepeated = this.#items.has(own);
    if (!id) this.faults.note(`Blank ${this.noun} id, so the row is left out`, item.at);
    else if (isRepeated) this.faults.note(`Duplicate ${this.noun} id, of which the first row is used`, item.at, id);
    else this.#items.set(own, item);
    return Boolean(id) && !isRepeated;
  }

  get(key: string): Item | undefined {
    // Most ids are in capitals already, and making a key costs more than looking one up.
    return this.#items.get(key) ?? this.#items.get(idKey(key));
  }

  refer(id: string | undefined, at: RowRef): Item {
    const item = this.get(id ?? '') ?? this.unlisted(id || `(blank ${this.noun})`);
    if (item.at) return item;
    this.#items.set(idKey(id), item);
    this.faults.note(id ? `Broken reference to a ${this.noun} that is not listed` : `Blank ${this.noun}`, at, id);
    return item;
  }

  all(): Item[] {
    return [...this.#items.values()];
  }
}
