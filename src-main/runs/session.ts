import type { Hosts, Provider } from '@shared/model';
import type { Entry, RunRecord, Transcript } from '@shared/run/entries';
import type { Activity } from '@shared/run/progress';
import pLimit, { type LimitFunction } from 'p-limit';
import type { App } from '../app';
import { providerOf } from '../providers';
import type { Consent } from '../providers/destination';
import { type NewEntry, appendEntry } from '../store/entries';
import { setActivity } from '../store/runs';

/** One stretch of work on a run, by the process that owns it. */
export class Session {
  readonly app: App;
  readonly record: RunRecord;
  readonly hosts: Hosts;
  readonly consent: Consent;
  readonly deadlineSeconds: number;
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
    const { isolation, parallel } = this.record.inputs.settings;
    const turnQueue =
      this.#turnQueues.get(provider) ?? pLimit(providerOf(provider).abilities.callsAtOnce(isolation, parallel));
    this.#turnQueues.set(provider, turnQueue);
    return turnQueue;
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
