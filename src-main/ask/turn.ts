// A turn is one agent's hold on a model: one process and one cold start, for one request or for several steps.
import { randomUUID } from 'node:crypto';
import type { Hosts, Model } from '@shared/model';
import type { ChatRequest } from '../models/agent-process/protocol';
import type { AgentProcess } from '../models/processes/agent-process';
import { providerOf } from '../models/providers/registry';
import { isLoopback } from '../models/providers/address';
import type { Server } from '../models/providers/provider';
import { allowsSideBySide } from './scheduling';
import type { Session } from './session';
import { type Consent, asPlanner } from '../models/providers/destination';

export type Connection = Pick<ChatRequest, 'address' | 'model' | 'key' | 'turn'>;

/** A reader and a planner make several requests in their turn. */
export type Role = 'reader' | 'planner' | 'one request';

export class Turn {
  readonly session: Session;
  readonly model: Model;
  readonly hosts: Hosts;
  readonly consent: Consent;
  readonly #inSteps: boolean;
  #id = randomUUID();
  #hasAnswered = false;
  #process: AgentProcess | null = null;

  constructor(session: Session, model: Model, role: Role) {
    const { hosts, consent } = role === 'planner' ? asPlanner(session.hosts, session.consent, model) : session;
    this.hosts = hosts;
    this.consent = consent;
    this.session = session;
    this.model = model;
    this.#inSteps = role !== 'one request';
  }

  get #server(): Server {
    const { app, signal } = this.session;
    const { provider } = this.model;
    return { app, host: this.hosts[provider] ?? null, signal, slots: this.session.turnQueue(provider).concurrency };
  }

  /** Its share of the calls that the server takes at once. It grows as other turns end, and the shares never add up to more. */
  get callsAtOnce(): number {
    if (!allowsSideBySide(this.session.record.inputs.settings, this.model)) return 1;
    const { concurrency, activeCount, pendingCount } = this.session.turnQueue(this.model.provider);
    return Math.max(1, Math.floor(concurrency / (activeCount + pendingCount)));
  }

  async #clearCache(): Promise<void> {
    if (this.session.record.inputs.settings.isolation === 'strict')
      await providerOf(this.model.provider).clearCache?.(this.#server, this.model);
  }

  /** Readies the server and the process for a call. Under strict isolation, the first finds no cache. */
  async ready(): Promise<[Connection, () => AgentProcess]> {
    const { provider } = this.model;
    const connection = await providerOf(provider).connect(this.#server, this.model);
    const kind = { provider, beyondLoopback: !isLoopback(connection.address) };
    // Asked for again at the call, since another dimension's call may have retired it meanwhile.
    const current = (): AgentProcess => (this.#process ??= this.session.app.spareProcesses.take(kind));
    // It starts while the server unloads.
    current();
    if (!this.#hasAnswered) await this.#clearCache();
    return [{ ...connection, turn: { id: this.#id, isFirst: !this.#hasAnswered, goesOn: this.#inSteps } }, current];
  }

  /** A process whose call broke off may still be connected, so it is given no further call. */
  afterCall(used: AgentProcess, answered: boolean): void {
    if (answered && this.#inSteps) return void (this.#hasAnswered = true);
    used.retire();
    if (used === this.#process) this.#process = null;
    if (!this.#inSteps) this.#id = randomUUID();
  }

  async end(): Promise<void> {
    this.#process?.retire();
    // Only to give the memory back: the next turn clears the cache itself, and reports it if that fails.
    if (this.#hasAnswered) await this.#clearCache().catch(() => {});
  }
}

/** Work waits for its turn here, and not inside the server, where the wait would count against its deadline. */
export function runTurn<T>(session: Session, model: Model, role: Role, work: (turn: Turn) => Promise<T>): Promise<T> {
  return session.turnQueue(model.provider)(async () => {
    const turn = new Turn(session, model, role);
    try {
      return await work(turn);
    } finally {
      await turn.end();
    }
  });
}
