import type { Passage } from '@shared/document';
import Database from 'better-sqlite3-multiple-ciphers';

/**
 * Full-text relevance over one run's passages. The index lives in memory: other entities' documents cannot sway the
 * ranking, and no copy of the text is left to delete.
 */
export class PassageIndex implements Disposable {
  readonly #db = new Database(':memory:');
  readonly #size: number;

  constructor(passages: readonly Passage[]) {
    this.#size = passages.length;
    this.#db.exec(
      "CREATE VIRTUAL TABLE passages USING fts5(text, content='', tokenize='porter unicode61 remove_diacritics 2')",
    );
    const insert = this.#db.prepare('INSERT INTO passages (rowid, text) VALUES (?, ?)');
    this.#db.transaction(() => {
      for (const [index, { text }] of passages.entries())
        insert.run(index, text.normalize('NFKC').replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, ''));
    })();
  }

  /** Each passage's BM25 score for any of the phrases, scaled so that the best is 1. */
  scores(phrases: readonly string[]): Float64Array {
    const scores = new Float64Array(this.#size);
    if (phrases.length === 0) return scores;
    // Quoted, a phrase is only ever text to FTS5, never query syntax.
    const query = phrases.map((phrase) => `"${phrase.replace(/["\p{Cc}]/gu, ' ')}"`).join(' OR ');
    const select = this.#db
      .prepare<[string], [number, number]>('SELECT rowid, -rank FROM passages(?) ORDER BY rank')
      .raw();
    const rows = select.all(query);
    for (const [index, score] of rows) scores[index] = score / (rows[0]?.[1] ?? 1);
    return scores;
  }

  [Symbol.dispose](): void {
    this.#db.close();
  }
}
