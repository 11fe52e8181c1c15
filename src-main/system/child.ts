import path from 'node:path';
import { type UtilityProcess, utilityProcess } from 'electron';

interface ChildKind {
  script: 'agent' | 'worker';
  args?: string[];
  /** Variables to pass on, beyond those that any process needs. */
  variables?: readonly string[];
}

interface Exchange<Result> {
  message: unknown;
  signal: AbortSignal;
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

/** A utility process that answers messages until it is disposed of. */
export class Child implements Disposable {
  pid: number | null = null;
  hasExited = false;
  readonly #process: UtilityProcess;
  readonly #spawned: Promise<void>;
  readonly #exited: Promise<ChildExited>;

  constructor({ script, args = [], variables = [] }: ChildKind) {
    const child = (this.#process = utilityProcess.fork(path.join(import.meta.dirname, `${script}.js`), args, {
      serviceName: `Dissensus ${script}`,
      env: minimalEnvironment(variables),
      stdio: 'ignore',
    }));
    // Each exchange in progress listens.
    child.setMaxListeners(0).once('exit', () => (this.hasExited = true));
    this.#spawned = new Promise((resolve) => child.once('spawn', () => resolve(void (this.pid = child.pid ?? null))));
    this.#exited = new Promise((resolve) =>
      child.once('exit', (code) => resolve(new ChildExited(`exit code ${code}`))),
    );
  }

  async exchange<Result>({ message, signal, onMessage }: Exchange<Result>): Promise<Result> {
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    const abort = (): void => reject(signal.reason);
    const receive = (raw: unknown): void => {
      try {
        const result = onMessage(raw);
        if (result !== undefined) resolve(result);
      } catch (error) {
        reject(error);
      }
    };
    signal.addEventListener('abort', abort);
    this.#process.on('message', receive);
    void this.#exited.then(reject);
    this.#spawned.then(() => signal.aborted || this.#process.postMessage(message)).catch(reject);
    try {
      return await promise;
    } finally {
      signal.removeEventListener('abort', abort);
      this.#process.off('message', receive);
    }
  }

  [Symbol.dispose](): void {
    // Before it has spawned, kill() does nothing and the child would live on.
    if (!this.#process.kill()) void this.#spawned.then(() => this.#process.kill());
  }
}
