const LINE_EVERY_MS = 2000;

/** Text from documents and models must not be able to move the cursor, retitle the terminal or reverse a line. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u2028-\u202e\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

/** JSON escapes only some of those by itself. A program that parses this gets the text unchanged. */
export function printableJson(value: unknown, indent?: number): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value ?? null, null, indent).replace(UNPRINTABLE, escaped);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Resolves once the text has left, because the app exits straight afterwards. A closed pipe is no error. */
export function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve) => stream.write(text, () => resolve()));
}

export function table(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => oneLine(row[column] ?? '').length)));
  return rows.map((row) =>
    row
      .map((cell, column) => oneLine(cell).padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function indented(lines: (string | null | false | undefined)[], depth = 1): string[] {
  return lines.flatMap((line) => (line ? ['  '.repeat(depth) + oneLine(line)] : []));
}

export function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines] : [];
}

/** Progress on standard error: redrawn in place on a terminal, and as plain lines in a log. */
export class ProgressDisplay {
  readonly #stream = process.stderr;
  #drawn = 0;
  #label = '';
  #loggedAt = 0;

  #redraw(lines: string[]): void {
    const fitted = lines
      .slice(0, (this.#stream.rows || 24) - 1)
      .map((line) => `${printable(oneLineKeepingSpaces(line)).slice(0, (this.#stream.columns || 80) - 1)}\n`);
    this.#stream.write(`${this.#drawn > 0 ? `\u001b[${this.#drawn}A\u001b[J` : ''}${fitted.join('')}`);
    this.#drawn = fitted.length;
  }

  clear(): void {
    if (this.#drawn > 0) this.#redraw([]);
  }

  say(line: string): void {
    this.clear();
    this.#stream.write(`${printable(line)}\n`);
  }

  step(label: string, fraction: number | null): void {
    const line = fraction ? `${label} ${Math.floor(fraction * 100)}%` : label;
    if (this.#stream.isTTY) return this.#redraw([line]);
    if (label === this.#label && Date.now() - this.#loggedAt < LINE_EVERY_MS) return;
    [this.#label, this.#loggedAt] = [label, Date.now()];
    this.say(line);
  }

  /** A terminal gets all the rows; a log gets only `news`. */
  board(rows: string[], news: string[]): void {
    if (this.#stream.isTTY) this.#redraw(rows);
    else for (const line of news) this.say(line);
  }
}

function oneLineKeepingSpaces(text: string): string {
  return text.replace(/[\n\t]/g, ' ');
}
