// The same random table, drawn in four formats, must read back as the same cells under the same headings.
import { escapeUTF8 } from 'entities/escape';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { upTo } from '@shared/collections';
import { CELL_BAR, tableParts } from '@shared/table-text';
import { makeDocx, makeXlsx, read } from '../../support/documents';
import { drawnPdf, line, text } from '../../support/drawing';

const TITLE = ['Results by book', 'In EUR thousands'];
const GROUPS = ['2024', '2023', 'Plan 2025'];
const LEAVES = ['Gross', 'Cover', 'Net', 'Lent', 'Lost', 'Fees', 'Tax', 'Staff', 'Sites'];
const NAMES = ['Alder', 'Birch homes', 'Cedar and Dale', 'Elm'];

const amount = fc
  .tuple(fc.oneof(fc.nat(99), fc.nat(999_999)), fc.constantFrom('#', '#', '(#)', '-#', '#.5%', '$#'))
  .map(([value, form]) => form.replace('#', () => value.toLocaleString('en')));

const tables = fc
  .record({
    sizes: fc.array(fc.integer({ min: 2, max: 3 }), { minLength: 1, maxLength: 3 }),
    isStacked: fc.boolean(),
    repeats: fc.boolean(),
  })
  .chain(({ sizes, isStacked, repeats }) => {
    const isRepeating = repeats && isStacked && sizes.length > 1;
    const starts = sizes.map((_, group) => sizes.slice(0, group).reduce((a, b) => a + b, 0));
    const leaves = sizes.flatMap((size, group) =>
      upTo(size).map((at) => LEAVES[isRepeating ? at : starts[group]! + at]!),
    );
    const cells = fc
      .array(fc.oneof({ weight: 3, arbitrary: amount }, fc.constant('')), {
        minLength: leaves.length,
        maxLength: leaves.length,
      })
      .filter((row) => row.some(Boolean));
    return fc.record({
      groups: fc.constant(isStacked ? sizes.map((size, at) => ({ name: GROUPS[at]!, start: starts[at]!, size })) : []),
      leaves: fc.constant(leaves),
      rows: fc
        .array(cells, { minLength: 3, maxLength: 45, size: 'max' })
        .map((all) => all.map((row, at) => [`${NAMES[at % 4]} no${at}`, ...row])),
      firstPage: fc.integer({ min: 2, max: 40 }),
      repeatsHeadings: fc.boolean(),
      ruling: fc.constantFrom('none', 'under groups', 'grid'),
      align: fc.constantFrom('left' as const, 'centre' as const, 'right' as const),
      order: fc.array(fc.nat(), { minLength: 97, maxLength: 97 }),
    });
  });
type Table = typeof tables extends fc.Arbitrary<infer Value> ? Value : never;

/** Rows of cells, each with the number of columns that it takes. */
function headerCells({ groups, leaves }: Table): [string, number][][] {
  const upper = groups.map(({ name, size }): [string, number] => [name, size]);
  return [
    ...(upper.length > 0 ? [[['', 1] as [string, number], ...upper]] : []),
    ['Book', ...leaves].map((it) => [it, 1]),
  ];
}

function pagesOf(table: Table): [string, number][][][] {
  const rows = table.rows.map((row) => row.map((it): [string, number] => [it, 1]));
  const [first, rest] = [rows.slice(0, table.firstPage), rows.slice(table.firstPage)];
  return [
    [...headerCells(table), ...first],
    ...(rest.length > 0 ? [[...(table.repeatsHeadings ? headerCells(table) : []), ...rest]] : []),
  ];
}

