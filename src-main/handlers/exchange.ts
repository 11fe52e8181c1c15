import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ParsedInput } from '@shared/contract';
import { Refusal, required } from '@shared/errors';
import { listed } from '@shared/format';
import { compareRuns } from '@shared/run/compare';
import { EXPORT_FORMATS, type ImportResult, type Verification } from '@shared/run/file';
import { originOf, provenanceSchema } from '@shared/run/origin';
import { fingerprintOf } from '@shared/run/signature';
import type { App, Job } from '../app';
import { recordedRunFile } from '../evaluation/examples';
import { comparedOf, registerChanges } from '../publish/compare-runs';
import { describeExport, digestOf, documentsSize, gatherRun, withDocumentBytes } from '../publish/export-run';
import { importRun, provenanceWith } from '../publish/import-run';
import type { PaperFormat } from '../publish/paper';
import type { Bundle } from '../publish/run-file/bundle';
import { withoutHiddenSheets } from '../publish/run-file/reading-notes';
import { assertWithinLimit } from '../publish/run-file/size';
import { namingFile } from '../files';
import { inWorker } from '../processes/worker';
import { signingKey } from '../signing-key';
import type { LoadedDocument } from '../store/documents';
import { readSettings } from '../store/preferences';
import { knownKeys, readProvenance } from '../store/provenance';
import { findRunId, readSignedView, readView, runHome } from '../store/runs';
import { assertWritable, placeFile } from '../store/staging';
import type { Handlers } from './types';

function runFileBytes(id: string, input: ParsedInput<'exchange.export'>, app: App, job: Job): Promise<Uint8Array> {
  const { db } = app;
  const { contents = 'shown', passphrase, plain, digest } = input;
  if (readProvenance(db, id).arrived_encrypted && passphrase === undefined && !plain)
    throw new Refusal('This run arrived encrypted. Give a passphrase, or say that it may leave without one (--plain).');
  const gathered = gatherRun(db, id, contents);
  if (digest !== undefined && digest !== digestOf(gathered))
    throw new Refusal('The run has changed since the preview. Look at it again before you export.');
  assertWithinLimit(documentsSize(gathered));
  const signer = { name: readSettings(db).author, key: signingKey(app), madeTheRun: runHome(db, id).hosts !== null };
  return inWorker('pack', { bundle: withDocumentBytes(db, gathered), passphrase, signer }, job.signal);
}

async function paperBytes(
  format: PaperFormat,
  { run, signed }: ParsedInput<'exchange.paper'>,
  { db }: App,
  job: Job,
): Promise<Uint8Array> {
  const id = findRunId(db, run);
  const view = signed === undefined ? readView(db, id) : readSignedView(db, id, signed);
  const { renderPaper } = await import('../publish/paper');
  return renderPaper(format, withoutHiddenSheets(view), (request) => inWorker('paper', request, job.signal));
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
  if (format === 'dissensus') return runFileBytes(id, input, app, job);
  if (contents !== undefined || passphrase !== undefined)
    throw new Refusal('Only a .dissensus file can be encrypted, or have its contents chosen.');
  return paperBytes(format, input, app, job);
}

function unpack(input: ParsedInput<'exchange.import'>, job: Job): Promise<Bundle<LoadedDocument> | null> {
  const report = (fraction: number | null): void => job.progress(`Checking ${path.basename(input.file)}`, fraction);
  report(null);
  return inWorker('unpack', input, job.signal, report);
}

function importFile(input: ParsedInput<'exchange.import'>, app: App, job: Job): Promise<ImportResult | null> {
  return namingFile(input.file, async () => {
    const bundle = await unpack(input, job);
    return bundle && importRun(app.db, bundle);
  });
}

async function verifyFile(input: ParsedInput<'exchange.verify'>, { db }: App, job: Job): Promise<Verification> {
  try {
    const bundle = await unpack(input, job);
    if (!bundle) throw new Refusal('It is encrypted. Put its passphrase in DISSENSUS_PASSPHRASE.');
    const origin = originOf(bundle, true, provenanceWith(provenanceSchema.parse({}), bundle), knownKeys(db));
    return { ok: true, signed_by: bundle.sender ? fingerprintOf(bundle.sender.key) : null, problems: [], origin };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      ok: false,
      signed_by: null,
      problems: [error.message.replace(' Nothing was imported.', '')],
      origin: null,
    };
  }
}

export const exchangeHandlers: Handlers<'exchange'> = {
  'exchange.paper': (input, app, job) => paperBytes('pdf', input, app, job),
  'exchange.preview': ({ run, contents }, { db }) => describeExport(gatherRun(db, findRunId(db, run), contents)),
  'exchange.export': async (input, app, job) => {
    assertWritable(app.dataFolder, input.file);
    const bytes = await exportBytes(input, app, job);
    await placeFile(app.dataFolder, input.file, (unfinished) => writeFile(unfinished, bytes, { mode: 0o600 }));
    return { file: input.file, bytes: bytes.length };
  },
  'exchange.import': importFile,
  'exchange.verify': verifyFile,
  'exchange.example': async (_, app, job) =>
    required(await importFile({ file: recordedRunFile(app.root) }, app, job), 'the recorded run'),
  'exchange.compare': async ({ before, after }, { db }, job) => {
    const [earlier, later] = [comparedOf(db, findRunId(db, before)), comparedOf(db, findRunId(db, after))];
    return compareRuns(earlier, later, await registerChanges(db, [earlier.run, later.run], job.signal));
  },
};
