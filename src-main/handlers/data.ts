import { Refusal } from '@shared/errors';
import { namingFile } from '../files';
import { backUp, restore } from '../store/recovery';
import type { Handlers } from './types';

export const dataHandlers: Handlers<'data'> = {
  'data.status': (_, { dataFolder, damagedDatabase }) => ({ folder: dataFolder, damaged: damagedDatabase }),
  'data.backup': ({ file }, { db }) => backUp(db, file),
  'data.restore': ({ file }, app) =>
    namingFile(file ?? 'The database', async () => {
      if (app.modelsBusy) throw new Refusal('A run is in progress. Cancel it first.');
      const { db, aside } = app.presence.alone(() => restore(app.db, file));
      app.db = db;
      app.damagedDatabase = null;
      return { set_aside: aside };
    }),
};
