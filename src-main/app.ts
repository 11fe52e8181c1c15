import type { EventEmitter } from 'node:events';
import type { Provider } from '@shared/model';
import type { SpareProcesses } from './processes/spare-processes';
import type { PrivateOllama } from './providers/ollama/server';
import type { Store } from './store/open';

export interface Secrets {
  /** A provider's key, from the keychain, this session or the environment. */
  key: (provider: Provider) => string | null;
  set: (provider: Provider, key: string | null) => void;
  status: (provider: Provider) => { source: 'keychain' | 'memory' | 'environment' | null; keyring: boolean };
}

/** The system's own protection for secrets. */
export interface Keychain {
  isAvailable: () => boolean;
  seal: (text: string) => Uint8Array;
  /** Null if there is no such file, no keychain, or another keychain sealed it. */
  unsealFile: (file: string) => string | null;
}

/** One request from the window or the command line. */
export interface Job {
  signal: AbortSignal;
  /** `fraction` is null when the length of the work is unknown. */
  progress: (label: string, fraction: number | null) => void;
}

export interface ActiveRun {
  id: string;
  cancel: () => void;
  /** Settles once the run's status is stored. */
  finished: Promise<void>;
}

/** Everything that handlers depend on. */
export interface App extends Store {
  version: string;
  /** The folder that holds `prompts` and `resources`. */
  root: string;
  dataFolder: string;
  ollama: PrivateOllama;
  spareProcesses: SpareProcesses;
  secrets: Secrets;
  keychain: Keychain;
  events: EventEmitter<{ 'run-changed': [id: string]; 'run-ended': [id: string, error: unknown] }>;
  /** One job uses the models at a time: a second could warm a cache between a strict unload and its call. */
  modelsBusy: boolean;
  /** How many portfolios' queues this process is working through. */
  queuesAtWork: number;
  /** The latest run that this process worked on. */
  activeRun: ActiveRun | null;
}
