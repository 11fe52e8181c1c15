import type { Bridge, Notice } from '@shared/bridge';
import { CHANNELS } from '@shared/channels';
import { contextBridge, ipcRenderer, webUtils } from 'electron';

const bridge: Bridge = {
  request: (envelope) => ipcRenderer.invoke(CHANNELS.request, envelope),
  cancel: (ticket) => void ipcRenderer.invoke(CHANNELS.cancel, ticket),
  dialog: (request) => ipcRenderer.invoke(CHANNELS.dialog, request),
  pathOf: (droppedFile) => webUtils.getPathForFile(droppedFile as File),
  onNotice: (listener) => void ipcRenderer.on(CHANNELS.notice, (_event, notice: Notice) => listener(notice)),
};

contextBridge.exposeInMainWorld('dissensus', bridge);
