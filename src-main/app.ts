import type { EventEmitter } from 'node:events';
import type { ModelAccess } from './models/access';
import type { SpareProcesses } from './models/processes/spare-processes';
import type { Keychain } from './system/keychain';

export interface ActiveRun {
  id: string;
  cancel: () => void;
  /** Settles once the run's status is stored. */
  finished: Promise<void>;
}

/** Everything that handlers depend on. */
export interface App extends ModelAccess {
  version: string;
  /** The folder that holds `prompts` and `resources`. */
  root: string;
  spareProcesses: SpareProcesses;
  keychain: Keychain;
  events: EventEmitter<{ 'run-changed': [id: string]; 'run-ended': [id: string, error: unknown] }>;
  /** How many portfolios' queues this process is working through. */
  queuesAtWork: number;
  /** The latest run that this process worked on. */
  activeRun: ActiveRun | null;
}
