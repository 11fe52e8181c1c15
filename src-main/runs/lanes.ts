import type { Provider } from '@shared/model';
import type { RunInputs } from '@shared/run/inputs';

/** Ollama answers one call at a time unless told otherwise, and a call waiting inside it would burn its deadline. */
const USUAL_CALLS_AT_ONCE: Record<Provider, number> = { ollama: 1, anthropic: 14 };

export function callsAtOnce(
  provider: Provider,
  { isolation, parallel }: Pick<RunInputs['settings'], 'isolation' | 'parallel'>,
): number {
  return provider === 'ollama' && isolation === 'strict' ? 1 : (parallel ?? USUAL_CALLS_AT_ONCE[provider]);
}
