import { isOutdated } from '@shared/document';
import { Refusal, messageOf, required } from '@shared/errors';
import type { App } from '../app';
import type { Job } from '../system/job';
import { inWorker } from '../system/worker';
import { documentBytes, storeDocument } from '../store/documents';
import { getEntity } from '../store/entities';
import { readAgainJob } from './jobs';

/** Reads again those of an entity's documents that an older reader stored. Each is committed as it is read. */
export async function readAgain({ db }: App, job: Job, entityId: string): Promise<void> {
  const outdated = getEntity(db, entityId).documents.filter(isOutdated);
  for (const [index, { name, hash }] of outdated.entries()) {
    const report = (fraction: number): void =>
      job.progress(`Reading ${name} again`, (index + fraction) / outdated.length);
    report(0);
    const bytes = required(documentBytes(db, hash), 'the document');
    const document = await inWorker(readAgainJob, { name, bytes }, job.signal, report).catch((error: unknown) => {
      job.signal.throwIfAborted();
      throw new Refusal(`${name} could not be read again. ${messageOf(error)} Remove it from the entity to go on.`);
    });
    // It may have been removed meanwhile.
    if (getEntity(db, entityId).documents.some((each) => each.hash === hash)) storeDocument(db, document);
  }
}
