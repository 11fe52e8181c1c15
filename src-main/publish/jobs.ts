import { workerJob } from '../system/worker-job';
import type { renderExport } from './paper/files';
import type { Packing } from './run-file/encode';

export const packJob = workerJob('pack', async (packing: Packing) =>
  (await import('./run-file/encode')).encodeRunFile(packing),
);

export const unpackJob = workerJob('unpack', async (request: { file: string; passphrase?: string }, progress) =>
  (await import('./run-file/load')).loadRunFile(request, progress),
);

export const paperJob = workerJob('paper', async (request: Parameters<typeof renderExport>[0]) =>
  (await import('./paper/files')).renderExport(request),
);
