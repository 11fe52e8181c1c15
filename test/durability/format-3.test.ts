// What users stored with format 3 must open whole in every later version. A real model made this run, which has a probe.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { importRun } from '@main/publish/import-run';
import { checkReplies } from '@main/publish/run-file/checks/replies';
import { loadRunFile } from '@main/publish/run-file/load';
import { readView } from '@main/store/runs';
import { entriesOf } from '@shared/run/entries';
import { assessCalls } from '@shared/run/tasks';
import { expect, test } from 'vitest';
import { Laptop, ROOT, databaseOf } from '../support/app';

const FILE = path.join(ROOT, 'test/fixtures/format-3/run.dissensus');
const loaded = (await loadRunFile({ file: FILE }, () => {}))!;

test('a run file opens whole, and says how far its steps could be checked', () => {
  // Sentences that code composes may be reworded. Every other field stays, and more may be added.
  const {
    caveats: _c,
    questions: _q,
    record: _r,
    hash: _h,
    signature: _s,
    ...shown
  } = JSON.parse(readFileSync(FILE, 'utf8'));
  const db = databaseOf(new Laptop());
  importRun(db, loaded);
  const run = readView(db, shown.id);
  expect(run).toMatchObject({ ...shown, format: 3 });
  expect(run.origin!.unchecked).toContainEqual(expect.stringMatching(/^An earlier release’s steps made 6\d results/));
});

test.each([
  ['a score that code moved', (answer) => answer.verdict_score !== undefined && (answer.score = answer.verdict_score)],
  ['a score that code left', (answer) => answer.verdict_score === undefined && (answer.score += 1)],
  ['a reading', (answer) => answer.checks[0].answer === 'danger' && (answer.checks[0].answer = 'protection')],
  [
    'a score whose findings were taken away',
    (answer) =>
      answer.score > 60 &&
      answer.verdict_score === undefined &&
      Object.assign(answer, {
        checks: answer.checks.filter(({ kind }) => kind === 'question'),
        verdict_score: answer.score,
        score: 25,
        low: 10,
      }),
  ],
])('%s cannot be altered', (_, alter) => {
  const forged = structuredClone(loaded);
  assessCalls(forged)
    .flatMap(({ assessment }) => Object.values(assessment?.dimensions ?? {}))
    .find((answer) => answer.status === 'assessed' && alter(answer));
  expect(() => checkReplies(forged, () => {})).toThrow(/does not follow from its raw reply/);
});

test.each([
  ['synthesis', { watch_for: ['A sign that nobody named'] }],
  ['challenge', { assumption: 'One that nobody named' }],
  ['finding', { material: true, explanation: 'A reason that nobody gave' }],
])('the model’s words in a %s cannot be altered', (kind, change) => {
  const forged = structuredClone(loaded);
  const notes = entriesOf(forged, 'call').flatMap((call) => call.notes);
  Object.assign(
    notes.find((note) => note.kind === kind)!,
    change,
  );
  expect(() => checkReplies(forged, () => {})).toThrow(/does not follow from its raw reply/);
});