function asPdf(table: Table): Promise<Uint8Array> {
  const edge = (column: number): number => (column === 0 ? 20 : 130 + 50 * (column - 1));
  const pages = pagesOf(table).map((rows, page) => {
    const top = page === 0 ? 790 - 15 * rows.length : 100;
    const marks = page === 0 ? TITLE.map((it, at) => text(it, 22, top - 34 + 14 * at)) : [];
    rows.forEach((cells, down) => {
      const y = top + 15 * down;
      let column = 0;
      for (const [words, span] of cells) {
        const [left, right] = [edge(column), edge(column + span)];
        const align = column === 0 ? 'left' : span > 1 ? 'centre' : table.align;
        if (words)
          marks.push(
            text(words, { left: left + 3, centre: (left + right) / 2, right: right - 3 }[align], y, { size: 8, align }),
          );
        if (table.ruling === 'grid') marks.push(line(left, y + 4, right, y + 4), line(right, y - 11, right, y + 4));
        else if (table.ruling === 'under groups' && span > 1) marks.push(line(left + 3, y + 4, right - 3, y + 4));
        column += span;
      }
    });
    return marks
      .map((mark, at) => ({ mark, key: table.order[at % 97]! }))
      .sort((a, b) => a.key - b.key)
      .map(({ mark }) => mark);
  });
  return drawnPdf(pages);
}

/** A workbook with no lines has no merges either: a group's label stands over one of its columns. */
function asXlsx(table: Table): Uint8Array {
  const letter = (column: number): string => String.fromCharCode(66 + column);
  const isMerged = table.ruling !== 'none' || table.align === 'centre' || table.groups.length === 1;
  const upper = table.groups.flatMap(({ name, size }) =>
    upTo(size).map((at) => (at === (isMerged || table.align === 'left' ? 0 : size - 1) ? name : null)),
  );
  const rows = [
    ...TITLE.map((it) => [it]),
    [],
    ...(upper.length > 0 ? [[null, ...upper]] : []),
    ['Book', ...table.leaves],
    ...table.rows,
  ];
  const merges = isMerged
    ? table.groups.map(({ start, size }) => `${letter(start)}4:${letter(start + size - 1)}4`)
    : [];
  return makeXlsx([{ name: 'S', rows: rows.map((row) => row.map((it) => it || null)), merges }]);
}

function asDocx(table: Table): Uint8Array {
  const paragraph = (words: string): string => `<w:p><w:r><w:t>${escapeUTF8(words)}</w:t></w:r></w:p>`;
  const cell = ([words, span]: [string, number]): string =>
    `<w:tc><w:tcPr><w:gridSpan w:val="${span}"/></w:tcPr>${paragraph(words)}</w:tc>`;
  const parts = pagesOf(table).map(
    (rows) => `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map(cell).join('')}</w:tr>`).join('')}</w:tbl>`,
  );
  return makeDocx(TITLE.map(paragraph).join('') + parts.join('<w:p><w:r><w:br w:type="page"/></w:r></w:p>'));
}

function asHtml(table: Table): string {
  const cell = ([words, span]: [string, number]): string => `<td colspan="${span}">${escapeUTF8(words)}</td>`;
  const parts = pagesOf(table).map(
    (rows) => `<table>${rows.map((cells) => `<tr>${cells.map(cell).join('')}</tr>`).join('')}</table>`,
  );
  return TITLE.map((it) => `<p>${it}</p>`).join('') + parts.join('<p>7</p><hr>');
}

test.each([
  ['pdf', asPdf],
  ['xlsx', asXlsx],
  ['docx', asDocx],
  ['html', asHtml],
])('random tables read back from %s', async (ending, write) => {
  const property = fc.asyncProperty(tables, async (table) => {
    const { excerpts, warnings } = await read(`table.${ending}`, await write(table));
    const groupOf = (column: number): string => table.groups.findLast(({ start }) => start <= column)?.name ?? '';
    const headings = ['Book', ...table.leaves.map((leaf, column) => `${groupOf(column)} ${leaf}`.trim())];
    const parts = excerpts.filter(({ form }) => form !== 'margin').map(tableParts);
    expect(parts.map((part) => part.headings)).toEqual(parts.map(() => [...TITLE, headings.join(CELL_BAR)]));
    expect(parts.flatMap((part) => part.rows.map((row) => row.line.split(CELL_BAR)))).toEqual(table.rows);
    expect(warnings).toEqual([]);
  });
  await fc.assert(property, { seed: 13, numRuns: Number(process.env.RUNS ?? 80), endOnFailure: true });
});
