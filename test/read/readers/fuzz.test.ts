// Each reader gives passages or a clear refusal, whatever it is fed.
import * as fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { excerptSchema } from '@shared/document';
import { Refusal } from '@shared/errors';
import { makeDocx, makeXlsx, read, textsOf } from '../../support/documents';
import { box, drawnPdf, line, row, text } from '../../support/drawing';
import { makeEml, makeMsg, makePptx, makeXls, shapeXml } from '../../support/formats';

const RUNS = { seed: 5, numRuns: Number(process.env.RUNS ?? 150), endOnFailure: true };
const CELLS = [
  '',
  '',
  'Loans',
  'TOTAL',
  'of which:',
  '2024',
  '1,200',
  '(3)',
  '4%',
  '$',
  ')',
  '—',
  'EUR m',
  '(a) Note.',
  '1 m',
  '•',
  'and so on',
];
const TRAPS = [
  '\0',
  '\r\n',
  '"',
  '<',
  '</',
  '<td colspan="99999999" rowspan="0">',
  '<table>',
  '--b\r\n',
  '=?x?B?=?=',
  '__proto__',
  '9'.repeat(9),
  '-1',
  '\xff\xff\xff\x7f',
];

const grids = fc.array(fc.array(fc.constantFrom(...CELLS), { maxLength: 7 }), {
  minLength: 1,
  maxLength: 14,
  size: 'max',
});

function damaged(original: Uint8Array | string): fc.Arbitrary<Buffer> {
  const bytes = Buffer.from(original).toString('latin1');
  const edit = fc.tuple(
    fc.nat(bytes.length),
    fc.oneof(fc.constantFrom(...TRAPS), fc.string({ unit: 'binary-ascii', maxLength: 3 })),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) => edits.reduce((was, [at, added]) => was.slice(0, at) + added + was.slice(at + added.length), bytes))
    .map((each) => Buffer.from(each, 'latin1'));
}

/** A sound archive with a damaged part, which gets past the checksums. */
function damagedInside(zip: Uint8Array): fc.Arbitrary<Uint8Array> {
  const parts = unzipSync(zip);
  return fc
    .constantFrom(...Object.keys(parts))
    .chain((name) => damaged(parts[name]!).map((part) => zipSync({ ...parts, [name]: part })));
}

async function survives(name: string, files: fc.Arbitrary<Uint8Array | string | Promise<Uint8Array>>): Promise<void> {
  let readWhole = 0;
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const outcome = await read(name, await file).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message).toMatch(/\w+ \w+/);
      });
      if (outcome && z.array(excerptSchema).parse(outcome.excerpts)) readWhole += 1;
    }),
    RUNS,
  );
  expect(readWhole).toBeGreaterThan(RUNS.numRuns / 20);
}

const HTML =
  '<html><style>p{color:red}</style><h1>Loans</h1><table><tr><th>Book<th colspan="2">2024<tr><td rowspan="2">Cards<td>$<td>12<sup>1</sup></table><p>(1) Net.';
const FILES = { 'a.csv': 'Year,Fee\nFirst,40' };

test.each<[string, fc.Arbitrary<Uint8Array>]>([
  ['a.html', damaged(HTML)],
  ['a.eml', damaged(makeEml(HTML, FILES))],
  ['a.msg', damaged(makeMsg(HTML, FILES))],
  [
    'a.xls',
    damaged(
      makeXls([
        ['Book', 2024],
        ['Cards', 12],
      ]),
    ),
  ],
  [
    'a.pptx',
    damagedInside(makePptx([{ shapes: shapeXml('Limits', { role: 'title' }) + shapeXml('Ample.'), notes: 'Net.' }])),
  ],
  ['a.docx', damagedInside(makeDocx('<w:p><w:r><w:t>Funding is stable, and it has been for years.</w:t></w:r></w:p>'))],
])('a damaged %s', (name, files) => survives(name, files));

test('cells in any arrangement, in a workbook', () =>
  survives(
    'a.xlsx',
    grids.map((rows) => makeXlsx([{ name: 'S', rows, merges: ['B1:C1', 'A2:A3'] }])),
  ));

test('cells, lines and boxes in any arrangement, on pages', () => {
  const place = fc.integer({ min: -20, max: 620 });
  const strays = fc.array(
    fc.oneof(
      fc
        .tuple(fc.constantFrom(...CELLS), place, place, fc.nat(14))
        .map(([words, x, y, size]) => text(words, x, y, { size })),
      fc.tuple(place, place, place).map(([x, y, to]) => line(x, y, to, y)),
      fc.tuple(place, place, place).map(([x, y, to]) => line(x, y, x, to)),
      fc.tuple(place, place).map(([x, y]) => box(x, y, 50, 20, '0.5 g')),
    ),
  );
  const page = fc
    .tuple(grids, strays, fc.integer({ min: 15, max: 70 }))
    .map(([rows, more, step]) => [
      ...rows.flatMap((cells, at) => row(cells, 100 + 12 * at, { first: 150, step })),
      ...more,
    ]);
  return survives(
    'a.pdf',
    fc.array(page, { minLength: 1, maxLength: 2 }).map((pages) => drawnPdf(pages)),
  );
});

test.each([
  ['a.xlsx', (rows: string[][]) => makeXlsx([{ name: 'S', rows }])],
  ['a.html', (rows: string[][]) => `<table>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`],
  [
    'a.pdf',
    (rows: string[][]) => drawnPdf([rows.flatMap((cells, at) => row(cells, 100 + 14 * at, { first: 170, step: 60 }))]),
  ],
])('no figure or label is lost from %s, whatever is taken for what', async (name, write) => {
  const property = fc.asyncProperty(grids, async (cells) => {
    const rows = cells.map((each, down) =>
      each.map((cell, across) =>
        cell.replace(/(?<=^1,)200|Loans/, (it) =>
          it === 'Loans' ? `Loans${down}x${across}x` : `${100 + down * 7 + across}`,
        ),
      ),
    );
    const wanted = rows.flat().filter((cell) => /^(?:Loans|1,)/.test(cell));
    fc.pre(wanted.length > 0);
    const all = textsOf(await read(name, await write(rows))).join('\n');
    expect(
      wanted.filter((cell) => !all.includes(cell)),
      JSON.stringify(rows),
    ).toEqual([]);
  });
  await fc.assert(property, RUNS);
});
