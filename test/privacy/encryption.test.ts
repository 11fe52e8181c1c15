import * as fs from 'node:fs';
import path from 'node:path';
import { deriveKey, newSalt } from '@main/store/cipher';
import { MIGRATIONS, databaseFile, openDatabase } from '@main/store/database';
import { decryptFolder, encryptFolder, folderSalt, rememberCheck } from '@main/store/encryption';
import { openStore } from '@main/store/open';
import { lockFolder } from '@main/store/ownership';
import { setAside } from '@main/store/recovery';
import { listRuns } from '@main/store/runs';
import { keepInKeychain, keyFromKeychain, keyFromPassphrase } from '@main/store/unlock';
import { expect, test } from 'vitest';
import { Laptop, databaseOf, filesHolding } from '../support/app';
import { fakeKeychain } from '../support/keychain';
import { storeRun } from '../support/run-files';
import { openWindow, openWindowAsItIs, see } from '../support/window';

const [SECRET, PASSPHRASE] = ['Eligible collateral', 'correct horse battery'];
const key = await deriveKey(PASSPHRASE, newSalt());

test('the log, snapshots and set-aside copies are covered, and decrypting gives each back', () => {
  const { data } = new Laptop();
  const first = storeRun(data);
  const sound = setAside(data, new Date(0));
  storeRun(data);
  const damagedBytes = fs.readFileSync(databaseFile(data)).fill(7, 0, 200);
  fs.writeFileSync(databaseFile(data), damagedBytes);
  const damaged = setAside(data);
  const id = storeRun(data);
  const later = [...MIGRATIONS, 'CREATE TABLE later (x)'];
  openDatabase(data, later).close();
  expect(filesHolding(data, SECRET)).toHaveLength(4);

  encryptFolder(data, key);
  const db = openDatabase(data, [...later, `INSERT INTO later VALUES ('${SECRET}')`], key);
  expect(fs.statSync(`${db.name}-wal`).size).toBeGreaterThan(0);
  expect(listRuns(db)).toMatchObject([{ id }]);
  expect(filesHolding(data, SECRET)).toEqual([]);
  db.close();

  expect(decryptFolder(data, key)).toEqual([]);
  expect(filesHolding(data, SECRET)).toHaveLength(5);
  expect(fs.readFileSync(databaseFile(damaged)).equals(damagedBytes)).toBe(true);
  expect(listRuns(databaseOf({ data: sound }))).toMatchObject([{ id: first }]);
});

test('a wrong passphrase is told from damage, with or without the file that checks it', async () => {
  const { data } = new Laptop();
  storeRun(data);
  encryptFolder(data, key);
  fs.rmSync(path.join(data, 'encryption.json'));
  await expect(keyFromPassphrase(data, 'wrong', folderSalt(data)!)).rejects.toThrow(/passphrase is wrong/);
  expect(await keyFromPassphrase(data, PASSPHRASE, folderSalt(data)!)).toEqual(key);

  rememberCheck(data, key);
  fs.writeFileSync(databaseFile(data), fs.readFileSync(databaseFile(data)).fill(7, 0, 200));
  const store = openStore(data, lockFolder(data), await keyFromPassphrase(data, PASSPHRASE, folderSalt(data)!));
  store.db.close();
  expect([store.damagedDatabase, folderSalt(data)]).toEqual([expect.stringContaining('set-aside'), key.salt]);
});

test('a keychain holds the key sealed, and another keychain does not open it', () => {
  const [{ data }, keychain] = [new Laptop(), fakeKeychain()];
  storeRun(data);
  encryptFolder(data, key);
  keepInKeychain(data, keychain, key);
  expect(filesHolding(data, key.secret)).toEqual([]);
  expect([keychain, fakeKeychain()].map((each) => keyFromKeychain(data, each, key.salt))).toEqual([key, null]);
});

test('from the command line: encrypt, back up, restore on another laptop, and decrypt', async () => {
  const laptop = new Laptop({ DISSENSUS_DATA_PASSPHRASE: PASSPHRASE });
  const id = storeRun(laptop.data);
  await laptop.json('encrypt');
  expect(await laptop.json('backup', 'backup.db')).toMatchObject({ encrypted: true });
  expect(filesHolding(laptop.folder, SECRET)).toEqual([]);

  const before = fs.readFileSync(databaseFile(laptop.data));
  laptop.env.DISSENSUS_DATA_PASSPHRASE = 'wrong horse';
  expect(await laptop.refusal('list')).toMatch(/passphrase is wrong/);
  laptop.env.DISSENSUS_DATA_PASSPHRASE = '';
  expect(await laptop.refusal('list')).toMatch(/is encrypted.*DISSENSUS_DATA_PASSPHRASE/);
  expect(fs.readFileSync(databaseFile(laptop.data)).equals(before)).toBe(true);

  const other = new Laptop({ DISSENSUS_DATA_PASSPHRASE: 'wrong horse' });
  expect(await other.refusal('restore', laptop.path('backup.db'))).toMatch(/passphrase is wrong/);
  other.env.DISSENSUS_DATA_PASSPHRASE = laptop.env.DISSENSUS_DATA_PASSPHRASE = PASSPHRASE;
  await Promise.all([other.json('restore', laptop.path('backup.db')), laptop.json('decrypt')]);
  for (const each of [laptop, other]) expect(listRuns(databaseOf(each))).toMatchObject([{ id }]);
});

test('the window sets up encryption at first start, and asks for the passphrase at the next', async () => {
  const laptop = new Laptop();
  storeRun(laptop.data);
  const first = await openWindowAsItIs(laptop);
  await see(first.dialog).toContainText('Nobody can recover a lost passphrase');
  await first.field('New passphrase').fill(PASSPHRASE);
  await first.field('The same again').fill(PASSPHRASE);
  await first.inspect('encrypt');
  await first.button('Encrypt').click();
  await see(first.page.getByText('The data folder is encrypted.')).toBeVisible();
  await first.app.close();
  expect(filesHolding(laptop.data, SECRET)).toEqual([]);

  const { page, field, button, inspect, go } = await openWindow(laptop);
  await field('Passphrase').fill('wrong horse');
  await button('Unlock').click();
  await see(page.getByRole('alert')).toContainText('The passphrase is wrong');
  await inspect('unlock');
  await field('Passphrase').fill(PASSPHRASE);
  await button('Unlock').click();
  await go('Runs');
  await see(button('Sovereign spread shock')).toBeVisible();
});
