import * as fs from 'node:fs';
import path from 'node:path';
import { connect, databaseFile, openDatabase } from '@main/store/database';
import { examine } from '@main/store/examine';
import { openStore } from '@main/store/open';
import { lockFolder } from '@main/store/ownership';
import { listRuns } from '@main/store/runs';
import { placeFile, stagedName } from '@main/store/staging';
import { expect, onTestFinished, test } from 'vitest';
import { Laptop, databaseOf } from '../support/app';
import { storeRun } from '../support/run-files';

function start({ data }: Laptop) {
  const store = openStore(data, lockFolder(data), null);
  onTestFinished(() => void store.db.close());
  return { ...store, runs: listRuns(store.db).map(({ id }) => id) };
}

/** Overwrites the first page of a table that a start never reads. */
function damagePage({ data }: Laptop): void {
  const db = openDatabase(data);
  const page = db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'entries'").pluck().get() as number;
  db.close();
  fs.writeFileSync(databaseFile(data), fs.readFileSync(databaseFile(data)).fill(7, (page - 1) * 4096, page * 4096));
}

test('a damaged database never replaces a good back-up, doctor says so, and the back-up mends it', async () => {
  const laptop = new Laptop();
  const id = storeRun(laptop.data);
  await laptop.json('backup', 'backup.db');
  const good = fs.readFileSync(laptop.path('backup.db'));
  damagePage(laptop);

  expect((await laptop.exits(1, 'backup', 'backup.db')).error).toMatch(/damaged.*No back-up was written/);
  expect(fs.readFileSync(laptop.path('backup.db')).equals(good)).toBe(true);
  const { checks } = await laptop.exits(1, 'doctor', '--host', 'not a host');
  expect(checks).toContainEqual(expect.objectContaining({ id: 'database', state: 'problem' }));
  fs.copyFileSync(databaseFile(laptop.data), laptop.path('bad.db'));
  expect(await laptop.refusal('restore', 'bad.db')).toMatch(/back-up is damaged/);
  await laptop.json('restore', 'backup.db');
  expect(start(laptop).runs).toEqual([id]);
  expect(fs.readdirSync(laptop.folder).toSorted()).toEqual(['backup.db', 'bad.db', 'data']);
});

test.each([
  "UPDATE entries SET body = '{' WHERE run_id = ?",
  "UPDATE run_inputs SET inputs = '{}' WHERE run_id = ?",
  "UPDATE runs SET headline = '{' WHERE id = ?",
  "UPDATE runs SET status = 'gone' WHERE id = ?",
  "INSERT INTO transcripts SELECT run_id, id, '[' FROM entries WHERE run_id = ?",
])('a damaged row is traced to its run, and hides no other: %s', (sql) => {
  const laptop = new Laptop();
  const [damaged] = [storeRun(laptop.data), storeRun(laptop.data)];
  const db = databaseOf(laptop);
  expect(examine(db)).toEqual({ general: [], runs: [] });
  db.prepare(sql).run(damaged);
  expect(examine(db)).toEqual({ general: [], runs: [damaged] });
  expect(listRuns(db)).toHaveLength(2);
});

test('a run with a damaged row is named, and can be deleted', async () => {
  const laptop = new Laptop();
  const id = storeRun(laptop.data);
  databaseOf(laptop).exec("UPDATE entries SET body = '{'");
  expect((await laptop.exits(1, 'show', id)).error).toContain(`Run ${id} is damaged`);
  expect(await laptop.json('delete', id.slice(0, 8))).toMatchObject({ deleted: id });
  expect(listRuns(databaseOf(laptop))).toEqual([]);
});

test.each([0, 1])('a database of %i bytes is damage, not a new start, and its log is kept', (size) => {
  const laptop = new Laptop();
  storeRun(laptop.data);
  fs.truncateSync(databaseFile(laptop.data), size);
  fs.writeFileSync(`${databaseFile(laptop.data)}-wal`, 'the log');
  const { damagedDatabase } = start(laptop);
  expect(fs.readFileSync(`${databaseFile(damagedDatabase!)}-wal`, 'utf8')).toBe('the log');
});

test('the empty database that follows a damaged one says so, and replaces no back-up', async () => {
  const laptop = new Laptop();
  storeRun(laptop.data);
  fs.truncateSync(databaseFile(laptop.data));
  start(laptop);
  expect(await laptop.try('backup', laptop.write('nightly.db', 'the good one'))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/earlier database was damaged.*\n.*Choose another name/),
  });
});

test.each(['before', 'after'])('a restore killed %s the database was set aside is finished, and announced', (when) => {
  const [laptop, other] = [new Laptop(), new Laptop()];
  const [earlier, restored] = [storeRun(laptop.data), storeRun(other.data)];
  const decided = path.join(laptop.data, 'restored.db');
  fs.copyFileSync(databaseFile(other.data), decided);
  const aside = path.join(laptop.data, 'set-aside', fs.statSync(decided).mtime.toISOString().replaceAll(':', '-'));
  if (when === 'after') {
    fs.mkdirSync(aside, { recursive: true });
    fs.renameSync(databaseFile(laptop.data), databaseFile(aside));
  }
  expect(start(laptop)).toMatchObject({ runs: [restored], recovered: [expect.stringContaining(aside)] });
  expect(listRuns(databaseOf({ data: aside }))).toMatchObject([{ id: earlier }]);
});

test('what a kill left half made is swept, here and on another disk, and announced', () => {
  const laptop = new Laptop();
  const id = storeRun(laptop.data);
  fs.writeFileSync(stagedName(laptop.data), 'half a back-up');
  fs.writeFileSync(`${stagedName(laptop.data)}.elsewhere`, laptop.write('.1.unfinished', 'half an export'));
  fs.writeFileSync(path.join(laptop.data, 'restoring.db'), 'from the first release');
  expect(start(laptop)).toMatchObject({ runs: [id], recovered: [expect.stringMatching(/restore was interrupted/)] });
  expect(fs.readdirSync(laptop.folder)).toEqual(['data']);
  expect(fs.readdirSync(laptop.data, { recursive: true }).join()).not.toMatch(/restoring|staging\//);
});

test('while a file is being made, nothing of it is in the user’s folder', async () => {
  const laptop = new Laptop();
  storeRun(laptop.data);
  await placeFile(laptop.data, laptop.path('out.csv'), async (unfinished) => {
    await fs.promises.writeFile(unfinished, 'whole');
    expect(fs.readdirSync(laptop.folder)).toEqual(['data']);
  });
  expect(fs.readFileSync(laptop.path('out.csv'), 'utf8')).toBe('whole');
  await expect(placeFile(laptop.data, databaseFile(laptop.data), async () => {})).rejects.toThrow(/database itself/);
  await expect(placeFile(laptop.data, laptop.data, async () => {})).rejects.toThrow(/is a folder/);
});

test('commits ask macOS for a full flush', () => {
  const db = connect(':memory:', null);
  expect(['fullfsync', 'checkpoint_fullfsync'].map((name) => db.pragma(name, { simple: true }))).toEqual([1, 1]);
});
