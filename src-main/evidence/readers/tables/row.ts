/** A row of a table. Cells are sparse, since a sheet may use a far corner and little else. */
export interface Row {
  number: number;
  /** The filled cells, by column from 0. */
  cells: Map<number, string>;
  /** For a cell merged across columns, its last column by its first. */
  spans?: Map<number, number>;
}

/** A cell on one line, and without the bar that stands between cells. */
export function cellText(text: string): string {
  return text.replace(/\s+/g, ' ').replaceAll('|', '¦').trim();
}

export function toRow(number: number, texts: readonly string[]): Row {
  const cells = new Map<number, string>();
  texts.forEach((text, column) => {
    const cell = cellText(text);
    if (cell) cells.set(column, cell);
  });
  return { number, cells };
}

export function inColumnOrder(cells: ReadonlyMap<number, string>): [number, string][] {
  return [...cells].sort(([a], [b]) => a - b);
}

/** An amount, as opposed to a label. Years and dates head columns, so they are labels. */
export function isFigure(text: string): boolean {
  if (/^(?:(?:19|20)\d\d|\d\d?\.\d\d?\.\d{4})$/.test(text)) return false;
  return /^[-−+(\p{Sc} ]*\d[\d.,' ]*(?:e[-+]?\d+)?[%)\p{Sc} -]*(?:k|m|bn|bps?|x)?$/iu.test(text);
}

/** A label merged down several rows belongs to each of them. An amount or a long text is given once. */
export function repeatsDownwards(text: string): boolean {
  return text.length <= 120 && !isFigure(text);
}
