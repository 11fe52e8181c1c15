import path from 'node:path';
import type { ParsedInput, Responses } from '@shared/contract';
import { Refusal } from '@shared/errors';
import { compareRuns } from '@shared/run/compare';
import { EXPORT_FORMATS } from '@shared/run/file';
import type { App } from '../app';
import type { Job } from '../system/job';
import { comparedOf, registerChanges } from '../score';
import {
  type Publication,
  exportPaper,
  formatOfFile,
  paperOf,
  printableOf,
  publicationBytes,
  runSheets,
  writeExport,
} from '../publish';
import { readProvenance } from '../store/provenance';
import { findRunId } from '../store/runs';
import { assertWritable } from '../store/staging';
import { importExample, importFile, previewFile, runFileBytes, verifyFile } from './run-files';
import type { Handlers } from './types';
import { assertReplaceable } from '../system/own-files';

function publicationOf(input: ParsedInput<'exchange.paper'>, app: App): Publication {
  const { run, signed } = printableOf(app, findRunId(app.db, input.run), input);
  return {
    paper: () => signed ?? paperOf(run),
    sheets: () => runSheets(run),
  };
}

async function exportRun(
  input: ParsedInput<'exchange.export'>,
  app: App,
  job: Job,
): Promise<Responses['exchange.export']> {
  const { run, file, contents, passphrase, signed } = input;
  assertWritable(app.dataFolder, file);
  const id = findRunId(app.db, run);
  if (formatOfFile(file, EXPORT_FORMATS) !== 'dissensus') {
    if (contents !== undefined || passphrase !== undefined)
      throw new Refusal('Only a .dissensus file can be encrypted, or have its contents chosen.');
    return exportPaper(app, job, file, publicationOf(input, app));
  }
  assertReplaceable(file, 'dissensus');
  if (signed !== undefined)
    throw new Refusal('A run file holds every signed version. Only a paper or a table is of one.');
  job.progress(`Writing ${path.basename(file)}`, null);
  return writeExport(app, file, await runFileBytes(id, input, app, job));
}

export const exchangeHandlers: Handlers<'exchange'> = {
  'exchange.paper': (input, app, job) => publicationBytes('pdf', publicationOf(input, app), job),
  'exchange.preview': previewFile,
  'exchange.arrivedEncrypted': ({ run }, { db }) => readProvenance(db, findRunId(db, run)).arrived_encrypted,
  'exchange.export': exportRun,
  'exchange.import': importFile,
  'exchange.verify': verifyFile,
  'exchange.example': (_, app, job) => importExample(app, job),
  'exchange.compare': async ({ before, after }, { db }, job) => {
    const [earlier, later] = [comparedOf(db, findRunId(db, before)), comparedOf(db, findRunId(db, after))];
    return compareRuns(earlier, later, await registerChanges(db, [earlier.run, later.run], job.signal));
  },
};
