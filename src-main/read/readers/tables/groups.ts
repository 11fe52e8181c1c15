// Labels that are given once and hold for several columns or rows.
import { chunks, unique } from '@shared/collections';
import { unwrapped } from '../wording';
import { inColumnOrder, lastColumnOf, type Row, textOver } from './row';
import { isFigure, isSentence, isValue, namesPeriod, namesUnit } from './words';

const ACROSS_GROUPS = /total|change|varia|diff|growth|\bvs\b|\ball\b|note|comment|remark|[%Δ±]|\d{4}/i;

/** A column's heading. Several header rows read downwards: "2024 Q1". */
export function headingOf(header: readonly Row[], column: number): string {
  const parts = header.map((row) => textOver(row, column)).filter(Boolean);
  return unwrapped(parts.filter((part, index) => part !== parts[index - 1]));
}

/** Columns in runs whose headings start over: H1, H2, H1, H2. A "Note" before them or a "Total" after is in none. */
function repeatingRuns(columns: readonly number[], heading: (column: number) => string): number[][] {
  const bare = (column: number): string => heading(column).replace(/\(\w\)|[^\p{L}\p{Nd}%]/gu, '');
  const names = columns.map(bare);
  const repeats = (name: string): boolean => name !== '' && names.indexOf(name) !== names.lastIndexOf(name);
  const first = names.findIndex(repeats);
  if (first < 0) return [];
  const runs: number[][] = [];
  for (const column of columns.slice(first)) {
    const run = runs.at(-1);
    if (run?.every((other) => bare(other) !== bare(column))) run.push(column);
    else runs.push([column]);
  }
  const last = runs.at(-1) ?? [];
  const longest = Math.max(...runs.slice(0, -1).map((run) => run.length));
  // One more column may be the last group's own. Several more are beyond it.
  if (last.length > longest + 1 || ACROSS_GROUPS.test(heading(last[longest] ?? -1))) last.splice(longest);
  return runs;
}

function runsBetweenEmptyColumns(columns: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const column of columns) {
    if (runs.at(-1)?.at(-1) === column - 1) runs.at(-1)?.push(column);
    else runs.push([column]);
  }
  return runs;
}

/** The row with each label across the run of columns that it stands in, if each has a run to itself. */
export function acrossRuns(row: Row, columns: readonly number[], runs: readonly number[][]): Row | undefined {
  const spread: Row = { number: row.number, cells: new Map(), spans: new Map() };
  let spreads = 0;
  for (const [column, text] of row.cells) {
    const end = lastColumnOf(row, column);
    const own = runs.filter((run) => (run[0] ?? 0) <= end && column <= (run.at(-1) ?? 0));
    const [first = column, last = end] = [own[0]?.[0], own[0]?.at(-1)];
    if (own.length > 1 || spread.cells.has(first)) return undefined;
    spread.cells.set(first, text);
    if (last > first) spread.spans?.set(first, last);
    if (own.length > 0 && last > first && columns.includes(last)) spreads += 1;
  }
  return spreads > 1 ? spread : undefined;
}

/** The row with its labels across the groups that the headings below it form by repeating, if they form any. */
export function acrossRepeats(row: Row, lower: readonly Row[], columns: readonly number[]): Row | undefined {
  const runs = repeatingRuns(columns, (column) => headingOf(lower, column));
  // A last column that has a label of its own is in no group.
  const shorter = runs.map((run) => run.slice(0, runs[0]?.length));
  return acrossRuns(row, columns, runs) ?? acrossRuns(row, columns, shorter);
}

function movedAcross(row: Row, column: number, first: number, last: number): Row {
  const cells = new Map([...row.cells].map(([at, text]) => [at === column ? first : at, text]));
  return { ...row, cells, spans: new Map([...(row.spans ?? []), [first, last]]) };
}

/** The titles of tables that stand side by side, each across its own columns, if the row holds such titles. */
export function acrossBlocks(row: Row, header: readonly Row[]): Row | undefined {
  const columns = unique(header.flatMap(({ cells }) => [...cells.keys()])).sort((a, b) => a - b);
  const blocks = runsBetweenEmptyColumns(columns);
  const isTitled = blocks.length === row.cells.size && blocks.every(([first = -1]) => row.cells.has(first));
  return isTitled ? acrossRuns(row, columns, blocks) : undefined;
}

/**
 * A CSV file keeps no merges, and many sheets use none: a label stands over the first, the middle or the last column
 * of its group. `columns` are those that hold amounts.
 */
