import { Refusal } from '@shared/errors';
import type { Provider } from '@shared/model';
import type { PrivateOllama } from './providers/ollama/server';
import type { Store } from '../store/open';

export interface Secrets {
  /** A provider's key, from the keychain, this session or the environment. */
  key: (provider: Provider) => string | null;
  set: (provider: Provider, key: string | null) => void;
  status: (provider: Provider) => { source: 'keychain' | 'memory' | 'environment' | null; keyring: boolean };
}

/** The part of the app that reaching a model needs. */
export interface ModelAccess extends Store {
  dataFolder: string;
  ollama: PrivateOllama;
  secrets: Secrets;
  /** One job uses the models at a time: a second could warm a cache between a strict unload and its call. */
  modelsBusy: boolean;
}

export function reserveModels(app: ModelAccess): DisposableStack {
  if (app.modelsBusy) throw new Refusal('The models are busy with another run or check. Wait for it, or cancel it.');
  app.modelsBusy = true;
  const held = new DisposableStack();
  held.defer(() => (app.modelsBusy = false));
  return held;
}
