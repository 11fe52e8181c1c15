import Database from 'better-sqlite3-multiple-ciphers';

/** A bank's "deposits with banks" are not its deposits, so such a name is indexed as another word. */
const BETWEEN_BANKS =
  /\b(deposits|loans)(?:\sand\sadvances)?\s(?:with|at|from|by|to)\s(?:other\s|central\s)?(?:banks|credit\sinstitutions)\b/gi;

/** Without footnote marks and breaks at a line's end, and with British endings spelt the American way. */
/** It marks a table that runs on, and says nothing of continuity. */
const CARRY_OVER = /[(—–-] ?(continued|cont'?d\.?)\)?/gi;

function searchable(text: string): string {
  return text
    .replace(/[²³¹⁰⁴-⁹\p{Lm}]+/gu, (marks) => (/[\u3000-\u30ff]/.test(marks) ? marks : ' '))
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
    .replace(/(?<=\d)(?=bps?\b)/g, ' ')
    .replace(BETWEEN_BANKS, 'interbank $1x')
    .replace(/is(?=(e[ds]?|ing|ations?)\b)/gi, 'iz');
}

/** Quoted, a phrase is only ever text to FTS5, never query syntax. */
function quoted(phrase: string): string {
  return `"${searchable(phrase).replace(/["\p{Cc}]/gu, ' ')}"`;
}

function anyOf(phrases: readonly string[]): string {
  return phrases.map(quoted).join(' OR ');
}

/**
 * Full-text relevance over one run's passages. The index lives in memory: other entities' documents cannot sway the
 * ranking, and no copy of the text is left to delete.
 */
export class PassageIndex implements Disposable {
  readonly #db = new Database(':memory:');
  readonly #size: number;

  constructor(passages: readonly { text: string }[]) {
    this.#size = passages.length;
    this.#db.exec(
      "CREATE VIRTUAL TABLE passages USING fts5(text, content='', tokenize='porter unicode61 remove_diacritics 2')",
    );
    const insert = this.#db.prepare('INSERT INTO passages (rowid, text) VALUES (?, ?)');
    this.#db.transaction(() => {
      for (const [index, { text }] of passages.entries()) insert.run(index, searchable(text.replace(CARRY_OVER, '')));
    })();
  }

  /** Each passage's BM25 score for any of the phrases, scaled so that the best is 1. */
  scores(phrases: readonly string[]): Float64Array {
    const scores = new Float64Array(this.#size);
    if (phrases.length === 0) return scores;
    const select = this.#db
      .prepare<[string], [number, number]>('SELECT rowid, -rank FROM passages(?) ORDER BY rank')
      .raw();
    const rows = select.all(anyOf(phrases));
    for (const [index, score] of rows) scores[index] = score / (rows[0]?.[1] ?? 1);
    return scores;
  }

  /** The positions of those that hold any of the phrases. */
  matching(phrases: readonly string[]): number[] {
    return this.#positions(anyOf(phrases));
  }

  /** The positions of those in which one of `these` stands within so many words of one of `those`. */
  near(these: readonly string[], those: readonly string[], words: number): number[] {
    const pairs = these.flatMap((one) => those.map((other) => `NEAR(${quoted(one)} ${quoted(other)}, ${words})`));
    return this.#positions(pairs.join(' OR '));
  }

  #positions(query: string): number[] {
    return this.#db.prepare<[string], number>('SELECT rowid FROM passages(?)').pluck().all(query);
  }

  [Symbol.dispose](): void {
    this.#db.close();
  }
}
