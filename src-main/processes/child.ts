import path from 'node:path';
import { utilityProcess } from 'electron';

export interface ChildJob<Result> {
  script: 'agent' | 'worker';
  message: unknown;
  /** Variables to pass on, beyond those that any process needs. */
  variables?: readonly string[];
  signal: AbortSignal;
  onSpawn?: (pid: number) => void;
  /** Returns the result once a message holds it. */
  onMessage: (message: unknown) => Result | undefined;
}

export class ChildExited extends Error {}

function minimalEnvironment(variables: readonly string[]): Record<string, string> {
  const passed = ['SystemRoot', ...variables].flatMap((name) =>
    process.env[name] ? [[name, process.env[name]] as const] : [],
  );
  // It must never be empty: Electron takes an empty environment to mean "inherit everything".
  return { LANG: 'C.UTF-8', ...Object.fromEntries(passed) };
}

/** Starts a utility process for one job, and ends it as soon as the job has a result or is aborted. */
export async function runChild<Result>(job: ChildJob<Result>): Promise<Result> {
  job.signal.throwIfAborted();
  const child = utilityProcess.fork(path.join(import.meta.dirname, `${job.script}.js`), [], {
    serviceName: `Dissensus ${job.script}`,
    env: minimalEnvironment(job.variables ?? []),
    stdio: 'ignore',
  });
  const { promise, resolve, reject } = Promise.withResolvers<Result>();
  const abort = (): void => reject(job.signal.reason);
  const guarded = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      reject(error);
    }
  };
  const start = (): void =>
    guarded(() => {
      if (child.pid !== undefined) job.onSpawn?.(child.pid);
      child.postMessage(job.message);
    });
  const receive = (message: unknown): void =>
    guarded(() => {
      const result = job.onMessage(message);
      if (result !== undefined) resolve(result);
    });

  job.signal.addEventListener('abort', abort);
  child.once('spawn', start);
  child.on('message', receive);
  child.once('exit', (code) => reject(new ChildExited(`exit code ${code}`)));
  try {
    return await promise;
  } finally {
    job.signal.removeEventListener('abort', abort);
    child.off('spawn', start).off('message', receive);
    // Before it has spawned, kill() does nothing and the child would live on.
    if (!child.kill()) child.once('spawn', () => child.kill());
  }
}
