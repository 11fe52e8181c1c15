// Slow work that runs in a process of its own. Each folder lists its jobs in a `jobs.ts`, and `worker.ts` serves them.
export type Progress = (fraction: number) => void;

export interface WorkerJob<Input = never, Result = unknown> {
  name: string;
  /** It imports its own code, so that neither the main process nor another job's worker pays for it. */
  work: (input: Input, progress: Progress) => Promise<Result>;
  /** Such jobs come in bursts, and starting a process takes longer than most of them. */
  isRepeated: boolean;
}

export function workerJob<Input, Result>(
  name: string,
  work: WorkerJob<Input, Result>['work'],
  { isRepeated = false } = {},
): WorkerJob<Input, Result> {
  return { name, work, isRepeated };
}
