// The slow work that runs in a utility process. Each job loads its own code, so that a process pays only for one.
import type { Example } from '../estimate/model/aggregator';
import type { SelectionRequest } from '../evidence/selection';

export type Progress = (fraction: number) => void;

/* oxlint-disable typescript/explicit-function-return-type -- the job's own function states its result */
export const workerJobs = {
  read: async (file: string, progress: Progress) =>
    (await import('../evidence/load-document')).loadDocument(file, progress),
  select: async (request: SelectionRequest) => (await import('../evidence/selection')).selectPassages(request),
  train: async (examples: Example[]) => (await import('../estimate/model/aggregator')).trainAggregator(examples),
  backtest: async (file: string, progress: Progress) =>
    (await import('../estimate/backtest-file')).backtestFile(file, progress),
};

export type WorkerJobs = typeof workerJobs;
