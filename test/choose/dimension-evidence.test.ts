import { readFileSync } from 'node:fs';
import { readCaseFile } from '@main/plan/cases/case-file';
import { libraryOf } from '@main/find/groundwork';
import { documentFromBytes, loadDocument } from '@main/read/load-document';
import { dimensionEvidence } from '@main/find/selection';
import { sum, upTo } from '@shared/collections';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { BANK_REPORT } from '../support/bank-report';
import { Laptop, ROOT, databaseOf } from '../support/app';

const SETS = parse(readFileSync('resources/dimension-sets.yaml', 'utf8'));
const read = (name: string, text: string) => documentFromBytes(name, Buffer.from(text), () => {});
const report = await read('report.md', BANK_REPORT);
const BANK = dimensionEvidence({ documents: [report], marks: [], firstNumber: 1, dimensions: SETS[0].dimensions });

function evidenceFor(look_for: string[] | undefined, documents = [report], more = {}) {
  const dimensions = [{ id: 'a', name: 'Funding', statement: 'Liquidity cover falls below 100%.', look_for }];
  return dimensionEvidence({ documents, marks: [], firstNumber: 1, dimensions, ...more })[0]!;
}

test('every ready-made dimension says what to look for', () => {
  for (const { id, look_for } of SETS.flatMap(({ dimensions }) => dimensions))
    expect(look_for.length, id).toBeGreaterThan(2);
});

test.each([
  ['capital-shortfall', ['15.3', '11.3%', '11,840', '77,385']],
  ['liquidity-coverage', ['160', '38,610', '24,130']],
  ['deposit-flight', ['131,905']],
  ['credit-losses', ['(263)', '148,730']],
  ['forced-asset-sale', ['19,875', '11,840']],
  ['interest-income-squeeze', ['3,412', 'Parallel shock up']],
])('in other words than the list’s, %s finds the whole firm’s current figures first', (id, facts) => {
  const { facts: found, passages } = BANK.find((each) => each.id === id)!;
  const best = found.map((fact) => fact.best?.piece.text).join('\n');
  for (const fact of facts) expect(best).toContain(fact);
  expect(sum(passages.map(({ text }) => text.length))).toBeLessThanOrEqual(6000);
  expect(passages.map(({ where }) => where).join()).not.toMatch(/Glossary|Forward-looking|Community/);
});

test('a table is cut to the rows that matter, under its headings, and a glossary’s entry is not the fact', () => {
  const { passages, missing } = evidenceFor(['total equity', 'net stable funding ratio', 'a" OR b NEAR(*', '???']);
  expect(passages[0]).toMatchObject({
    text: expect.stringMatching(/^Balance sheet\n€m \| Note \| 2025 \| 2024\nTotal equity \| +\| 14,220 \| 13,600$/),
    rows_left_out: 18,
  });
  expect(missing).toEqual(['net stable funding ratio', 'a" OR b NEAR(*', '???']);
});

test('a row keeps its footnote, but not the part that gives last year’s figure', () => {
  const rows = ['CET1 requirement(a) | 12.5%', ...upTo(5).map((n) => `Other ${n} | 1%`)];
  const text = ['Ratio | March 31, 2023', ...rows, '(a) With buffers. At December 31, 2022 it was 12.0%.'].join('\n');
  const excerpts = [{ text, form: 'table' as const, note_lines: 1, place: '', page: 1 }];
  expect(evidenceFor(['CET1 requirement'], [{ ...report, excerpts }]).passages[0]!.text).toBe(
    'Ratio | March 31, 2023\nCET1 requirement(a) | 12.5%\n(a) With buffers.',
  );
});

test('a dimension with no list is searched by its statement', () => {
  const { passages, missing } = evidenceFor(undefined);
  expect(passages[0]!.text).toContain('Liquidity coverage ratio (%) | 160');
  expect(missing).toEqual([]);
});

