import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ParsedInput } from '@shared/contract';
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import { compareRuns } from '@shared/run/compare';
import { EXPORT_FORMATS } from '@shared/run/file';
import type { App, Job } from '../app';
import { inWorker } from '../processes/worker';
import { comparedOf, registerChanges } from '../publish/compare-runs';
import { type PaperFormat, renderPaper } from '../publish/paper';
import { readProvenance } from '../store/provenance';
import { findRunId } from '../store/runs';
import { assertWritable, placeFile } from '../store/staging';
import { importExample, importFile, previewFile, runFileBytes, verifyFile } from './run-files';
import type { Handlers } from './types';
import { assertReplaceable } from '../publish/own-files';
import { printableOf } from '../publish/signed-version';

async function paperBytes(
  format: PaperFormat,
  input: ParsedInput<'exchange.paper'>,
  app: App,
  job: Job,
): Promise<Uint8Array> {
  const printable = printableOf(app, findRunId(app.db, input.run), input);
  return renderPaper(format, printable, (request) => inWorker('paper', request, job.signal));
}

async function exportBytes(input: ParsedInput<'exchange.export'>, app: App, job: Job): Promise<Uint8Array> {
  const [{ run, file, contents, passphrase }, { db }] = [input, app];
  const id = findRunId(db, run);
  const format = EXPORT_FORMATS.find((each) => `.${each}` === path.extname(file).toLowerCase());
  if (!format)
    throw new Refusal(
      `The file’s ending chooses the format. There are ${listed(EXPORT_FORMATS.map((each) => `.${each}`))}.`,
    );
  assertReplaceable(file, format);
  job.progress(`Writing ${path.basename(file)}`, null);
  if (format === 'dissensus' && input.signed !== undefined)
    throw new Refusal('A run file holds every signed version. Only a paper or a table is of one.');
  if (format === 'dissensus') return runFileBytes(id, input, app, job);
  if (contents !== undefined || passphrase !== undefined)
    throw new Refusal('Only a .dissensus file can be encrypted, or have its contents chosen.');
  return paperBytes(format, input, app, job);
}

export const exchangeHandlers: Handlers<'exchange'> = {
  'exchange.paper': (input, app, job) => paperBytes('pdf', input, app, job),
  'exchange.preview': previewFile,
  'exchange.arrivedEncrypted': ({ run }, { db }) => readProvenance(db, findRunId(db, run)).arrived_encrypted,
  'exchange.export': async (input, app, job) => {
    assertWritable(app.dataFolder, input.file);
    const bytes = await exportBytes(input, app, job);
    await placeFile(app.dataFolder, input.file, (unfinished) => writeFile(unfinished, bytes, { mode: 0o600 }));
    return { file: input.file, bytes: bytes.length };
  },
  'exchange.import': importFile,
  'exchange.verify': verifyFile,
  'exchange.example': (_, app, job) => importExample(app, job),
  'exchange.compare': async ({ before, after }, { db }, job) => {
    const [earlier, later] = [comparedOf(db, findRunId(db, before)), comparedOf(db, findRunId(db, after))];
    return compareRuns(earlier, later, await registerChanges(db, [earlier.run, later.run], job.signal));
  },
};
