// A team's own server with OpenAI's chat API, such as vLLM or llama-server.
import { parseHost } from '../address';
import type { ModelProvider } from '../provider';
import { assertStillServed, requireHost, resolveServed, servedModels, serverDestination } from './models';

/** vLLM's. */
const USUAL_PORT = '8000';

export const provider: ModelProvider = {
  abilities: {
    label: 'Team server (OpenAI’s API)',
    key_variable: 'OPENAI_API_KEY',
    lists_on_request: true,
    callsAtOnce: (isolation, asked) => asked ?? (isolation === 'strict' ? 1 : 4),
    listsPassages: true,
    unsupportedKeywords: ['pattern', 'format', 'maxLength'],
    highestMinItems: Infinity,
  },
  host: (typed, settings) => {
    const host = typed || settings.openai_host;
    return host ? `${parseHost(host, USUAL_PORT)}/v1` : null;
  },
  destination: serverDestination,
  isolation: () => ({ usual: 'strict', verifiable: false }),
  models: async (access) => (await servedModels(access)).map(({ installed }) => installed),
  resolve: resolveServed,
  assertUnchanged: assertStillServed,
  connect: ({ app, host }, { name }) =>
    Promise.resolve({ address: requireHost(host), model: name, key: app.secrets.key('openai') }),
};
