import { paperOf } from '@main/publish/paper/content/paper';
import { positionsSheet, runSheets } from '@main/publish/paper/content/sheets';
import { paperHtml } from '@main/publish/paper/formats/html';
import { decodeRunFile } from '@main/publish/run-file/decode';
import { encodeRunFile } from '@main/publish/run-file/encode';
import { printableOf } from '@main/publish/signed-version';
import { readPapers } from '@main/store/signed-papers';
import { fieldsOf, valuesOf } from '@shared/review/fields';
import { currentOutcome } from '@shared/review/outcomes';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Desk } from '../support/desk';
import { addEntry, addNote, recordOf, viewOf } from '../support/records';
import { bundleOf, resealed } from '../support/run-files';
import { importRun } from '@main/publish/import-run';

const synthesis = {
  kind: 'synthesis',
  dimension: 'liquidity',
  crux: 'Whether the backstop opens.',
  low: null,
  high: null,
  watch_for: [],
};
const base = recordOf({ liquidity: { ME: 42, LS: 75, FC: 78 } }, { passes: { synthesis: [synthesis as never] } });
const ACTION = { text: 'Test the line.', owner: 'Treasury', due: '2027-03-31' };
const action = addNote(base, 'Analyst', { type: 'action', ...ACTION });
const CLASSIFICATION = { type: 'classification', id: '' };
const CRUX = { type: 'crux', id: 'liquidity' };

function pair(): [Desk, Desk] {
  return [new Desk('Analyst').holds(base, { made: true }), new Desk('Reviewer').holds(base)];
}

function changeAction(desk: Desk, change: object): void {
  const { text, owner, due, closed } = desk.view.actions[0]!;
  desk.does('review.action', { action, text, owner, due, closed: Boolean(closed), ...change });
}

test('another laptop’s outcome stands beside yours and counts for nothing, until someone chooses', () => {
  const [analyst, reviewer] = pair();
  analyst.does('outcomes.record', { dimension: 'liquidity', result: 'no' });
  reviewer.imports(analyst);
  reviewer.does('outcomes.record', { dimension: 'liquidity', result: 'yes' });

  const change = { from: 'No, it did not', to: 'Yes, it happened', by: ['Reviewer'], conflict: true };
  expect(analyst.imports(reviewer, { dryRun: true }).changes).toMatchObject([change]);
  expect(currentOutcome(analyst.view.map[0]!.outcomes)?.result).toBe('no');
  expect(analyst.imports(reviewer).changes).toMatchObject([change]);
  expect(currentOutcome(analyst.view.map[0]!.outcomes)).toBeUndefined();
  expect(analyst.view.caveats[0]).toMatch(/“No, it did not” \(Analyst\) and “Yes, it happened” \(Reviewer\)/);

  const [{ field, edits }] = analyst.view.conflicts;
  analyst.does('review.choose', { field, edit: edits[0]!.id });
  reviewer.imports(analyst);
  for (const { view } of [analyst, reviewer]) {
    expect(view.conflicts).toEqual([]);
    expect(currentOutcome(view.map[0]!.outcomes)?.result).toBe('no');
  }
});

test('a reviewer cannot lower a classification, and of two set apart the stricter counts', () => {
  const [analyst, reviewer] = pair();
  reviewer.does('review.paperText', { subject: CLASSIFICATION, text: 'Strictly confidential' });
  analyst.does('review.paperText', { subject: CLASSIFICATION, text: 'Secret' });
  analyst.imports(reviewer);
  reviewer.imports(analyst);
  expect([analyst.view.classification, reviewer.view.classification]).toEqual(['Secret', 'Secret']);
  expect(() => reviewer.does('review.paperText', { subject: CLASSIFICATION, text: 'Public' })).toThrow(
    /arrived as “Secret”/,
  );
  expect(() => reviewer.does('review.paperText', { subject: CLASSIFICATION, text: 'Not secret' })).toThrow(
    /arrived as/,
  );
  const [{ field, edits }] = reviewer.view.conflicts;
  const lower = edits.find(({ value }) => value === 'Strictly confidential')!.id;
  expect(() => reviewer.does('review.choose', { field, edit: lower })).toThrow(/arrived as “Secret”/);
  analyst.does('review.choose', { field, edit: lower });
  expect(analyst.view.classification).toBe('Strictly confidential');
});

