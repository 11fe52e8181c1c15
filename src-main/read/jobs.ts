import { workerJob } from '../system/worker-job';
import type * as Registers from './register/reports';

export const readFileJob = workerJob(
  'read',
  async (file: string, progress) => (await import('./load-document')).loadDocument(file, progress),
  { isRepeated: true },
);

export const readAgainJob = workerJob(
  'readAgain',
  async ({ name, bytes }: { name: string; bytes: Uint8Array }, progress) =>
    (await import('./load-document')).documentFromBytes(name, bytes, progress),
  { isRepeated: true },
);

export const registerReportJob = workerJob(
  'registerReport',
  async (input: Parameters<typeof Registers.reportOnFile>[0], progress) =>
    (await import('./register/reports')).reportOnFile(input, progress),
);

export const registerFileJob = workerJob(
  'registerFile',
  async (input: Parameters<typeof Registers.readRegisterFile>[0], progress) =>
    (await import('./register/reports')).readRegisterFile(input, progress),
);

export const registerSourceJob = workerJob(
  'registerSource',
  async (input: Parameters<typeof Registers.storedSource>[0], progress) =>
    (await import('./register/reports')).storedSource(input, progress),
);

export const registerLossJob = workerJob(
  'registerLoss',
  async (input: Parameters<typeof Registers.storedLoss>[0], progress) =>
    (await import('./register/reports')).storedLoss(input, progress),
);

export const registerChangesJob = workerJob(
  'registerChanges',
  async (input: Parameters<typeof Registers.storedChanges>[0], progress) =>
    (await import('./register/reports')).storedChanges(input, progress),
);

export const previewListJob = workerJob(
  'previewList',
  async (input: Parameters<typeof Registers.previewList>[0], progress) =>
    (await import('./register/reports')).previewList(input, progress),
);

export const mapListJob = workerJob('mapList', async (input: Parameters<typeof Registers.mapList>[0], progress) =>
  (await import('./register/reports')).mapList(input, progress),
);
