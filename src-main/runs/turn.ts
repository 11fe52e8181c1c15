// A turn is one agent's hold on a model: one process and one cold start, for one request or for several steps.
import { randomUUID } from 'node:crypto';
import type { Model } from '@shared/model';
import type { ChatRequest } from '../agents/process/protocol';
import { Child } from '../processes/child';
import { providerOf } from '../providers';
import { isLoopback } from '../providers/address';
import { PROXY_VARIABLES } from '../providers/guarded-request';
import type { Server } from '../providers/provider';
import type { Session } from './session';

export type Connection = Pick<ChatRequest, 'address' | 'model' | 'key' | 'turn'>;

export class Turn {
  readonly session: Session;
  readonly model: Model;
  readonly #inSteps: boolean;
  #id = randomUUID();
  #hasAnswered = false;
  #child: Child | null = null;

  constructor(session: Session, model: Model, inSteps: boolean) {
    this.session = session;
    this.model = model;
    this.#inSteps = inSteps;
  }

  get #server(): Server {
    const { app, hosts, signal } = this.session;
    const { provider } = this.model;
    return { app, host: hosts[provider] ?? null, signal, slots: this.session.turnQueue(provider).concurrency };
  }

  async #clearCache(): Promise<void> {
    if (this.session.record.inputs.settings.isolation === 'strict')
      await providerOf(this.model.provider).clearCache?.(this.#server, this.model);
  }

  /** Readies the server and the process for a call. Under strict isolation, the first finds no cache. */
  async ready(): Promise<[Connection, Child]> {
    const connection = await providerOf(this.model.provider).connect(this.#server, this.model);
    // It starts while the server unloads.
    this.#child ??= new Child({ script: 'agent', variables: isLoopback(connection.address) ? [] : PROXY_VARIABLES });
    if (!this.#hasAnswered) await this.#clearCache();
    return [{ ...connection, turn: { id: this.#id, isFirst: !this.#hasAnswered, goesOn: this.#inSteps } }, this.#child];
  }

  /** A process whose call broke off may still be connected, so it is never used again. */
  afterCall(answered: boolean): void {
    if (answered && this.#inSteps) return void (this.#hasAnswered = true);
    this.#endProcess();
    if (!this.#inSteps) this.#id = randomUUID();
  }

  #endProcess(): void {
    this.#child?.[Symbol.dispose]();
    this.#child = null;
  }

  async end(): Promise<void> {
    this.#endProcess();
    // Only to give the memory back: the next turn clears the cache itself, and reports it if that fails.
    if (this.#hasAnswered) await this.#clearCache().catch(() => {});
  }
}

/** Work waits for its turn here, and not inside the server, where the wait would count against its deadline. */
export function runTurn<T>(
  session: Session,
  model: Model,
  inSteps: boolean,
  work: (turn: Turn) => Promise<T>,
): Promise<T> {
  return session.turnQueue(model.provider)(async () => {
    const turn = new Turn(session, model, inSteps);
    try {
      return await work(turn);
    } finally {
      await turn.end();
    }
  });
}
