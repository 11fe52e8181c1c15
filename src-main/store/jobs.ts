import { workerJob } from '../system/worker-job';
import type { Copying } from './backup';
import type { DatabaseFile } from './database';

export const examineJob = workerJob('examine', async (database: DatabaseFile, progress) =>
  (await import('./backup')).examineFile(database, progress),
);

export const backUpJob = workerJob('backUp', async (copying: Copying, progress) =>
  (await import('./backup')).copyIfSound(copying, progress),
);

export const onlyInBackupJob = workerJob('onlyInBackup', async (copying: Copying) =>
  (await import('./backup')).onlyInBackup(copying),
);

export const prepareRestoreJob = workerJob('prepareRestore', async (copying: Copying, progress) =>
  (await import('./backup')).prepareRestore(copying, progress),
);
