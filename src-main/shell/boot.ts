import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { DATA_PASSPHRASE } from '@shared/storage';
import { app as electron } from 'electron';
import type { App } from '../app';
import { SpareProcesses } from '../models/processes/spare-processes';
import { PrivateOllama } from '../models/providers/ollama/server';
import type { DataKey } from '../store/cipher';
import { folderSalt } from '../store/encryption';
import { openStore } from '../store/open';
import { lockFolder } from '../store/ownership';
import { keyFromKeychain, keyFromPassphrase } from '../store/unlock';
import { systemKeychain } from './keychain';
import { createSecrets } from './secrets';

/** Call it before Electron is ready, or Chromium has already made a profile somewhere else. */
export function claimDataFolder(chosen: string | undefined): string {
  const folder = path.resolve(
    chosen || process.env.DISSENSUS_DATA_DIR || path.join(electron.getPath('appData'), 'Dissensus'),
  );
  const profile = path.join(folder, 'chromium');
  electron.setPath('userData', profile);
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  return folder;
}

/** Asks the user for the passphrase, and tries it. */
export type AskPassphrase = (tryPassphrase: (passphrase: string) => Promise<DataKey>) => Promise<DataKey>;

async function findKey(folder: string, ask: AskPassphrase): Promise<DataKey | null> {
  const salt = folderSalt(folder);
  if (salt === null) return null;
  const tryPassphrase = (passphrase: string): Promise<DataKey> => keyFromPassphrase(folder, passphrase, salt);
  const given = process.env[DATA_PASSPHRASE];
  if (given) return tryPassphrase(given);
  await electron.whenReady();
  return keyFromKeychain(folder, systemKeychain, salt) ?? ask(tryPassphrase);
}

export async function openApp(dataFolder: string, ask: AskPassphrase): Promise<App> {
  const folderLock = lockFolder(dataFolder);
  // Deriving a key is slow by design, so it goes on while Electron starts.
  const [dataKey] = await Promise.all([findKey(dataFolder, ask), electron.whenReady()]);
  return {
    version: electron.getVersion(),
    root: electron.getAppPath(),
    dataFolder,
    ...openStore(dataFolder, folderLock, dataKey),
    ollama: new PrivateOllama(dataFolder),
    spareProcesses: new SpareProcesses(),
    secrets: createSecrets(dataFolder),
    keychain: systemKeychain,
    events: new EventEmitter(),
    modelsBusy: false,
    queuesAtWork: 0,
    activeRun: null,
  };
}

export async function closeApp(app: App): Promise<void> {
  app.activeRun?.cancel();
  await app.activeRun?.finished.catch(() => {});
  app.spareProcesses.end();
  app.ollama.stop();
  app.db.close();
}
