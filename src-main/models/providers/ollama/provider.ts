import { parseHost } from '../address';
import type { ModelProvider, Server } from '../provider';
import { OllamaApi, wireName } from './api';
import { isRemoteHost, ollamaApi, ollamaDestination } from './connection';
import { assertSameWeights, resolveOllama } from './models';

async function addressOf({ app, host, slots }: Server): Promise<string> {
  return host ?? app.ollama.address(slots);
}

export const provider: ModelProvider = {
  abilities: {
    label: 'Ollama',
    key_variable: null,
    lists_on_request: false,
    // It answers one call at a time unless told otherwise, and a call waiting inside it would burn its deadline.
    callsAtOnce: (isolation, asked) => (isolation === 'strict' ? 1 : (asked ?? 1)),
    listsPassages: true,
    // A pattern can crash the server, and a maximum length cuts text mid-word while reporting success.
    unsupportedKeywords: ['pattern', 'format', 'maxLength'],
    highestMinItems: Infinity,
  },
  host: (typed, settings) => {
    const host = typed || settings.ollama_host;
    return host ? parseHost(host) : null;
  },
  destination: ollamaDestination,
  // Unloading the model on a team's server would evict colleagues' work.
  isolation: (host, { remote }) => ({
    usual: isRemoteHost(host) ? 'shared' : 'strict',
    remote_ollama: isRemoteHost(host),
    verifiable: host === null && !remote,
  }),
  models: async ({ app, host, job }) => (await ollamaApi(app, host, job.signal)).models(),
  resolve: resolveOllama,
  assertUnchanged: assertSameWeights,
  connect: async (server, model) => ({ address: await addressOf(server), model: wireName(model), key: null }),
  clearCache: async (server, { name, remote }) => {
    if (!remote) await new OllamaApi(await addressOf(server), server.signal).unload(server.host === null ? null : name);
  },
};
