// The slow work that runs in a utility process. Each job loads its own code, so that a process pays only for one.
import type { Example } from '../estimate/model/aggregator';
import type { SelectionRequest, dimensionEvidence, searchLibrary } from '../evidence/selection';
import type { renderExport } from '../exchange/paper/files';
import type { Packing } from '../exchange/run-file/encode';
import type { ReportRequest } from '../register/jobs';
import type { Copying } from '../store/backup';
import type { DatabaseFile } from '../store/database';

export type Progress = (fraction: number) => void;

/* oxlint-disable typescript/explicit-function-return-type -- the job's own function states its result */
export const workerJobs = {
  read: async (file: string, progress: Progress) =>
    (await import('../evidence/load-document')).loadDocument(file, progress),
  select: async (request: SelectionRequest) => (await import('../evidence/selection')).selectPassages(request),
  evidence: async (request: Parameters<typeof dimensionEvidence>[0]) =>
    (await import('../evidence/selection')).dimensionEvidence(request),
  search: async (request: Parameters<typeof searchLibrary>[0]) =>
    (await import('../evidence/selection')).searchLibrary(request),
  registerReport: async (request: ReportRequest, progress: Progress) =>
    (await import('../register/jobs')).reportOnFile(request, progress),
  train: async (examples: Example[]) => (await import('../estimate/model/aggregator')).trainAggregator(examples),
  backtest: async (file: string, progress: Progress) =>
    (await import('../estimate/backtest-file')).backtestFile(file, progress),
  pack: async (packing: Packing) => (await import('../exchange/run-file/encode')).encodeRunFile(packing),
  unpack: async (request: { file: string; passphrase?: string }, progress: Progress) =>
    (await import('../exchange/run-file/load')).loadRunFile(request, progress),
  examine: async (database: DatabaseFile, progress: Progress) =>
    (await import('../store/backup')).examineFile(database, progress),
  backUp: async (copying: Copying, progress: Progress) =>
    (await import('../store/backup')).copyIfSound(copying, progress),
  prepareRestore: async (copying: Copying, progress: Progress) =>
    (await import('../store/backup')).prepareRestore(copying, progress),
  paper: async (request: Parameters<typeof renderExport>[0]) =>
    (await import('../exchange/paper/files')).renderExport(request),
};

export type WorkerJobs = typeof workerJobs;
