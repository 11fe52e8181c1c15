import path from 'node:path';
import { messageOf } from '@shared/errors';
import type { Job } from '../system/job';
import { inWorker } from '../system/worker';
import type { LoadedDocument } from '../store/documents';
import { Refusal, required } from '@shared/errors';
import { readFileJob } from './jobs';

/** Reads each file in its own process, so that one bad file loses no other. Returns why any were refused. */
export async function readDocuments(
  files: string[],
  job: Job,
  take: (document: LoadedDocument) => void,
): Promise<string[]> {
  const refusals: string[] = [];
  for (const [index, file] of files.entries()) {
    const name = path.basename(file);
    const report = (fraction: number): void => job.progress(`Reading ${name}`, (index + fraction) / files.length);
    report(0);
    const document = await inWorker(readFileJob, file, job.signal, report).catch((error: unknown) => {
      job.signal.throwIfAborted();
      refusals.push(`${name}: ${messageOf(error)}`);
    });
    if (document) take(document);
  }
  return refusals;
}

export async function readOneDocument(file: string, job: Job): Promise<LoadedDocument> {
  const read: LoadedDocument[] = [];
  const [refusal] = await readDocuments([file], job, (document) => read.push(document));
  if (refusal) throw new Refusal(refusal);
  return required(read[0], 'the document');
}
