// Opens a data folder as a later version would, with one more migration, which rewrites a whole table.
import path from 'node:path';
import { runnerImport } from 'vite';

const alias = { '@shared': path.resolve('src-shared') };
const { module: database } = await runnerImport(path.resolve('src-main/store/database.ts'), { resolve: { alias } });
console.error('Migrating');
database
  .openDatabase(process.argv[2], [
    ...database.MIGRATIONS,
    'ALTER TABLE drafts ADD COLUMN copy TEXT; UPDATE drafts SET copy = body',
  ])
  .close();
