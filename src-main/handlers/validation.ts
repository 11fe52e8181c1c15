import { exportPaper, installationOf, validationPack } from '../publish';
import type { Handlers } from './types';

export const validationHandlers: Handlers<'validation'> = {
  'validation.export': ({ file }, app, job) =>
    exportPaper(app, job, file, { paper: () => validationPack(installationOf(app)) }),
};
