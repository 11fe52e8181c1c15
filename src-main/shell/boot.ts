import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { app as electron } from 'electron';
import type { App } from '../app';
import { PrivateOllama } from '../providers/ollama-server';
import { openDatabase } from '../store/database';
import { joinFolder } from '../store/ownership';
import { isDamagedDatabase, setAside } from '../store/recovery';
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

function openStore(folder: string): Pick<App, 'db' | 'presence' | 'damagedDatabase'> {
  const presence = joinFolder(folder);
  try {
    return { presence, db: openDatabase(folder), damagedDatabase: null };
  } catch (error) {
    if (!isDamagedDatabase(error)) throw error;
    const damagedDatabase = presence.alone(() => setAside(folder));
    return { presence, db: openDatabase(folder), damagedDatabase };
  }
}

export async function openApp(dataFolder: string): Promise<App> {
  await electron.whenReady();
  return {
    version: electron.getVersion(),
    root: electron.getAppPath(),
    dataFolder,
    ...openStore(dataFolder),
    ollama: new PrivateOllama(),
    secrets: createSecrets(dataFolder),
    events: new EventEmitter(),
    modelsBusy: false,
    activeRun: null,
  };
}

export async function closeApp(app: App): Promise<void> {
  app.activeRun?.cancel();
  await app.activeRun?.finished.catch(() => {});
  app.ollama.stop();
  app.db.close();
}
