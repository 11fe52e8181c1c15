import type { EventEmitter } from 'node:events';
import type { PrivateOllama } from './providers/ollama-server';
import type { Db } from './store/database';
import type { Presence } from './store/ownership';

export interface Secrets {
  /** The Anthropic key, from the keychain, this session or the environment. */
  key: () => string | null;
  set: (key: string | null) => void;
  status: () => { source: 'keychain' | 'memory' | 'environment' | null; keyring: boolean };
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
export interface App {
  version: string;
  /** The folder that holds `prompts` and `resources`. */
  root: string;
  dataFolder: string;
  /** A restore replaces it. */
  db: Db;
  presence: Presence;
  /** Where a database that was found damaged at this start now lies. */
  damagedDatabase: string | null;
  ollama: PrivateOllama;
  secrets: Secrets;
  events: EventEmitter<{ 'run-changed': [id: string]; 'run-ended': [id: string, error: unknown] }>;
  /** One job uses the models at a time: a second could warm a cache between a strict unload and its call. */
  modelsBusy: boolean;
  /** The latest run that this process worked on. */
  activeRun: ActiveRun | null;
}
