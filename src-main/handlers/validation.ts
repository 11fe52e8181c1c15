import { exportPaper } from '../publish/export-paper';
import { installationOf } from '../publish/validation/installation';
import { validationPack } from '../publish/validation/pack';
import type { Handlers } from './types';

export const validationHandlers: Handlers<'validation'> = {
  'validation.export': ({ file }, app, job) =>
    exportPaper(app, job, file, { paper: () => validationPack(installationOf(app)) }),
};
