import { Refusal } from '@shared/errors';
import { z } from 'zod';
import { ChildExited, runChild } from './child';
import { Deadline, DeadlinePassed } from './deadline';
import type { Progress, WorkerJobs } from './worker-jobs';

/** A worker that reports no progress for this long has hung. */
const SILENCE_SECONDS = 120;

const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('progress'), fraction: z.number() }),
  z.object({ type: z.literal('result'), value: z.unknown() }),
  z.object({ type: z.literal('error'), message: z.string(), refused: z.boolean() }),
]);
export type WorkerMessage = z.infer<typeof messageSchema>;

type Result<Job extends keyof WorkerJobs> = Awaited<ReturnType<WorkerJobs[Job]>>;

/** Runs one slow job in its own process. If it hangs or runs out of memory, it ends alone. */
export async function inWorker<Job extends keyof WorkerJobs>(
  job: Job,
  input: Parameters<WorkerJobs[Job]>[0],
  signal: AbortSignal,
  onProgress?: Progress,
): Promise<Result<Job>> {
  using silence = new Deadline();
  silence.start(SILENCE_SECONDS);
  try {
    const { value } = await runChild({
      script: 'worker',
      message: { job, input },
      signal: AbortSignal.any([signal, silence.signal]),
      onMessage: (raw) => {
        const message = messageSchema.parse(raw);
        if (message.type === 'result') return message;
        if (message.type === 'error') throw message.refused ? new Refusal(message.message) : new Error(message.message);
        silence.start(SILENCE_SECONDS);
        onProgress?.(message.fraction);
        return undefined;
      },
    });
    return value as Result<Job>;
  } catch (error) {
    const advice = 'Try a smaller file, or split it.';
    if (error instanceof DeadlinePassed)
      throw new Refusal(`The work made no progress for two minutes and was stopped. ${advice}`);
    if (error instanceof ChildExited)
      throw new Refusal(`The process doing the work ended, perhaps out of memory. ${advice}`);
    throw error;
  }
}
