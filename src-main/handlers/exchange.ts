import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ParsedInput } from '@shared/contract';
import { Refusal, known } from '@shared/errors';
import { listed } from '@shared/format';
import { type Compared, compareRuns } from '@shared/run/compare';
import { EXPORT_FORMATS, type ImportResult } from '@shared/run/file';
import type { App, Job } from '../app';
import { recordedRunFile } from '../evaluation/examples';
import { describeExport, documentsSize, gatherRun, withDocumentBytes } from '../exchange/export-run';
import { importRun } from '../exchange/import-run';
import { assertWithinLimit } from '../exchange/run-file/size';
import { namingFile } from '../files';
import { inWorker } from '../processes/worker';
import { findRunId, readRecord, readView } from '../store/runs';
import { assertWritable, placeFile } from '../store/staging';
import type { Handlers } from './types';

async function exportBytes(
  { run, file, contents, passphrase }: ParsedInput<'exchange.export'>,
  { db }: App,
  job: Job,
): Promise<Uint8Array> {
  const id = findRunId(db, run);
  const format = EXPORT_FORMATS.find((each) => `.${each}` === path.extname(file).toLowerCase());
  if (!format)
    throw new Refusal(
      `The file’s ending chooses the format. There are ${listed(EXPORT_FORMATS.map((each) => `.${each}`))}.`,
    );
  job.progress(`Writing ${path.basename(file)}`, null);
  if (format === 'dissensus') {
    const gathered = gatherRun(db, id, contents ?? 'shown');
    assertWithinLimit(documentsSize(gathered));
    return inWorker('pack', { bundle: withDocumentBytes(db, gathered), passphrase }, job.signal);
  }
  if (contents !== undefined || passphrase !== undefined)
    throw new Refusal('Only a .dissensus file can be encrypted, or have its contents chosen.');
  const { renderPaper } = await import('../exchange/paper');
  return renderPaper(format, readView(db, id), (request) => inWorker('paper', request, job.signal));
}

function importFile(input: ParsedInput<'exchange.import'>, app: App, job: Job): Promise<ImportResult | null> {
  return namingFile(input.file, async () => {
    const report = (fraction: number | null): void => job.progress(`Checking ${path.basename(input.file)}`, fraction);
    report(null);
    const bundle = await inWorker('unpack', input, job.signal, report);
    return bundle && importRun(app.db, bundle);
  });
}

export const exchangeHandlers: Handlers<'exchange'> = {
  'exchange.preview': ({ run, contents }, { db }) => describeExport(gatherRun(db, findRunId(db, run), contents)),
  'exchange.export': async (input, app, job) => {
    assertWritable(app.dataFolder, input.file);
    const bytes = await exportBytes(input, app, job);
    await placeFile(app.dataFolder, input.file, (unfinished) => writeFile(unfinished, bytes, { mode: 0o600 }));
    return { file: input.file, bytes: bytes.length };
  },
  'exchange.import': importFile,
  'exchange.example': async (_, app, job) =>
    known(await importFile({ file: recordedRunFile(app.root) }, app, job), 'the recorded run'),
  'exchange.compare': ({ before, after }, { db }) => {
    const side = (run: string): Compared => {
      const id = findRunId(db, run);
      return { run: readView(db, id), passages: readRecord(db, id).passages };
    };
    return compareRuns(side(before), side(after));
  },
};
