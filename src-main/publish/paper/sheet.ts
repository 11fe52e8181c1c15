// A table for a spreadsheet.

export type Value = string | number | null | { formula: string };

export interface Sheet {
  name: string;
  /** Widths are in characters. */
  columns: { title: string; width: number }[];
  rows: Value[][];
}

export type Column<Item> = [title: string, width: number, read: (item: Item) => Value | undefined];

export function sheetOf<Item>(name: string, items: Item[], columns: Column<Item>[]): Sheet {
  return {
    name,
    columns: columns.map(([title, width]) => ({ title, width })),
    rows: items.map((item) => columns.map(([, , read]) => read(item) ?? null)),
  };
}
