import { importRun } from '@main/publish/import-run';
import { redact } from '@main/publish/run-file/redact';
import { appendEntry } from '@main/store/entries';
import { deleteRun, readRecord, readView } from '@main/store/runs';
import type { RunRecord } from '@shared/run/entries';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Laptop, databaseOf } from '../support/app';
import { PASSAGES, addEntry, addNote, addReply, addRevision, assessTask, recordOf, viewOf } from '../support/records';
import { bundleOf } from '../support/run-files';

const base = recordOf({ liquidity: { ME: 42, LS: 75, FC: 78 } });
const note = addNote(base, 'Analyst', {
  type: 'comment',
  dimension: 'liquidity',
  text: `Remember: ${PASSAGES[2]!.text}`,
});

function amend(record: RunRecord, author: string, text: string | null): void {
  const { revision, annotations } = viewOf(record);
  addEntry(record, {
    kind: 'amendment',
    author,
    revision,
    note,
    replaces: annotations[0]!.versions.map(({ id }) => id),
    text,
  });
}

const ACTS: ((record: RunRecord, author: string) => unknown)[] = [
  (record, author) =>
    addNote(record, author, { type: 'estimate', dimension: 'liquidity', score: record.entries.length, text: 'Mine.' }),
  (record, author) => amend(record, author, `${author}’s wording`),
  (record, author) => amend(record, author, null),
  (record, author) =>
    addEntry(record, {
      kind: 'settlement',
      author,
      revision: viewOf(record).revision,
      dimension: 'liquidity',
      settled: record.entries.length % 2 === 0,
    }),
];

test('any order and any number of imports give the same run, and lose no event', async () => {
  const db = databaseOf(new Laptop());
  const merged = (files: RunRecord[]) => {
    deleteRun(db, base.inputs.id);
    for (const file of files) importRun(db, bundleOf(file), { yes: true });
    return readRecord(db, base.inputs.id);
  };
  const reviewer = fc.tuple(
    fc.array(fc.constantFrom(...ACTS), { maxLength: 4 }),
    fc.constantFrom('shown' as const, 'cited' as const),
  );
  await fc.assert(
    fc.property(
      fc.array(reviewer, { minLength: 2, maxLength: 4 }),
      fc.array(fc.nat(), { maxLength: 6 }),
      (reviewers, order) => {
        const files = reviewers.map(([acts, contents], index) => {
          const copy = structuredClone(base);
          for (const act of acts) act(copy, `Reviewer ${index}`);
          return redact(copy, contents);
        });
        const once = merged(files);
        expect(merged([...order.map((index) => files[index % files.length]!), ...files.toReversed()])).toEqual(once);
        expect(new Set(once.entries.map(({ id }) => id))).toEqual(
          new Set(files.flatMap(({ entries }) => entries.map(({ id }) => id))),
        );
      },
    ),
    { seed: 6, numRuns: 100 },
  );
});

test('two people’s conflicting edits both stand, and a file that conflicts adds nothing', () => {
  const db = databaseOf(new Laptop());
  for (const author of ['Treasury', 'Compliance']) {
    const copy = structuredClone(base);
    amend(copy, author, `${author}’s wording`);
    importRun(db, bundleOf(copy));
  }
  const before = readView(db, base.inputs.id);
  expect(before.annotations[0]!.versions.map(({ text }) => text).toSorted((a, b) => a!.localeCompare(b!))).toEqual([
    'Compliance’s wording',
    'Treasury’s wording',
  ]);

  const forged: RunRecord = JSON.parse(JSON.stringify(base).replace('Remember:', 'Forget:'));
  amend(forged, 'Audit', 'More.');
  expect(() => importRun(db, bundleOf(forged))).toThrow(/another note under one id/);
  expect(readView(db, base.inputs.id)).toEqual(before);
});

test('two copies that were each finished in their own way do not merge into a run that neither is', () => {
  const db = databaseOf(new Laptop());
  const [ours, theirs] = [42, 99].map((ME) => {
    const copy = { ...base, entries: base.entries.slice(1, 3) };
    addNote(copy, 'Analyst', { type: 'decision', text: 'Resume it.' });
    addReply(copy, assessTask('ME'), { liquidity: { ME } });
    return copy;
  });
  importRun(db, bundleOf(ours!));
  const before = readView(db, base.inputs.id);
  expect(() => importRun(db, bundleOf(theirs!))).toThrow(/continued in two different ways/);
  expect(readView(db, base.inputs.id)).toEqual(before);
});

test('a note on an earlier revision of the map is marked so', () => {
  const revised = structuredClone(base);
  addRevision(revised);
  expect([base, revised].map((record) => viewOf(record).annotations[0]!.earlier_revision)).toEqual([false, true]);
});

test('a reviewer’s clock that runs years ahead cannot outrank a later decision', () => {
  const db = databaseOf(new Laptop());
  const settlement = {
    kind: 'settlement',
    author: 'Treasury',
    revision: viewOf(base).revision,
    dimension: 'liquidity',
  } as const;
  importRun(
    db,
    bundleOf({
      ...base,
      entries: [
        ...base.entries,
        { ...settlement, settled: true, id: crypto.randomUUID(), at: '2099-01-01T00:00:00.000Z' },
      ],
    }),
  );
  appendEntry(db, base.inputs.id, { ...settlement, settled: false });
  expect(readView(db, base.inputs.id).map[0]!.review.settled).toBeNull();
});
