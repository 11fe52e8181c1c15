import { parseHost } from '../address';
import type { ModelProvider } from '../provider';
import { ANTHROPIC_ADDRESS, anthropicDestination, anthropicModels, requireKey, resolveAnthropic } from './models';

export const provider: ModelProvider = {
  abilities: {
    label: 'Anthropic (remote)',
    key_variable: 'ANTHROPIC_API_KEY',
    lists_on_request: true,
    callsAtOnce: (_isolation, asked) => asked ?? 14,
    // Each new schema costs a compilation.
    listsPassages: false,
    unsupportedKeywords: ['pattern', 'format', 'minLength', 'maxLength', 'minimum', 'maximum', 'maxItems'],
    highestMinItems: 1,
  },
  host: (typed) => (typed ? parseHost(typed) : null),
  destination: anthropicDestination,
  isolation: () => ({ usual: 'strict', verifiable: false }),
  models: async (access) =>
    (await anthropicModels(access)).map(({ name }) => ({
      name,
      digest: null,
      bytes: null,
      billions: null,
      remote: true,
    })),
  resolve: resolveAnthropic,
  assertUnchanged: ({ app }) => Promise.resolve(void requireKey(app)),
  connect: ({ app, host }, { name }) =>
    Promise.resolve({ address: host ?? ANTHROPIC_ADDRESS, model: name, key: requireKey(app) }),
};
