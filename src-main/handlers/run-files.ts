// Writing, checking and importing run files.
import path from 'node:path';
import type { ParsedInput } from '@shared/contract';
import { Refusal, required } from '@shared/errors';
import type { ExportPreview, ImportResult, Verification } from '@shared/run/file';
import { originOf, provenanceSchema } from '@shared/run/origin';
import { fingerprintOf } from '@shared/run/signature';
import type { App } from '../app';
import type { Job } from '../system/job';
import { recordedRunFile } from '../evaluation/examples';
import { namingFile } from '../system/files';
import { inWorker } from '../system/worker';
import {
  type Bundle,
  assertWithinLimit,
  describeExport,
  digestOf,
  documentsSize,
  gatherRun,
  importRun,
  packJob,
  provenanceWith,
  unpackJob,
  withDocumentBytes,
} from '../publish';
import { signingKey } from '../review';
import type { LoadedDocument } from '../store/documents';
import { readSettings } from '../store/preferences';
import { knownKeys, readProvenance } from '../store/provenance';
import { findRunId, localRunFacts } from '../store/runs';

export function previewFile({ run, contents }: ParsedInput<'exchange.preview'>, { db }: App): ExportPreview {
  return describeExport(gatherRun(db, findRunId(db, run), contents));
}

export function runFileBytes(
  id: string,
  input: ParsedInput<'exchange.export'>,
  app: App,
  job: Job,
): Promise<Uint8Array> {
  const { db } = app;
  const { contents = 'shown', passphrase, plain, digest } = input;
  if (readProvenance(db, id).arrived_encrypted && passphrase === undefined && !plain)
    throw new Refusal('This run arrived encrypted. Give a passphrase, or say that it may leave without one.', {
      inTerminal: 'Add --plain for that.',
    });
  const gathered = gatherRun(db, id, contents);
  if (digest !== undefined && digest !== digestOf(gathered))
    throw new Refusal('The run has changed since the preview. Look at it again before you export.');
  assertWithinLimit(documentsSize(gathered));
  const signer = {
    name: readSettings(db).author,
    key: signingKey(app),
    madeTheRun: localRunFacts(db, id).hosts !== null,
  };
  return inWorker(packJob, { bundle: withDocumentBytes(db, gathered), passphrase, signer }, job.signal);
}

function unpack(input: ParsedInput<'exchange.verify'>, job: Job): Promise<Bundle<LoadedDocument> | null> {
  const report = (fraction: number | null): void => job.progress(`Checking ${path.basename(input.file)}`, fraction);
  report(null);
  return inWorker(unpackJob, input, job.signal, report);
}

export function importFile(input: ParsedInput<'exchange.import'>, app: App, job: Job): Promise<ImportResult | null> {
  return namingFile(input.file, async () => {
    const bundle = await unpack(input, job);
    return bundle && importRun(app.db, bundle, input);
  });
}

export async function verifyFile(input: ParsedInput<'exchange.verify'>, { db }: App, job: Job): Promise<Verification> {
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

export async function importExample(app: App, job: Job): Promise<ImportResult> {
  return required(
    await importFile({ file: recordedRunFile(app.root), dryRun: false, yes: false }, app, job),
    'the recorded run',
  );
}
