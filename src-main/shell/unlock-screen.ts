// Before an encrypted data folder is open, the window can make one request: to unlock it.
import { once } from 'node:events';
import { type Reply, envelopeSchema } from '@shared/bridge';
import { CHANNELS } from '@shared/channels';
import { requestSchemas } from '@shared/contract';
import { type BrowserWindow, ipcMain } from 'electron';
import { explainFailure } from '../system/failure';
import type { DataKey } from '../store/cipher';
import { assertFromWindow } from './ipc';
import { ORIGIN } from './lockdown';

/** The user closed the window instead of unlocking it. */
export class LeftLocked extends Error {}

export async function unlockInWindow(
  window: BrowserWindow,
  tryPassphrase: (passphrase: string) => Promise<DataKey>,
): Promise<DataKey> {
  const unlocked = Promise.withResolvers<DataKey>();
  ipcMain.handle(CHANNELS.request, async (event, message: unknown): Promise<Reply> => {
    assertFromWindow(event, window);
    try {
      const { passphrase } = requestSchemas['data.unlock'].parse(envelopeSchema.parse(message).input);
      unlocked.resolve(await tryPassphrase(passphrase));
      return { value: undefined };
    } catch (error) {
      return { error: explainFailure(error) };
    }
  });
  void once(window, 'closed').then(() => unlocked.reject(new LeftLocked()));
  try {
    const [key] = await Promise.all([unlocked.promise, window.loadURL(`${ORIGIN}/index.html?locked`)]);
    return key;
  } finally {
    ipcMain.removeHandler(CHANNELS.request);
  }
}
