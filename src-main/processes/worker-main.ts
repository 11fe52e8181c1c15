import { Refusal } from '@shared/errors';
import { z } from 'zod';
import { explainFailure } from '../failure';
import type { WorkerMessage } from './worker';
import { type Progress, type WorkerJobs, workerJobs } from './worker-jobs';

const requestSchema = z.object({
  job: z.custom<keyof WorkerJobs>((name) => Object.hasOwn(workerJobs, String(name))),
  input: z.unknown(),
});

function send(message: WorkerMessage): void {
  process.parentPort.postMessage(message);
}

function fail(error: unknown): void {
  send({ type: 'error', message: explainFailure(error), refused: error instanceof Refusal });
}

process.on('unhandledRejection', fail);
process.parentPort.on('message', ({ data }) => {
  const { job, input } = requestSchema.parse(data);
  // `inWorker` is the only sender, and its types pair each job with its input.
  const work = workerJobs[job] as (input: unknown, progress: Progress) => Promise<unknown>;
  work(input, (fraction) => send({ type: 'progress', fraction })).then(
    (value) => send({ type: 'result', value, memoryBytes: process.memoryUsage.rss() }),
    fail,
  );
});
