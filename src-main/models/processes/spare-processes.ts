// Agents' processes that are started before their turns. A spare has been told nothing of any case, and leaves for good
// when a turn takes it.
import { AgentProcess, type ProcessKind } from './agent-process';

function keyOf({ provider, beyondLoopback }: ProcessKind): string {
  return `${provider}/${beyondLoopback}`;
}

export class SpareProcesses {
  readonly #spares = new Map<string, AgentProcess[]>();
  #expiry: NodeJS.Timeout | undefined;

  #living(kind: ProcessKind): AgentProcess[] {
    const living = this.#spares.get(keyOf(kind))?.filter(({ hasExited }) => !hasExited) ?? [];
    this.#spares.set(keyOf(kind), living);
    return living;
  }

  /** Starts processes until there are `count` of this kind. */
  startAhead(kind: ProcessKind, count: number): void {
    clearTimeout(this.#expiry);
    const spares = this.#living(kind);
    while (spares.length < count) spares.push(new AgentProcess(kind));
  }

  /** The oldest spare, or else a new process. */
  take(kind: ProcessKind): AgentProcess {
    return this.#living(kind).shift() ?? new AgentProcess(kind);
  }

  /** For spares that wait for a run which may never be started. */
  endAfter(seconds: number): void {
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(() => this.end(), seconds * 1000);
  }

  end(): void {
    clearTimeout(this.#expiry);
    for (const spare of [...this.#spares.values()].flat()) spare.retire();
    this.#spares.clear();
  }
}
