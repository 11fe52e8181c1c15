import type { Hosts, Provider } from '@shared/model';
import type { Entry, RunRecord, Transcript } from '@shared/run/entries';
import type { Activity } from '@shared/run/progress';
import pLimit, { type LimitFunction } from 'p-limit';
import type { App } from '../app';
import type { Consent } from '../models/providers/destination';
import { type NewEntry, appendEntry } from '../store/entries';
import { setActivity } from '../store/runs';
import { callsAtOnce, processKindOf } from './scheduling';

/** Spares are started once no turn has begun for this long, so that they never delay a process that is needed now. */
const LULL_MS = 400;

/** One stretch of work on a run, by the process that owns it. */
export class Session implements Disposable {
  readonly app: App;
  readonly record: RunRecord;
  readonly hosts: Hosts;
  readonly consent: Consent;
  readonly deadlineSeconds: number;
  /** How many turns the next stage should have, on the run's own model. */
  turnsOfNextStage = 0;
  #lull: NodeJS.Timeout | undefined;
  readonly #turnQueues = new Map<Provider, LimitFunction>();
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;

  constructor(app: App, record: RunRecord, hosts: Hosts, consent: Consent, deadlineSeconds?: number) {
    this.app = app;
    this.record = record;
    this.hosts = hosts;
    this.consent = consent;
    this.deadlineSeconds = deadlineSeconds ?? record.inputs.settings.deadline_seconds;
  }

  /** Limits how many turns a provider is given at once. */
  turnQueue(provider: Provider): LimitFunction {
    const queue = this.#turnQueues.get(provider) ?? pLimit(callsAtOnce(this.record.inputs.settings, provider));
    this.#turnQueues.set(provider, queue);
    return queue;
  }

  /** Call it when a turn's process has begun its work. The next turns' processes start while the server is busy. */
  startSparesSoon(): void {
    clearTimeout(this.#lull);
    this.#lull = setTimeout(() => {
      for (const [provider, { pendingCount, concurrency }] of this.#turnQueues) {
        const coming = pendingCount + (provider === this.record.inputs.model?.provider ? this.turnsOfNextStage : 0);
        this.app.spareProcesses.startAhead(processKindOf(provider, this.hosts), Math.min(coming, concurrency));
      }
    }, LULL_MS);
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#lull);
    this.app.spareProcesses.end();
  }

  cancel(): void {
    this.#controller.abort();
  }

  commit(content: NewEntry, transcript?: Transcript): Entry {
    const entry = appendEntry(this.app.db, this.record.inputs.id, content, transcript);
    this.record.entries.push(entry);
    this.app.events.emit('run-changed', this.record.inputs.id);
    return entry;
  }

  /** Stored, so that a window can follow a run that a command started. */
  show(task: string, activity: Activity | null): void {
    setActivity(this.app.db, this.record.inputs.id, task, activity);
    this.app.events.emit('run-changed', this.record.inputs.id);
  }

  /** Waits for all the work. If one part throws (a full disk, say), the rest are stopped first. */
  async all<T>(work: Promise<T>[]): Promise<T[]> {
    try {
      return await Promise.all(work);
    } catch (error) {
      this.cancel();
      await Promise.allSettled(work);
      throw error;
    }
  }
}
