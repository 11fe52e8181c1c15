import { workerJob } from '../system/worker-job';
import type { Example } from './estimate/model/aggregator';

export const trainJob = workerJob('train', async (examples: Example[]) =>
  (await import('./estimate/model/aggregator')).trainAggregator(examples),
);

export const backtestJob = workerJob('backtest', async (file: string, progress) =>
  (await import('./estimate/backtest-file')).backtestFile(file, progress),
);
