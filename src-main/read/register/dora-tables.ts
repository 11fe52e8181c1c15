// Finds the supervisors' tables in grids of cells, and the layout that they follow.
import { Refusal } from '@shared/errors';
import { DORA_TABLES, doraLayout } from '@shared/register/dora';
import type { SourceTable, Version } from '@shared/register/source';
import type { Grid, Rows } from './cells';

export const VERSIONS_READ =
  'Only the 2024 layout and versions 4.0 and 4.2 are read, because columns move between versions.';

const TABLE = /(?<![a-z])(?:b|rt)[_. -]?(\d\d)[_. -]?(\d\d)(?!\d)/i;
const COLUMN = /^(?:(?:b|rt)[_. -]?\d\d[_.]\d\d[_., ]*)?c?(0[0-4]\d0)$/i;
const TYPE = /^(alphanumerical|pattern|closed set of options|natural number|monetary)$/i;
const LABEL = /reference number|function identifier|identification code/i;
const HEADING_ROWS = 20;

/** The table that a sheet, a file or a column's code is named after, if it is one that the model uses. */
export function tableNamed(text: string): string | undefined {
  const [, group, number] = TABLE.exec(text) ?? [];
  return DORA_TABLES.find((table) => table === `b_${group}.${number}`);
}

export interface FoundTable extends SourceTable {
  /** The columns' titles, where the file gives them. */
  labels: string[];
}

function codesOf({ cells }: Rows[number]): string[] {
  return cells.map((cell) => COLUMN.exec(cell)?.[1] ?? '');
}

/** The table under a row of column codes, less the rows of labels and types that the template puts there. */
export function findTable({ name, rows }: Grid): FoundTable | undefined {
  const at = rows.slice(0, HEADING_ROWS).findIndex((row) => codesOf(row).filter(Boolean).length >= 2);
  const header = rows[at];
  const table =
    header &&
    (header.cells
      .filter((cell) => COLUMN.test(cell))
      .map(tableNamed)
      .find(Boolean) ??
      tableNamed(name));
  if (!header || !table) return undefined;
  const has = (pattern: RegExp, index: number): boolean =>
    rows[index]?.cells.some((cell) => pattern.test(cell)) ?? false;
  const hasLabels = has(LABEL, at + 1) || has(TYPE, at + 2);
  const afterLabels = at + (hasLabels ? 2 : 1);
  const headings = codesOf(header);
  return {
    name: table,
    headings,
    labels: (hasLabels && rows[at + 1]?.cells) || [],
    rows: rows
      .slice(afterLabels + Number(has(TYPE, afterLabels)))
      .filter(({ cells }) => cells.some((cell, column) => cell && headings[column])),
  };
}

/** A workbook names no version, so the providers' table must show it: nine columns in 2024, and twelve in 4.0. */
export function layoutShown(tables: FoundTable[]): Version {
  const providers = tables.find(({ name }) => name === doraLayout('4.0').providers.table);
  if (!providers) throw new Refusal('It has no table b_05.01 of providers, so its layout cannot be told.');
  const { headings, labels } = providers;
  const last = headings.toSorted().at(-1);
  const version = last === '0090' ? '2024' : last === '0120' ? '4.0' : undefined;
  const nameAt = headings[labels.findIndex((label) => /\bname\b/i.test(label))];
  if (version && (!nameAt || nameAt === doraLayout(version).providers.columns.name)) return version;
  const seen = `its table b_05.01 ends at column ${last}${nameAt ? ` and has the name in column ${nameAt}` : ''}`;
  throw new Refusal(`It is a DORA register in an unknown layout: ${seen}. ${VERSIONS_READ}`);
}
