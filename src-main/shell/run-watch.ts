// Keeps the window, the power state and the desktop in step with runs.
import { type BrowserWindow, Notification, dialog } from 'electron';
import type { App } from '../app';
import { explainFailure } from '../system/failure';
import { runState } from '../store/runs';
import { notify } from './ipc';
import { keepAwakeInRuns } from './keep-awake';
import { redrawMilliseconds } from '@shared/run/progress';
import { countEntries } from '../store/entries';

export function watchRuns(app: App, window: BrowserWindow): void {
  let [changed, nextAt] = [false, 0];
  const isWorking = keepAwakeInRuns(app);
  app.events.on('run-changed', () => (changed = true));
  app.events.on('run-ended', (id, error) => {
    [changed, nextAt] = [true, 0];
    if (window.isDestroyed()) return;
    // A failure is told first, since it may be the database's.
    if (error) notify(window, { type: 'failure', message: explainFailure(error) });
    if (app.queuesAtWork > 0) return;
    // The desktop keeps its notices, so this one names no entity.
    const message = `The run has ended: ${runState(app.db, id).status}.`;
    if (!error) notify(window, { type: 'run-ended', run: id, message });
    if (!window.isFocused()) new Notification({ title: 'Dissensus', body: message }).show();
  });

  // This number moves when another process commits, such as a command working in the same folder.
  const dataVersion = (): unknown => app.db.pragma('data_version', { simple: true });
  let seen = dataVersion();
  const timer = setInterval(() => {
    if (Date.now() < nextAt || (!changed && dataVersion() === seen)) return;
    notify(window, { type: 'changed' });
    nextAt =
      Date.now() +
      redrawMilliseconds(app.modelsBusy && app.activeRun ? countEntries(app.db, app.activeRun.id) : 0) -
      redrawMilliseconds(0);
    [changed, seen] = [false, dataVersion()];
  }, redrawMilliseconds(0));
  window.once('closed', () => clearInterval(timer));

  window.on('close', (event) => {
    if (!isWorking()) return;
    const message = 'A run is in progress. Replies so far are saved, and you can resume it later.';
    if (
      dialog.showMessageBoxSync(window, {
        type: 'question',
        message,
        buttons: ['Keep running', 'Stop and quit'],
        cancelId: 0,
      }) === 0
    )
      event.preventDefault();
  });
}
