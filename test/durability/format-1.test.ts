// What users stored with format 1 must open whole in every later version. These fixtures are never made anew.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readRoster } from '@main/agents/roster';
import { listCases } from '@main/store/cases';
import { databaseFile } from '@main/store/database';
import { documentBytes } from '@main/store/documents';
import { listEntities } from '@main/store/entities';
import { readDraft, readSettings } from '@main/store/preferences';
import { expect, test } from 'vitest';
import { Laptop, ROOT, databaseOf } from '../support/app';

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
