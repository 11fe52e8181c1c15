import { Refusal } from '@shared/errors';
import { z } from 'zod';
import { Child, ChildExited } from './child';
import { Deadline, DeadlinePassed } from './deadline';
import type { Progress, WorkerJob } from './worker-job';

/** A worker that reports no progress for this long has hung. */
const SILENCE_SECONDS = 120;

const KEEP_SECONDS = 5;
/** Only its end gives a process's memory back. */
const MOST_BYTES_KEPT = 250e6;

/** Processes that have just done a job well, each waiting for another of the same kind. */
const idle = new Map<string, { child: Child; timer: NodeJS.Timeout }>();

function takeIdle(job: string): Child | undefined {
  const { child, timer } = idle.get(job) ?? {};
  idle.delete(job);
  clearTimeout(timer);
  return child?.hasExited ? undefined : child;
}

function keepIdle(job: string, child: Child): void {
  const end = (): void => takeIdle(job)?.[Symbol.dispose]();
  end();
  idle.set(job, { child, timer: setTimeout(end, KEEP_SECONDS * 1000) });
}

const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('progress'), fraction: z.number() }),
  z.object({ type: z.literal('result'), value: z.unknown(), memoryBytes: z.number() }),
  z.object({ type: z.literal('error'), message: z.string(), refused: z.boolean(), inTerminal: z.string().optional() }),
]);
export type WorkerMessage = z.infer<typeof messageSchema>;

/** Runs one slow job in a process that does nothing else meanwhile. If it hangs or runs out of memory, it ends alone. */
export async function inWorker<Input, Result>(
  { name: job, isRepeated }: WorkerJob<Input, Result>,
  input: NoInfer<Input>,
  signal: AbortSignal,
  onProgress?: Progress,
): Promise<Result> {
  signal.throwIfAborted();
  using held = new DisposableStack();
  const child = held.use(takeIdle(job) ?? new Child({ script: 'worker' }));
  using silence = new Deadline();
  silence.start(SILENCE_SECONDS);
  try {
    const { value, memoryBytes } = await child.exchange({
      message: { job, input },
      signal: AbortSignal.any([signal, silence.signal]),
      onMessage: (raw) => {
        const message = messageSchema.parse(raw);
        if (message.type === 'result') return message;
        if (message.type === 'error')
          throw message.refused
            ? new Refusal(message.message, { inTerminal: message.inTerminal })
            : new Error(message.message);
        silence.start(SILENCE_SECONDS);
        onProgress?.(message.fraction);
        return undefined;
      },
    });
    if (isRepeated && memoryBytes < MOST_BYTES_KEPT) {
      held.move();
      keepIdle(job, child);
    }
    return value as Result;
  } catch (error) {
    const advice = 'Try a smaller file, or split it.';
    if (error instanceof DeadlinePassed)
      throw new Refusal(`The work made no progress for two minutes and was stopped. ${advice}`);
    if (error instanceof ChildExited)
      throw new Refusal(`The process doing the work ended, perhaps out of memory. ${advice}`);
    throw error;
  }
}
