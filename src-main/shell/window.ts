import { once } from 'node:events';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import { BrowserWindow, app as electron, dialog, nativeTheme, screen, session } from 'electron';
import { explainFailure } from '../system/failure';
import { readSettings } from '../store/preferences';
import { closeApp, openApp } from './boot';
import { notify, answerWindowRequests } from './ipc';
import { ORIGIN } from './lockdown';
import { installMenu } from './menu';
import { handOpenedFilesTo } from './opened-files';
import { serveWindow } from './protocol';
import { watchRuns } from './run-watch';
import { LeftLocked, unlockInWindow } from './unlock-screen';

function createWindow(root: string): BrowserWindow {
  // A session with no `persist:` name keeps its caches in memory, so nothing shown reaches the disk.
  const memoryOnly = session.fromPartition('window');
  serveWindow(memoryOnly, path.join(root, 'out/renderer'));
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  return new BrowserWindow({
    title: 'Dissensus',
    icon: path.join(root, 'resources/icon.png'),
    width: Math.min(1440, width),
    height: Math.min(900, height),
    minWidth: 1000,
    minHeight: 600,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17191e' : '#fbfaf8',
    webPreferences: {
      session: memoryOnly,
      preload: path.join(root, 'out/preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
}

/** Returns when the user has closed the window. */
export async function showWindow(dataFolder: string, runFiles: string[]): Promise<void> {
  if (electron.commandLine.getSwitchValue('ozone-platform') === 'headless') {
    throw new Refusal('There is no display for the window. The commands need none: see "dissensus --help".');
  }
  let lockedWindow: BrowserWindow | undefined;
  const app = await openApp(dataFolder, (tryPassphrase) => {
    lockedWindow = createWindow(electron.getAppPath());
    installMenu(lockedWindow);
    return unlockInWindow(lockedWindow, tryPassphrase);
  }).catch((error: unknown) => {
    if (error instanceof LeftLocked) return null;
    // Started from the desktop, there is no terminal to say it in.
    dialog.showErrorBox('Dissensus cannot open its data folder', explainFailure(error));
    throw error;
  });
  if (!app) return;
  nativeTheme.themeSource = readSettings(app.db).theme;
  const window = lockedWindow ?? createWindow(app.root);
  const closed = once(window, 'closed');
  // Quitting closes the window, and the app exits only after it has put its work away.
  electron.on('will-quit', (event) => event.preventDefault());
  answerWindowRequests(app, window);
  installMenu(window);
  watchRuns(app, window);
  await window.loadURL(`${ORIGIN}/index.html`);
  const open = (file: string): void => notify(window, { type: 'open-run-file', file: path.resolve(file) });
  runFiles.forEach(open);
  handOpenedFilesTo(open);
  await closed;
  await closeApp(app);
}
