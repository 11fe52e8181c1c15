// What users stored with format 3 must open whole in every later version. These fixtures are never made anew.
// A real model made the run file, which has a probe. The database holds two scripted runs that were killed halfway.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { importRun } from '@main/publish/import-run';
import { checkReplies } from '@main/publish/run-file/checks/replies';
import { loadRunFile } from '@main/publish/run-file/load';
import { databaseFile } from '@main/store/database';
import { examine } from '@main/store/examine';
import { readRecord, readView } from '@main/store/runs';
import { entriesOf } from '@shared/run/entries';
import { assessCalls } from '@shared/run/tasks';
import { expect, test } from 'vitest';
import { Laptop, ROOT, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';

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
  // That release said “survived” of a challenge with no evidence against the position.
  for (const row of shown.map) if (row.red_team === 'survived') delete row.red_team;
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

test.each([
  ['at an agent’s verdict', 'a570b6fb-3b41-40ce-b69a-87bdec940fd2'],
  ['in the Red Team’s pass', 'e206081f-bd11-46b6-8a40-934917851ea3'],
])('a run that was killed %s keeps its replies, makes a file that verifies, and runs again', async (_, id) => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  cpSync(path.join(ROOT, 'test/fixtures/format-3/dissensus.db'), databaseFile(laptop.data));
  const db = databaseOf(laptop);
  expect(examine(db)).toEqual({ general: [], runs: [] });
  const before = readRecord(db, id).entries;

  expect(await laptop.refusal('resume', id)).toContain('--again');
  expect(await laptop.json('resume', id, '--again', ...ollama.inSteps)).toMatchObject({ rules: 5, status: 'complete' });
  expect(readRecord(db, id).entries).toEqual(before);
  const { file } = await laptop.json('export', id, '--contents', 'documents', '--out', 'run.dissensus');
  expect((await new Laptop().json('import', file)).map).toEqual(readView(db, id).map);
});