test('a file from an earlier release cannot lower it either', () => {
  const [analyst] = pair();
  analyst.does('review.paperText', { subject: CLASSIFICATION, text: 'Secret' });
  const record = analyst.record;
  addEntry(record, {
    kind: 'paper_text',
    author: 'Reviewer',
    revision: null,
    subject: CLASSIFICATION as never,
    text: 'Public',
  });
  expect(viewOf(record).classification).toBe('Secret');
});

test('only its author withdraws a note', () => {
  const [analyst, reviewer] = pair();
  const note = analyst.does('review.note', { content: { type: 'recommendation', text: 'Raise the buffer.' } });
  reviewer.imports(analyst);
  expect(() => reviewer.does('review.amend', { note, text: null })).toThrow(/Only Analyst/);
  expect(() => reviewer.does('review.amend', { note, text: null, author: 'Analyst' })).toThrow(/Only Analyst/);
  const old = reviewer.record;
  addEntry(old, { kind: 'amendment', author: 'Reviewer', revision: null, note, replaces: [], text: null });
  expect(() => importRun(analyst.db, bundleOf(old))).toThrow(
    /from “Raise the buffer.” to “Withdrawn”, by Reviewer.*--yes/,
  );
  analyst.does('review.amend', { note, text: null });
  expect(analyst.view.conclusions.find(({ id }) => id === note)!.withdrawn).toBe(true);
});

test('an action merges field by field, and each field is credited to whoever set it', () => {
  const [analyst, reviewer] = pair();
  changeAction(analyst, { closed: true });
  changeAction(reviewer, { due: '2027-06-30' });
  expect(analyst.imports(reviewer).changes).toMatchObject([
    { from: '2027-03-31', to: '2027-06-30', by: ['Reviewer'], conflict: false },
  ]);
  expect(analyst.view.actions).toMatchObject([{ due: '2027-06-30', closed: { author: 'Analyst' } }]);

  const earlier = structuredClone(base);
  const whole = { kind: 'action_update', revision: null, action, owner: 'Treasury', closed: true } as const;
  addEntry(earlier, { ...whole, author: 'First', due: ACTION.due });
  addEntry(earlier, { ...whole, author: 'Second', due: '2027-06-30' });
  expect(viewOf(earlier).actions).toMatchObject([{ due: '2027-06-30', closed: { author: 'First' } }]);
});

test('two rewordings of a crux are both on the paper, as a conflict', () => {
  const [analyst, reviewer] = pair();
  analyst.does('review.paperText', { subject: CRUX, text: 'Timing decides.' });
  reviewer.does('review.paperText', { subject: CRUX, text: 'Collateral decides.' });
  analyst.imports(reviewer);
  expect(paperHtml(paperOf(analyst.view))).toContain(
    'In conflict. Analyst: “Timing decides.” Reviewer: “Collateral decides.”',
  );
});

test('a signed version keeps its number and its paper, whatever arrives later', async () => {
  const [analyst, reviewer] = pair();
  reviewer.does('review.signOff', {});
  analyst.does('review.note', { content: { type: 'recommendation', text: 'Raise the buffer.' } });
  analyst.does('review.signOff', {});
  const paperAt = (desk: Desk, more = {}) => printableOf(desk.app, desk.run, { signed: 1, ...more });
  const before = paperHtml(paperAt(analyst).signed!);
  expect(before).toBe(paperHtml(paperOf(analyst.view)));
  expect(before).toMatch(/signed off by Analyst.*Raise the buffer/s);

  analyst.imports(reviewer, { contents: 'shown' });
  analyst.does('review.note', { content: { type: 'dissent', text: 'Too late.' } });
  expect(paperHtml(paperAt(analyst).signed!)).toBe(before);
  expect(analyst.view.signed_versions.map(({ number }) => number)).toEqual([1, 1]);
  expect(analyst.view.version.number).toBe(2);
  const theirs = paperAt(analyst, { signedBy: 'Reviewer' });
  expect(theirs.signed).toBeUndefined();
  expect(theirs.run.caveats[0]).toMatch(/drawn again/);
  reviewer.imports(analyst);
  expect(paperHtml(paperAt(reviewer, { signedBy: 'Analyst' }).signed!)).toBe(before);

  const bytes = await encodeRunFile({
    bundle: { ...bundleOf(analyst.record), papers: readPapers(analyst.db, analyst.run) },
  });
  expect(decodeRunFile(bytes).papers).toHaveLength(1);
  const forged = (from: string, to: string) => () =>
    decodeRunFile(resealed(JSON.parse(Buffer.from(bytes).toString().replace(from, to))));
  expect(forged('BOARD PAPER', 'OTHER PAPER')).toThrow(/not the one that was signed/);
  expect(forged('"tag": "g"', '"tag": "script"')).toThrow(/papers/);

  const { run } = paperAt(analyst);
  for (const sheet of [positionsSheet(run), runSheets(run)[2]!])
    expect(sheet.rows.flat()).toEqual(
      expect.arrayContaining(['Confidential', expect.stringMatching(/^Version 1, signed off by Analyst/)]),
    );
});

