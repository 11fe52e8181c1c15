// The only way from the window to the handlers.
import { type Notice, type Reply, dialogSchema, envelopeSchema } from '@shared/bridge';
import { CHANNELS } from '@shared/channels';
import { type BrowserWindow, type IpcMainInvokeEvent, ipcMain, nativeTheme } from 'electron';
import { z } from 'zod';
import type { App } from '../app';
import { explainFailure } from '../system/failure';
import { handle } from '../handlers';
import { readSettings } from '../store/preferences';
import { showDialog } from './dialogs';
import { ORIGIN } from './lockdown';

export function notify(window: BrowserWindow, notice: Notice): void {
  if (!window.isDestroyed()) window.webContents.send(CHANNELS.notice, notice);
}

export function assertFromWindow({ senderFrame }: IpcMainInvokeEvent, window: BrowserWindow): void {
  if (senderFrame !== window.webContents.mainFrame || senderFrame.origin !== ORIGIN)
    throw new Error('Refused: not from the app’s window.');
}

export function answerWindowRequests(app: App, window: BrowserWindow): void {
  const handleChannel = <Message>(
    channel: string,
    schema: z.ZodType<Message>,
    respond: (message: Message) => unknown,
  ): void => {
    ipcMain.handle(channel, (event, message: unknown) => {
      assertFromWindow(event, window);
      return respond(schema.parse(message));
    });
  };

  const jobs = new Map<number, AbortController>();
  handleChannel(CHANNELS.request, envelopeSchema, async ({ ticket, name, input }): Promise<Reply> => {
    const controller = new AbortController();
    jobs.set(ticket, controller);
    const progress = (label: string, fraction: number | null): void =>
      notify(window, { type: 'progress', ticket, label, fraction });
    try {
      const value = await handle(app, name, input, { signal: controller.signal, progress });
      if (name === 'settings.set') nativeTheme.themeSource = readSettings(app.db).theme;
      return { value };
    } catch (error) {
      return { error: explainFailure(error) };
    } finally {
      jobs.delete(ticket);
    }
  });
  handleChannel(CHANNELS.cancel, z.int(), (ticket) => jobs.get(ticket)?.abort());
  handleChannel(CHANNELS.dialog, dialogSchema, (request) => showDialog(window, request));
}
