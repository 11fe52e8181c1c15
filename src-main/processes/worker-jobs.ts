// The slow work that runs in a utility process. Each job loads its own code, so that a process pays only for one.
import type { SuccessorRequest } from '@shared/quarter/successor';
import type { Example } from '../estimate/model/aggregator';
import type { SelectionRequest, dimensionEvidence, searchLibrary } from '../choose/selection';
import type { renderExport } from '../publish/paper/files';
import type { Packing } from '../publish/run-file/encode';
import type * as RegisterJobs from '../register/jobs';
import type { Copying } from '../store/backup';
import type { DatabaseFile } from '../store/database';
import type { DocumentText } from '../store/documents';
import type { ScreenRequest } from '../screen/screen';

export type Progress = (fraction: number) => void;

type Work<Input, Result> = (input: Input, progress: Progress) => Promise<Result>;

function registerJob<Input, Result>(pick: (jobs: typeof RegisterJobs) => Work<Input, Result>): Work<Input, Result> {
  return async (input, progress) => pick(await import('../register/jobs'))(input, progress);
}

/* oxlint-disable typescript/explicit-function-return-type -- the job's own function states its result */
export const workerJobs = {
  read: async (file: string, progress: Progress) =>
    (await import('../read/load-document')).loadDocument(file, progress),
  readAgain: async ({ name, bytes }: { name: string; bytes: Uint8Array }, progress: Progress) =>
    (await import('../read/load-document')).documentFromBytes(name, bytes, progress),
  select: async (request: SelectionRequest) => (await import('../choose/selection')).selectPassages(request),
  registerReport: registerJob((jobs) => jobs.reportOnFile),
  registerFile: registerJob((jobs) => jobs.readRegisterFile),
  registerSource: registerJob((jobs) => jobs.storedSource),
  registerLoss: registerJob((jobs) => jobs.storedLoss),
  registerChanges: registerJob((jobs) => jobs.storedChanges),
  previewList: registerJob((jobs) => jobs.previewList),
  mapList: registerJob((jobs) => jobs.mapList),
  evidence: async (request: Parameters<typeof dimensionEvidence>[0]) =>
    (await import('../choose/selection')).dimensionEvidence(request),
  search: async (request: Parameters<typeof searchLibrary>[0]) =>
    (await import('../choose/selection')).searchLibrary(request),
  screen: async (request: ScreenRequest) => (await import('../screen/screen')).screenDocuments(request),
  usualFigures: async (documents: DocumentText[]) => (await import('../cases/usual-figures')).usualFiguresOf(documents),
  successor: async (request: SuccessorRequest) => (await import('@shared/quarter/successor')).proposeFor(request),
  train: async (examples: Example[]) => (await import('../estimate/model/aggregator')).trainAggregator(examples),
  backtest: async (file: string, progress: Progress) =>
    (await import('../estimate/backtest-file')).backtestFile(file, progress),
  pack: async (packing: Packing) => (await import('../publish/run-file/encode')).encodeRunFile(packing),
  unpack: async (request: { file: string; passphrase?: string }, progress: Progress) =>
    (await import('../publish/run-file/load')).loadRunFile(request, progress),
  examine: async (database: DatabaseFile, progress: Progress) =>
    (await import('../store/backup')).examineFile(database, progress),
  backUp: async (copying: Copying, progress: Progress) =>
    (await import('../store/backup')).copyIfSound(copying, progress),
  onlyInBackup: async (copying: Copying) => (await import('../store/backup')).onlyInBackup(copying),
  prepareRestore: async (copying: Copying, progress: Progress) =>
    (await import('../store/backup')).prepareRestore(copying, progress),
  paper: async (request: Parameters<typeof renderExport>[0]) =>
    (await import('../publish/paper/files')).renderExport(request),
};

export type WorkerJobs = typeof workerJobs;