const EDITS: ((desk: Desk, n: number) => unknown)[] = [
  (desk, n) => desk.does('outcomes.record', { dimension: 'liquidity', result: ['yes', 'no', 'void'][n % 3] }),
  (desk, n) => desk.does('review.settle', { dimension: 'liquidity', settled: n % 2 === 0 }),
  (desk, n) => desk.does('review.paperText', { subject: CRUX, text: `${desk.author} ${n}` }),
  (desk, n) => changeAction(desk, { owner: `${desk.author} ${n}` }),
  (desk, n) => changeAction(desk, { closed: n % 2 === 0 }),
  (desk, n) =>
    desk.view.conflicts
      .slice(0, 1)
      .map(({ field, edits }) => desk.does('review.choose', { field, edit: edits[n % edits.length]!.id })),
];

test('edits and imports in any order on three laptops converge, lose nothing, and keep their authors', async () => {
  const desks = ['A', 'B', 'C'].map((name) => new Desk(name));
  const step = fc.record({ at: fc.nat(2), act: fc.nat(EDITS.length + 1), n: fc.nat(5) });
  await fc.assert(
    fc.property(fc.array(step, { minLength: 4, maxLength: 14 }), (steps) => {
      for (const desk of desks) desk.holds(base);
      /** For each edit, who made it and which edits their laptop had. */
      const made = new Map<string, { author: string; seen: Set<string> }>();
      for (const { at, act, n } of steps) {
        const desk = desks[at]!;
        const seen = new Set(desk.record.entries.map(({ id }) => id));
        if (act >= EDITS.length) desk.imports(desks[n % 3]!, { yes: true });
        else EDITS[act]!(desk, n);
        for (const { id } of desk.record.entries)
          if (!seen.has(id) && !made.has(id)) made.set(id, { author: desk.author, seen });
      }
      for (const [to, from] of [
        [0, 1],
        [0, 2],
        [1, 0],
        [2, 0],
      ])
        desks[to!]!.imports(desks[from!]!, { yes: true });

      const [first, ...others] = desks.map(({ view }) => ({
        ...view,
        origin: null,
        caveats: null,
        caveat_details: null,
      }));
      for (const other of others) expect(other).toEqual(first);
      const { record } = desks[0]!;
      expect(record.entries).toHaveLength(base.entries.length + made.size);
      for (const field of fieldsOf(record).values()) {
        const shown = valuesOf(field);
        for (const { id, author } of shown)
          expect(author).toMatch(new RegExp(`^(${made.get(id)!.author}|. \\(chosen by ${made.get(id)!.author}\\))$`));
        for (const { author, value } of shown.filter((edit) => /^[ABC] \d$/.test(edit.value)))
          expect(author[0]).toBe(value[0]);
        const unseen = field.edits.filter(({ id }) => !field.edits.some((later) => made.get(later.id)!.seen.has(id)));
        expect(shown.map(({ value }) => value)).toEqual(expect.arrayContaining(unseen.map(({ value }) => value)));
        expect(first!.conflicts.some((conflict) => conflict.field === field.id)).toBe(shown.length > 1);
      }
    }),
    { seed: 26, numRuns: 40 },
  );
});
