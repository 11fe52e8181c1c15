import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ParsedInput } from '@shared/contract';
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import { compareRuns } from '@shared/run/compare';
import { EXPORT_FORMATS } from '@shared/run/file';
import type { RunView } from '@shared/run/view';
import type { App, Job } from '../app';
import { inWorker } from '../processes/worker';
import { comparedOf, registerChanges } from '../publish/compare-runs';
import type { PaperFormat } from '../publish/paper';
import { withoutHiddenSheets } from '../publish/run-file/reading-notes';
import { readProvenance } from '../store/provenance';
import { findRunId, readSignedView, readView } from '../store/runs';
import { assertWritable, placeFile } from '../store/staging';
import type * as RunFiles from './run-files';
import type { Handlers } from './types';

const runFiles = (): Promise<typeof RunFiles> => import('./run-files');

/** The window shows the PDF before it saves one, so the same run need not be printed twice. An export forgets it. */
let previewed: { view: RunView; bytes: Uint8Array } | null = null;

function viewToPrint({ run, signed }: ParsedInput<'exchange.paper'>, { db }: App): RunView {
  const id = findRunId(db, run);
  return withoutHiddenSheets(signed === undefined ? readView(db, id) : readSignedView(db, id, signed));
}

async function paperBytes(format: PaperFormat, view: RunView, job: Job): Promise<Uint8Array> {
  if (format === 'pdf' && previewed && isDeepStrictEqual(previewed.view, view)) return previewed.bytes;
  const { renderPaper } = await import('../publish/paper');
  return renderPaper(format, view, (request) => inWorker('paper', request, job.signal));
}

async function exportBytes(input: ParsedInput<'exchange.export'>, app: App, job: Job): Promise<Uint8Array> {
  const [{ run, file, contents, passphrase }, { db }] = [input, app];
  const id = findRunId(db, run);
  const format = EXPORT_FORMATS.find((each) => `.${each}` === path.extname(file).toLowerCase());
  if (!format)
    throw new Refusal(
      `The file’s ending chooses the format. There are ${listed(EXPORT_FORMATS.map((each) => `.${each}`))}.`,
    );
  job.progress(`Writing ${path.basename(file)}`, null);
  if (format === 'dissensus' && input.signed !== undefined)
    throw new Refusal('A run file holds every signed version. Only a paper or a table is of one.');
  if (format === 'dissensus') return (await runFiles()).runFileBytes(id, input, app, job);
  if (contents !== undefined || passphrase !== undefined)
    throw new Refusal('Only a .dissensus file can be encrypted, or have its contents chosen.');
  return paperBytes(format, viewToPrint(input, app), job);
}

export const exchangeHandlers: Handlers<'exchange'> = {
  'exchange.paper': async (input, app, job) => {
    const view = viewToPrint(input, app);
    const bytes = await paperBytes('pdf', view, job);
    previewed = { view, bytes };
    return bytes;
  },
  'exchange.preview': async (input, app) => (await runFiles()).previewFile(input, app),
  'exchange.arrivedEncrypted': ({ run }, { db }) => readProvenance(db, findRunId(db, run)).arrived_encrypted,
  'exchange.export': async (input, app, job) => {
    assertWritable(app.dataFolder, input.file);
    const bytes = await exportBytes(input, app, job);
    await placeFile(app.dataFolder, input.file, (unfinished) => writeFile(unfinished, bytes, { mode: 0o600 }));
    previewed = null;
    return { file: input.file, bytes: bytes.length };
  },
  'exchange.import': async (input, app, job) => (await runFiles()).importFile(input, app, job),
  'exchange.verify': async (input, app, job) => (await runFiles()).verifyFile(input, app, job),
  'exchange.example': async (_, app, job) => (await runFiles()).importExample(app, job),
  'exchange.compare': async ({ before, after }, { db }, job) => {
    const [earlier, later] = [comparedOf(db, findRunId(db, before)), comparedOf(db, findRunId(db, after))];
    return compareRuns(earlier, later, await registerChanges(db, [earlier.run, later.run], job.signal));
  },
};
