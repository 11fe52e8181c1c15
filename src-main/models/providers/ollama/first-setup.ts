// From nothing to a model: what is missing, and fetching it once the user has agreed.
import { totalmem } from 'node:os';
import { adviseModels } from '@shared/model-advice';
import type { SetupOffer } from '@shared/workspace';
import type { ModelAccess } from '../../access';
import type { Job } from '../../../system/job';
import { ollamaApi } from './connection';
import { releaseAddress } from './fetch-program';
import { findOllama, ownOllamaFolder } from './server';

/** Null when nothing is missing that the app could fetch. A null host is the app's own server. */
export async function setupOffer(app: ModelAccess, job: Job, host: string | null): Promise<SetupOffer | null> {
  if (host === null && !findOllama(app.dataFolder)) {
    const source = new URL(releaseAddress()).host;
    const question = `Fetch Ollama from ${source} into ${ownOllamaFolder(app.dataFolder)}? It can be over 1 GB, and is checked against its published checksum. Nothing of yours is sent.`;
    return { model: null, question };
  }
  const advised = adviseModels(totalmem()).find(({ recommended }) => recommended);
  const installed = await (await ollamaApi(app, host, job.signal)).models();
  if (!advised || installed.some(({ remote }) => !remote)) return null;
  return {
    model: advised.name,
    question: `Fetch ${advised.name}, the model advised for this laptop, from Ollama’s library? It is several gigabytes. Nothing of yours is sent.`,
  };
}