function acrossGroups(row: Row, lower: readonly Row[], columns: readonly number[]): Row {
  const named = columns.filter((column) => headingOf(lower, column) !== '');
  const labels = inColumnOrder(row.cells).filter(([column]) => column >= (named[0] ?? Infinity));
  if (labels.length === 0 || labels.length >= named.length) return row;
  if (labels.some(([column]) => lastColumnOf(row, column) > column)) return row;
  const starts = labels.map(([column]) => column);
  const [only, text] = labels[0] ?? [0, ''];
  if (labels.length === 1) {
    const [first = only, last = only] = [named[0], named.at(-1)];
    const isOverAll = only === first || (only < last && (namesPeriod(text) || namesUnit(text)));
    // "Net" over "income" is one heading on two lines, and "Restated" is said of one year.
    const isOwn = /^\(?(?:restated|(?:un)?audited)/i.test(text) || /^\p{Ll}{3}/u.test(headingOf(lower, only));
    if (isOwn) return row;
    if (!isOverAll) {
      // Over one column of a group, it is said of that group at least.
      const [start, end] = [...(lower[0]?.spans ?? [])].find(([from, to]) => from <= only && only <= to) ?? [];
      return start === undefined || end === undefined ? row : movedAcross(row, only, start, end);
    }
    return movedAcross(row, only, first, last);
  }
  const rightwards = starts.map((start, at) => named.filter((it) => it >= start && it < (starts[at + 1] ?? Infinity)));
  const leftwards = starts.map((start, at) => named.filter((it) => it <= start && it > (starts[at - 1] ?? -1)));
  const size = named.length / labels.length;
  const byPosition =
    starts[0] === named[0]
      ? rightwards
      : starts.at(-1) === named.at(-1) && leftwards.every((run) => run.length > 1)
        ? leftwards
        : Number.isInteger(size)
          ? chunks(named, size)
          : rightwards;
  const isWrapped = starts.every((start) => /^\p{Ll}{3}/u.test(headingOf(lower, start)));
  return (
    acrossRepeats(row, lower, named) ??
    acrossRuns(row, named, runsBetweenEmptyColumns(named)) ??
    (isWrapped ? undefined : acrossRuns(row, named, byPosition)) ??
    row
  );
}

export function withGroupsSpread(header: readonly Row[], columns: readonly number[]): Row[] {
  return header.reduceRight<Row[]>((lower, row) => [acrossGroups(row, lower, columns), ...lower], []);
}

function continuesLabel(label: string, text: string): boolean {
  return text.startsWith('(') || label.lastIndexOf('(') > label.lastIndexOf(')');
}

/** Whether a column names groups of rows once each. One that merely lacks some values repeats others. */
function namesGroups(rows: readonly Row[], column: number, key: number): boolean {
  const texts = rows.filter((row) => row.cells.has(key)).map((row) => row.cells.get(column));
  const given = texts.filter((text) => text !== undefined);
  if (texts[0] === undefined || given.length > texts.length * 0.75) return false;
  if (given.some((text) => isFigure(text) || isSentence(text))) return false;
  return texts.every((text, index) => text === undefined || text !== texts[index - 1]);
}

/** Repeats in each row a label that is given once for its group, with the unit that may follow it in brackets. */
export function withLabelsFilled(body: readonly Row[]): Row[] {
  const full = body.filter((row) => row.cells.size > 1);
  const columns = unique(full.slice(0, 200).flatMap((row) => [...row.cells.keys()])).sort((a, b) => a - b);
  const key = columns.find((column) => full.filter((row) => row.cells.has(column)).length > full.length * 0.75);
  if (key === undefined || key === columns[0]) return [...body];
  if (full.filter((row) => isValue(row.cells.get(key) ?? '')).length > full.length / 2) return [...body];

  const rows = body.map((row) => ({ ...row, cells: new Map(row.cells) }));
  const outerStarts = new Set<Row>();
  for (const column of columns.filter((it) => it < key && namesGroups(full, it, key))) {
    let group: { label: string; rows: Row[] } | undefined;
    const groups: NonNullable<typeof group>[] = [];
    let wasGiven = false;
    for (const row of rows) {
      const text = row.cells.get(column);
      if (text !== undefined && group && wasGiven && continuesLabel(group.label, text)) {
        group.label += ` ${text}`;
        row.cells.delete(column);
      } else if (text !== undefined && row.cells.size > 1) {
        groups.push((group = { label: text, rows: [] }));
        outerStarts.add(row);
      } else if (outerStarts.has(row) || row.cells.size === 1) group = undefined;
      wasGiven = text !== undefined;
      // A total at the foot may be of every group.
      const isTotal = text === undefined && row === rows.at(-1) && /^(?:grand )?total/i.test(row.cells.get(key) ?? '');
      if (row.cells.size > 0 && !isTotal) group?.rows.push(row);
    }
    for (const { label, rows: members } of groups) for (const row of members) row.cells.set(column, label);
  }
  return rows.filter((row) => row.cells.size > 0);
}
