import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import type { Restored } from '@shared/storage';
import type { App } from '../app';
import type { Job } from '../system/job';
import { namingFile } from '../system/files';
import { inWorker } from '../system/worker';
import { databaseCheck } from './setup-check';
import { type DataKey, deriveKey, newSalt, saltOf } from '../store/cipher';
import { MIGRATIONS, createDatabase, databaseFile, openDatabase } from '../store/database';
import { SEALED_KEY_FILE, decryptFolder, encryptFolder, folderSalt, forgetKey } from '../store/encryption';
import { finishRestore, forgetLoss, hasUnfinishedRestore, replaceDatabase } from '../store/recovery';
import { assertWritable, discard, placeFile, stagedName } from '../store/staging';
import { keepInKeychain, keyFromPassphrase } from '../store/unlock';
import type { Handlers } from './types';
import { listed } from '@shared/format';
import { backUpJob } from '../store/jobs';
import { prepareRestoreJob } from '../store/jobs';
import { onlyInBackupJob } from '../store/jobs';

/** Does work that moves the database's files. However it ends, the database that is then in place is opened. */
function withDatabaseClosed<T>(app: App, key: DataKey | null, work: () => T): T {
  if (app.modelsBusy) throw new Refusal('A run is in progress. Cancel it first.');
  const folder = app.dataFolder;
  return app.folderLock.exclusively(() => {
    app.db.close();
    try {
      return work();
    } finally {
      if (hasUnfinishedRestore(folder)) finishRestore(folder);
      app.dataKey = folderSalt(folder) === null ? null : key;
      if (!app.dataKey) forgetKey(folder);
      app.db = openDatabase(folder, MIGRATIONS, app.dataKey);
    }
  });
}

/** Undefined when the back-up needs a passphrase and none was given. */
async function keyOfBackup(app: App, file: string, passphrase?: string): Promise<DataKey | null | undefined> {
  if (!existsSync(file)) throw new Refusal('There is no such file. Check its name and folder.');
  if (!statSync(file).isFile()) throw new Refusal('It is a folder or a device, not a file.');
  const salt = saltOf(file);
  if (salt === null) return null;
  if (salt === app.dataKey?.salt) return app.dataKey;
  return passphrase === undefined ? undefined : deriveKey(passphrase, salt);
}

async function restore(app: App, job: Job, file: string | null, passphrase?: string): Promise<Restored | null> {
  const folder = app.dataFolder;
  const key = file === null ? null : await keyOfBackup(app, file, passphrase);
  if (key === undefined) return null;
  const target = { file: stagedName(folder), key: app.dataKey };
  try {
    let damaged_runs: string[] = [];
    if (file === null) createDatabase(target);
    else {
      const report = (fraction: number | null): void => job.progress('Checking the back-up', fraction);
      report(null);
      damaged_runs = await inWorker(prepareRestoreJob, { folder, source: { file, key }, target }, job.signal, report);
    }
    if (app.dataKey !== target.key) throw new Refusal('Encryption was changed meanwhile. Restore it again.');
    const set_aside = withDatabaseClosed(app, target.key, () => replaceDatabase(folder, target.file));
    app.damagedDatabase = null;
    return { set_aside, damaged_runs };
  } finally {
    discard(target.file);
  }
}

/** A back-up takes the place only of another, and only if nothing would be lost with it. */
async function assertReplaceable(
  { dataFolder: folder, dataKey: key }: App,
  job: Job,
  file: string,
  replace: boolean,
): Promise<void> {
  const target = { file, key: saltOf(file) === null ? null : key };
  const lacking = await inWorker(
    onlyInBackupJob,
    { folder, source: { file: databaseFile(folder), key }, target },
    job.signal,
  );
  const name = path.basename(file);
  if (!lacking)
    throw new Refusal(
      `${name} exists, and is not a back-up that this data folder can open. It is untouched. Choose another name.`,
    );
  if (lacking.length > 0 && !replace)
    throw new Refusal(`${name} holds ${listed(lacking)} that ${folder} lacks. It is untouched. Choose another name.`, {
      inTerminal: 'Or overwrite it with "dissensus backup --replace".',
    });
}

export const dataHandlers: Handlers<'data'> = {
  'data.status': (_, { dataFolder, damagedDatabase, recovered, dataKey, keychain }) => {
    const isKept = dataKey !== null && existsSync(path.join(dataFolder, SEALED_KEY_FILE));
    return {
      folder: dataFolder,
      damaged: damagedDatabase,
      recovered,
      encrypted: dataKey !== null,
      keychain: isKept ? 'holds the key' : keychain.isAvailable() ? 'available' : 'none',
    };
  },
  'data.check': (_, app, job) => databaseCheck(app, job),
  'data.backup': async ({ file, replace }, app, job) => {
    const { dataFolder: folder, dataKey: key } = app;
    assertWritable(folder, file);
    if (statSync(file, { throwIfNoEntry: false })?.size) await assertReplaceable(app, job, file, replace);
    const report = (fraction: number | null): void => job.progress('Backing up', fraction);
    const source = { file: databaseFile(folder), key };
    await placeFile(folder, file, (unfinished) => {
      report(null);
      return inWorker(backUpJob, { folder, source, target: { file: unfinished, key } }, job.signal, report);
    });
    forgetLoss(folder);
    return { encrypted: key !== null };
  },
  'data.restore': ({ file, passphrase }, app, job) =>
    namingFile(file ?? 'The database', () => restore(app, job, file, passphrase)),
  'data.encrypt': async ({ passphrase, useKeychain }, app, job) => {
    const key = await deriveKey(passphrase, newSalt());
    if (app.dataKey) throw new Refusal('The data folder is already encrypted.');
    job.progress('Encrypting', null);
    const inKeychain = useKeychain && app.keychain.isAvailable();
    withDatabaseClosed(app, key, () => encryptFolder(app.dataFolder, key));
    if (inKeychain) keepInKeychain(app.dataFolder, app.keychain, key);
    return { in_keychain: inKeychain };
  },
  'data.decrypt': async ({ passphrase }, app, job) => {
    if (!app.dataKey) throw new Refusal('The data folder is not encrypted.');
    const key = await keyFromPassphrase(app.dataFolder, passphrase, app.dataKey.salt);
    job.progress('Decrypting', null);
    return { still_encrypted: withDatabaseClosed(app, key, () => decryptFolder(app.dataFolder, key)) };
  },
  // The window asks this of a locked folder, before there are any handlers.
  'data.unlock': () => {},
};
