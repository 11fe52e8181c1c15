import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { MIGRATIONS, databaseFile, openDatabase } from '@main/store/database';
import { listEntities } from '@main/store/entities';
import { expect, onTestFinished, test } from 'vitest';
import { Laptop, THREE_AGENTS, databaseOf, filesHolding } from '../support/app';
import { standInOllama } from '../support/ollama';
import { recordOf } from '../support/records';
import { runFileOf } from '../support/run-files';

/** Puts the laptop's data folder on a small disk, in a mount namespace. Returns a shell that runs in that folder. */
async function onSmallDisk(laptop: Laptop) {
  mkdirSync(laptop.data);
  const holder = spawn('unshare', [
    '--map-root-user',
    '--mount',
    'sh',
    '-ec',
    'mount -t tmpfs -o size=16m small "$0"; echo; read _',
    laptop.data,
  ]);
  onTestFinished(() => void holder.kill());
  await Promise.race([
    once(holder.stdout, 'data'),
    once(holder, 'exit').then(() => expect.fail('This test needs user and mount namespaces.')),
  ]);
  const enter = ['--target', `${holder.pid}`, '--user', '--mount', '--preserve-credentials'];
  laptop.command = ['nsenter', ...enter, laptop.command[0]!, '--no-sandbox', ...laptop.command.slice(1)];
  return (script: string) =>
    execFileSync('nsenter', [...enter, 'sh', '-c', `cd "$0"; ${script}`, laptop.data], { encoding: 'utf8' });
}

async function withRun(laptop = new Laptop()) {
  const { id } = await laptop.json(
    'import',
    laptop.write('run.dissensus', await runFileOf(recordOf({ liquidity: { ME: 42 } }))),
  );
  return { laptop, id };
}

test('a disk that fills in mid-run says what to do, spoils no earlier export, and the run resumes once there is room', async () => {
  const laptop = new Laptop();
  const shell = await onSmallDisk(laptop);
  const fill = (room = 0) => void shell(`cat /dev/zero > ballast 2>/dev/null; truncate --size=-${room} ballast`);
  const ollama = await standInOllama(({ who, attempt }) => (who === 'FC' && attempt === 1 ? fill() : undefined));
  expect((await laptop.exits(1, 'run', laptop.writeCase(), ...ollama.flags, ...THREE_AGENTS)).error).toMatch(
    /disk is full.*Free some space/,
  );

  shell('rm ballast');
  const [{ id }] = await laptop.json('list');
  expect((await laptop.json('resume', id)).status).toBe('complete');
  expect(ollama.calls.by('ME')).toHaveLength(1);

  shell('echo age-encryption.org/earlier > run.dissensus');
  fill(64 * 1024);
  expect((await laptop.exits(1, 'export', id, '--out', path.join(laptop.data, 'run.dissensus'))).error).toMatch(
    /disk is full/,
  );
  expect(shell('cat run.dissensus; ls -A staging')).toBe('age-encryption.org/earlier\n');
});

test('a read-only folder says what to do', async () => {
  const laptop = new Laptop();
  const shell = await onSmallDisk(laptop);
  await withRun(laptop);
  shell('mount -o remount,bind,ro "$0"');
  expect((await laptop.exits(1, 'list')).error).toMatch(/read-only.*--data-dir/);
});

test('a damaged database is set aside untouched, and a back-up brings back the runs, but no consent', async () => {
  const { laptop, id } = await withRun();
  openDatabase(laptop.data)
    .exec("INSERT INTO entities VALUES ('e', 'Bank', ''); INSERT INTO consents VALUES ('e', 'Anthropic', '')")
    .close();
  await laptop.json('backup', 'backup.db');
  const damaged = readFileSync(databaseFile(laptop.data)).fill(7, 0, 200);
  writeFileSync(databaseFile(laptop.data), damaged);

  expect((await laptop.exits(1, 'list')).error).toMatch(/damaged, and is set aside/);
  const [aside] = readdirSync(path.join(laptop.data, 'set-aside'));
  expect(readFileSync(databaseFile(path.join(laptop.data, 'set-aside', aside!))).equals(damaged)).toBe(true);
  expect(await laptop.refusal('restore', 'run.dissensus')).toMatch(/not a Dissensus back-up/);
  await laptop.json('restore', 'backup.db');
  expect(await laptop.json('list')).toMatchObject([{ id }]);
  expect(listEntities(databaseOf(laptop))).toMatchObject([{ name: 'Bank', consents: [] }]);
});

test('a database from a newer version is refused untouched', async () => {
  const laptop = new Laptop();
  openDatabase(laptop.data, [...MIGRATIONS, 'CREATE TABLE later (x)']).close();
  const before = readFileSync(databaseFile(laptop.data));
  expect(await laptop.refusal('list')).toMatch(/newer Dissensus/);
  expect(readFileSync(databaseFile(laptop.data)).equals(before)).toBe(true);
});

test('a failed migration changes nothing, and deleting a run erases it from the snapshot too', async () => {
  const { laptop, id } = await withRun();
  expect(() => openDatabase(laptop.data, [...MIGRATIONS, 'DELETE FROM runs; NOT SQL'])).toThrow(/syntax error/);
  expect(existsSync(path.join(laptop.data, `snapshots/format-${MIGRATIONS.length}.db`))).toBe(true);
  expect(filesHolding(laptop.data, 'Eligible collateral')).toHaveLength(2);
  await laptop.json('delete', id);
  for (const words of ['Eligible collateral', 'Example Bank']) expect(filesHolding(laptop.data, words)).toEqual([]);
});
