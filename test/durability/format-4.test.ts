// What users stored with format 4 must open whole in every later version. These fixtures are never made anew.
// The database holds a signed-off run in steps with a strong challenge, one in one reply, and one that was killed.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { importRun } from '@main/publish/import-run';
import { loadRunFile } from '@main/publish/run-file/load';
import { databaseFile } from '@main/store/database';
import { examine } from '@main/store/examine';
import { readRecord, readView } from '@main/store/runs';
import { expect, test } from 'vitest';
import { Laptop, ROOT, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';

const [SIGNED, KILLED] = ['f5cd089c-f456-4ab4-a516-0897ed715f54', '17fea9a3-7671-4b56-9735-db27ba185030'];
const fixture = (name: string) => path.join(ROOT, 'test/fixtures/format-4', name);

/** Sentences that code composes may be reworded. Every other field stays, and more may be added. */
function shownIn(name: string) {
  const {
    caveats: _c,
    questions: _q,
    record: _r,
    hash: _h,
    signature: _s,
    origin: _o,
    ...shown
  } = JSON.parse(readFileSync(fixture(name), 'utf8'));
  return shown;
}

function laptopWith(name: string, env = {}) {
  const laptop = new Laptop(env);
  cpSync(fixture(name), databaseFile(laptop.data));
  return laptop;
}

test.each(['run.dissensus', 'cited.dissensus', 'one-reply.dissensus'])('%s verifies, and opens whole', async (name) => {
  const db = databaseOf(new Laptop());
  importRun(db, (await loadRunFile({ file: fixture(name) }, () => {}))!);
  const shown = shownIn(name);
  expect(readView(db, shown.id)).toMatchObject(shown);
});

test('an encrypted file and an encrypted data folder open, with the strong challenge and the sign-off', async () => {
  const { map, signed_versions } = shownIn('run.dissensus');
  expect(map.flatMap(({ challenges }) => challenges).map(({ strength }) => strength)).toContain('strong');
  expect(signed_versions).not.toEqual([]);
  const imported = await new Laptop({ DISSENSUS_PASSPHRASE: 'short' }).json('import', fixture('encrypted.dissensus'));
  const stored = await laptopWith('encrypted.db', { DISSENSUS_DATA_PASSPHRASE: 'correct horse battery' }).json(
    'show',
    SIGNED,
  );
  for (const run of [imported, stored]) expect(run).toMatchObject({ map, signed_versions });
});

test('the database opens whole, its runs still export, and the killed one keeps its replies and runs again', async () => {
  const [laptop, ollama] = [laptopWith('dissensus.db'), await standInOllama()];
  const db = databaseOf(laptop);
  expect(examine(db)).toEqual({ general: [], runs: [] });
  const { map } = shownIn('run.dissensus');
  const { file } = await laptop.json('export', SIGNED, '--contents', 'documents', '--out', 'run.dissensus');
  expect((await new Laptop().json('import', file)).map).toMatchObject(map);
  expect(await laptop.refusal('correct', SIGNED, 'a', 'yes', '--author', 'A', '--reason', 'B')).toMatch(/pathways/);

  const before = readRecord(db, KILLED).entries;
  expect(await laptop.refusal('resume', KILLED)).toContain('--again');
  expect(await laptop.json('resume', KILLED, '--again', ...ollama.inSteps)).toMatchObject({
    format: 5,
    status: 'complete',
  });
  expect(readRecord(db, KILLED).entries).toEqual(before);
});
