// What the app needs from whoever runs a model. Each provider has a folder with a `provider.ts` for the main process and
// a `chat.ts` for an agent's.
import type { InstalledModel, Isolation, Model, ProviderFacts } from '@shared/model';
import type { Settings } from '@shared/workspace';
import type { ModelAccess } from '../access';
import type { Job } from '../../system/job';

export interface Abilities extends ProviderFacts {
  /** How many turns go side by side, given what the user asked for. */
  callsAtOnce: (isolation: Isolation, asked: number | null) => number;
  /** Whether a schema of its own for each call is free, so that it can list the passages that may be cited. */
  listsPassages: boolean;
  /** Schema keywords that it rejects or mishandles. zod still enforces them on the reply. */
  unsupportedKeywords: string[];
  /** The highest least length that it accepts for a list. */
  highestMinItems: number;
}

/** One provider's server, as one job may use it. `host` is null for the provider's default. */
export interface Access {
  app: ModelAccess;
  job: Job;
  host: string | null;
  /** Throws unless the user has let text go there. */
  assertAllowed: (destination: Destination) => void;
}

export interface Lookup extends Access {
  context: number | null;
  deadlineSeconds: number;
  /** It will be asked closed questions, so one that cannot answer them is refused. */
  inSteps: boolean;
  /** The user wants it to think, if it can. */
  think: boolean;
}

export interface Server {
  app: ModelAccess;
  host: string | null;
  signal: AbortSignal;
  /** How many calls will be made at once. */
  slots: number;
}

export interface Destination {
  name: string;
  /** Text sent there leaves this laptop. */
  remote: boolean;
}

export interface ModelProvider {
  abilities: Abilities;
  /** The base address, from a host as people type it or else from the settings. */
  host: (typed: string | undefined, settings: Settings) => string | null;
  destination: (host: string | null, model: { remote: boolean }) => Destination;
  /** The isolation that suits this server, and whether the app can vouch for a strict one. */
  isolation: (host: string | null, model: Model) => { usual: Isolation; verifiable: boolean; remote_ollama?: boolean };
  models: (access: Access) => Promise<InstalledModel[]>;
  /** Turns the name of a model into the facts that a run freezes. */
  resolve: (lookup: Lookup, name: string) => Promise<Model>;
  /** Before a stored run goes on: its model must still be there, and still be the same. */
  assertUnchanged: (access: Access, model: Model) => Promise<void>;
  /** Where a call goes, and the model's name there. */
  connect: (server: Server, model: Model) => Promise<{ address: string; model: string; key: string | null }>;
  /** Empties the server's cache, where a request cannot ask for that itself. */
  clearCache?: (server: Server, model: Model) => Promise<void>;
}
