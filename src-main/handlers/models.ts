import { totalmem } from 'node:os';
import { adviseModels } from '@shared/model-advice';
import type { App, Job } from '../app';
import { evaluate } from '../evaluation/evaluate';
import { anthropicModels } from '../providers/anthropic-models';
import { hostsFor, ollamaApi } from '../providers/destination';
import { addModel, pullModel } from '../providers/install-model';
import type { OllamaApi } from '../providers/ollama-api';
import { recordCall } from '../store/ledger';
import { readSettings } from '../store/preferences';
import type { Handlers } from './types';

function serverAt(host: string | undefined, app: App, job: Job): Promise<OllamaApi> {
  return ollamaApi(app, hostsFor(readSettings(app.db), { host }), job.signal);
}

export const modelHandlers: Handlers<'models'> = {
  'models.list': async ({ provider, host }, app, job) => {
    if (provider === 'ollama') return (await serverAt(host, app, job)).models();
    const models = await anthropicModels(app, hostsFor(readSettings(app.db), { provider, host }), job.signal);
    return models.map(({ name }) => ({ name, digest: null, bytes: null, billions: null, remote: true }));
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
  'models.advice': () => adviseModels(totalmem()),
  'models.evaluate': ({ examples, options }, app, job) => evaluate(app, job, examples, options),
  'models.add': async ({ host, ...source }, app, job) => ({
    name: await addModel(await serverAt(host, app, job), source, job),
  }),
};
