import { totalmem } from 'node:os';
import { providerSchema } from '@shared/model';
import { adviseModels } from '@shared/model-advice';
import type { App } from '../app';
import type { Job } from '../system/job';
import { evaluate } from '../evaluation/evaluate';
import { evaluateReading } from '../evaluation/reading';
import { providerOf } from '../models/providers/registry';
import { accessTo, hostsFor } from '../models/providers/destination';
import type { OllamaApi } from '../models/providers/ollama/api';
import { ollamaApi } from '../models/providers/ollama/connection';
import { fetchOllama } from '../models/providers/ollama/fetch-program';
import { setupOffer } from '../models/providers/ollama/first-setup';
import { addModel, pullModel } from '../models/providers/ollama/install-model';
import { recordCall } from '../store/ledger';
import { readSettings } from '../store/preferences';
import type { Handlers } from './types';
import { readingResults } from '../models/reader-trust';

function serverAt(host: string | undefined, app: App, job: Job): Promise<OllamaApi> {
  return ollamaApi(app, hostsFor(readSettings(app.db), { host }).ollama ?? null, job.signal);
}

export const modelHandlers: Handlers<'models'> = {
  'models.providers': () =>
    providerSchema.options.map((name) => {
      const { label, key_variable, lists_on_request } = providerOf(name).abilities;
      return { name, label, key_variable, lists_on_request };
    }),
  'models.list': ({ provider, host }, app, job) => {
    const hosts = hostsFor(readSettings(app.db), { provider, host });
    return providerOf(provider).models(accessTo(provider, app, job, hosts, { entityId: null, allowRemote: false }));
  },
  'models.pull': async ({ host, name }, app, job) => {
    const api = await serverAt(host, app, job);
    const line = {
      destination: 'The model’s registry, through Ollama',
      remote: true,
      runId: null,
      purpose: `Download of ${name}`,
    };
    const received = recordCall(app.db, { ...line, bytes: Buffer.byteLength(name) });
    await pullModel(api, name, job);
    received((await api.models()).find((model) => [name, `${name}:latest`].includes(model.name))?.bytes ?? 0);
    return { name };
  },
  'models.offer': (_, app, job) => setupOffer(app, job, hostsFor(readSettings(app.db), {}).ollama ?? null),
  'models.fetchOllama': (_, app, job) => fetchOllama(app, job),
  'models.advice': async ({ host }, app, job) => {
    // With no Ollama yet, the advice is for the one that the app would fetch.
    const version = await serverAt(host, app, job)
      .then((api) => api.version())
      .catch(() => null);
    return adviseModels(totalmem(), version);
  },
  'models.evaluate': ({ examples, options, draft }, app, job) => evaluate(app, job, examples, options, draft),
  'models.evaluateReading': (input, app, job) => evaluateReading(app, job, input),
  'models.readings': (_, { db }) => readingResults(db),
  'models.add': async ({ host, ...source }, app, job) => ({
    name: await addModel(await serverAt(host, app, job), source, job),
  }),
};