test('a near copy is dropped, unless it differs in a figure or a “not”', async () => {
  const clause = (middle: string, end: string) =>
    `The supplier ${middle} suspend the hosting service if the customer or anyone who owns it becomes the target of sanctions, and it keeps all fees already paid for the year ${end}.`;
  const copies = [clause('may', 'then'), clause('may', 'in any case'), clause('may not', 'then')];
  const documents = await Promise.all(copies.map((text, at) => read(`${at}.txt`, text)));
  expect(evidenceFor(['supplier may suspend'], documents).passages.map(({ text }) => text)).toEqual([
    copies[0],
    copies[2],
  ]);
});

test('the report of the as-of date comes before last year’s, and an excluded passage is not found', async () => {
  const documents = await Promise.all(
    [2024, 2025].map((year) => read(`${year}.md`, `At the end of ${year}, total equity was $${3000 - year} million.`)),
  );
  expect(evidenceFor(['equity'], documents, { asOf: '2025-12-31' }).facts[0]!.best!.where).toMatch(/^2025/);
  const marks = documents.map(({ info }) => ({ document: info.hash, index: 0, mark: { kind: 'exclude' } }));
  expect(evidenceFor(['equity'], documents, { marks }).missing).toEqual(['equity']);
});

test('a column’s heading can be the fact, and a form is not taken for a glossary', async () => {
  const list = ['Supplier,Notice period', ...upTo(3).map((n) => `Firm ${n},${30 + n} days`)].join('\n');
  const form =
    'Supplier: Nimbus\nCountry: Ireland\nService: hosting\nExit plan: none\nOwner: Operations\nAudit: overdue';
  const documents = [await read('list.csv', list), await read('form.txt', form)];
  expect(evidenceFor(['notice period', 'exit plan'], documents).missing).toEqual([]);
});

test.each(['sanctioned-owner', 'hidden-losses', 'core-migration'])(
  'the example %s gives its dimension the sentence that decides it',
  async (example) => {
    const folder = `resources/examples/${example}`;
    const { decisive } = parse(readFileSync(`${folder}/evaluation.yaml`, 'utf8'));
    const file = await readCaseFile({ db: databaseOf(new Laptop()), root: ROOT }, `${folder}/case.yaml`);
    const documents = await Promise.all(file.documents.map((each) => loadDocument(each, () => {})));
    const library = libraryOf({ case: file.case, documents, marks: [] });
    const chosen = dimensionEvidence({ ...library, dimensions: file.case.dimensions });
    expect(
      chosen
        .find(({ id }) => id === decisive.dimension)!
        .passages.map(({ text }) => text)
        .join(),
    ).toContain(decisive.sick);
    expect(library.profile!.map(({ where }) => where).join()).not.toContain('not found');
  },
);

test('a figure for "their" value is found by what its paragraph is about, ahead of a passing mention', async () => {
  const plan = await read('plan.md', 'Bonds held to maturity can be lent at their market value.');
  const notes = await read(
    'notes.md',
    'Note 9. Bonds held to maturity are government paper. None is in default. At year end their fair value was €812 million.',
  );
  const [{ best }] = evidenceFor(['fair value of securities held to maturity'], [plan, notes]).facts;
  expect(best.piece.text).toBe('At year end their fair value was €812 million.');
});

test.each([
  ['uninsured deposits', 'We watch our uninsured deposits closely.', false],
  ['uninsured deposits', 'Uninsured deposits were $4.1 billion at the year end.', true],
  ['liquidity coverage ratio', 'Large banks must keep a liquidity coverage ratio of 100%.', false],
  ['liquidity coverage ratio', 'Our liquidity coverage ratio was 131%, against a minimum of 100%.', true],
  ['rating downgrade', 'A rating downgrade could raise our costs.', false],
  ['rating downgrade', 'We suffered a rating downgrade in the spring.', true],
  ['terminate for convenience', 'The supplier may terminate for convenience at any time.', true],
])('“%s” in “%s” is found: %s', async (fact, sentence, isFound) => {
  expect(evidenceFor([fact], [await read('note.md', sentence)]).missing).toEqual(isFound ? [] : [fact]);
});
