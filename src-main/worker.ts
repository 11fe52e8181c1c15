// The start of a worker's process.
import { Refusal, required } from '@shared/errors';
import { z } from 'zod';
import { explainFailure, terminalAdvice } from './system/failure';
import type { WorkerMessage } from './system/worker';
import type { WorkerJob } from './system/worker-job';

const listed = import.meta.glob<Record<string, WorkerJob>>('./*/jobs.ts', { eager: true });
const jobs = new Map(
  Object.values(listed)
    .flatMap(Object.values<WorkerJob>)
    .map((job) => [job.name, job]),
);

const requestSchema = z.object({
  job: z.string(),
  input: z.unknown(),
});

function send(message: WorkerMessage): void {
  process.parentPort.postMessage(message);
}

function fail(error: unknown): void {
  send({
    type: 'error',
    message: explainFailure(error),
    refused: error instanceof Refusal,
    inTerminal: terminalAdvice(error),
  });
}

process.on('unhandledRejection', fail);
process.parentPort.on('message', ({ data }) => {
  const { job, input } = requestSchema.parse(data);
  // `inWorker` is the only sender, and its types pair each job with its input.
  const { work } = required(jobs.get(job), `the job ${job}`);
  work(input as never, (fraction) => send({ type: 'progress', fraction })).then(
    (value) => send({ type: 'result', value, memoryBytes: process.memoryUsage.rss() }),
    fail,
  );
});
