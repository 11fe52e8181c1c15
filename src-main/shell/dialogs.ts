import path from 'node:path';
import type { DialogRequest } from '@shared/bridge';
import { type BrowserWindow, type OpenDialogOptions, dialog } from 'electron';
import { DOCUMENT_ENDINGS } from '../read';

function files(name: string, extensions: string[], several = false): OpenDialogOptions {
  return { filters: [{ name, extensions }], properties: several ? ['openFile', 'multiSelections'] : ['openFile'] };
}

const OPEN: Record<Extract<DialogRequest, { open: string }>['open'], OpenDialogOptions> = {
  documents: files('Documents', [...DOCUMENT_ENDINGS, 'zip', 'suppliers'], true),
  case: files('Case files', ['yaml', 'yml', 'json']),
  history: files('Forecast histories', ['csv', 'tsv', 'txt']),
  register: files('Supplier registers', ['zip', 'xlsx', 'xlsm', 'csv', 'tsv', 'suppliers']),
  gguf: files('GGUF models', ['gguf']),
  folder: { properties: ['openDirectory'] },
  run: files('Dissensus runs', ['dissensus']),
  backup: files('Dissensus back-ups', ['db']),
};

export async function showDialog(window: BrowserWindow, request: DialogRequest): Promise<string[]> {
  if ('open' in request) return (await dialog.showOpenDialog(window, OPEN[request.open])).filePaths;
  const name = request.save.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-');
  const extension = path.extname(name);
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: name,
    filters: [{ name: extension, extensions: [extension.slice(1)] }],
  });
  if (!filePath) return [];
  return [path.extname(filePath) ? filePath : filePath + extension];
}
