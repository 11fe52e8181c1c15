import { required } from '@shared/errors';
import type { Provider } from '@shared/model';
import type { ModelProvider } from './provider';

const folders = import.meta.glob<ModelProvider>('./*/provider.ts', { eager: true, import: 'provider' });

export function providerOf(name: Provider): ModelProvider {
  return required(folders[`./${name}/provider.ts`], `the provider ${name}`);
}
