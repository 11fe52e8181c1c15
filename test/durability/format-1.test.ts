// What users stored with format 1 must open whole in every later version. These fixtures are never made anew.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readRoster } from '@main/plan/roster';
import { listCases } from '@main/store/cases';
import { databaseFile } from '@main/store/database';
import { documentBytes } from '@main/store/documents';
import { listEntities } from '@main/store/entities';
import { readDraft, readSettings } from '@main/store/preferences';
import { expect, test } from 'vitest';
import { Laptop, ROOT, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';

const fixture = (name: string) => path.join(ROOT, 'test/fixtures/format-1', name);

// Sentences that code composes may be reworded. Every other field stays, and more may be added.
const { caveats: _caveats, questions: _questions, ...RUN } = JSON.parse(readFileSync(fixture('run.dissensus'), 'utf8'));
const { record: _record, hash: _hash, ...SHOWN } = RUN;

test('a run file', async () => {
  expect(await new Laptop().json('import', fixture('run.dissensus'))).toMatchObject(SHOWN);
});

test('a database, into which that run file still merges', async () => {
  const laptop = new Laptop();
  cpSync(fixture('dissensus.db'), databaseFile(laptop.data));
  expect(await laptop.json('show', SHOWN.id)).toMatchObject(SHOWN);
  expect((await laptop.json('import', fixture('run.dissensus'))).imported.added).toEqual([]);
  expect(await laptop.json('ledger')).toContainEqual(
    expect.objectContaining({ entity: 'Example Bank', purpose: 'ME' }),
  );

  const db = databaseOf(laptop);
  const [entity] = listEntities(db);
  expect(entity).toMatchObject({
    name: 'Example Bank',
    documents: [{ name: 'report.pdf' }],
    marks: [{ mark: { kind: 'pin' } }],
    consents: ['Anthropic'],
  });
  expect(documentBytes(db, entity!.documents[0]!.hash)).toHaveLength(entity!.documents[0]!.bytes);
  expect(listCases(db)).toMatchObject([{ title: SHOWN.case.title, dimensions: SHOWN.case.dimensions }]);
  expect(readRoster(db, ROOT).filter(({ origin }) => origin !== 'built-in')).toMatchObject([
    { id: 'LS', origin: 'edited', framework: 'An edited framework.' },
    { id: 'LX', origin: 'added' },
  ]);
  expect(readSettings(db).author).toBe('Analyst');
  expect(readDraft(db, 'entity/new')).toContain('Half typed');
});

test('an unfinished run resumes in one reply, with its own instructions, passages and seed', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  cpSync(fixture('dissensus.db'), databaseFile(laptop.data));
  const db = databaseOf(laptop);
  const first = RUN.record.events.find(({ entry }) => entry.task?.agent === 'ME' && entry.state === 'done').entry;
  const { system } = RUN.record.transcripts.find(({ call }) => call === first.id);
  db.exec(
    `DELETE FROM entries WHERE kind != 'call' OR body ->> '$.task.agent' IS NULL OR body ->> '$.task.agent' = 'ME'`,
  );
  db.prepare(`UPDATE runs SET status = 'interrupted', hosts = ?`).run(
    JSON.stringify({ ollama: ollama.host, anthropic: null }),
  );

  const run = await laptop.json('resume', SHOWN.id);
  expect(run).toMatchObject({ format: 1, rules: 1, status: 'complete', settings: { method: 'one-reply' } });
  expect(ollama.calls.ofAgents).toMatchObject([
    { who: 'ME', system, passages: first.shown.map((id) => ({ id })), body: { options: { seed: first.seed } } },
  ]);
});
