import path from 'node:path';
import { inWorker } from '../processes/worker';
import { rememberedMappings } from '../store/registers';
import type { Handlers } from './types';

export const registerHandlers: Handlers<'register'> = {
  'register.report': ({ columns, ...request }, { db }, job) =>
    inWorker(
      'registerReport',
      { ...request, mapping: { chosen: columns, remembered: rememberedMappings(db) } },
      job.signal,
      (fraction) => job.progress(`Reading ${path.basename(request.file)}`, fraction),
    ),
};
