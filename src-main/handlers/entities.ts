import { Refusal } from '@shared/errors';
import type { App } from '../app';
import type { Job } from '../system/job';
import { readAgain, readDocuments, readOneDocument } from '../read';
import { documentPassages } from '../find';
import { inTransaction } from '../store/database';
import { documentBytes, documentExcerpts, documentInfo } from '../store/documents';
import * as entities from '../store/entities';
import { listRuns } from '../store/runs';
import type { Handlers } from './types';
import { entityFromRun, terminalEntities } from '../plan';

/** Each file is committed as it is read. Returns why any were left out. */
export async function addDocuments(app: App, job: Job, entityId: string, files: string[]): Promise<string[]> {
  entities.assertRoomForDocuments(app.db, entityId, files.length);
  const repeated: string[] = [];
  const refusals = await readDocuments(files, job, (document) => {
    if (!entities.attachDocument(app.db, entityId, document))
      repeated.push(`${document.info.name}: The entity already has this document.`);
  });
  for (const notice of refusals) entities.setRefused(app.db, entityId, notice, true);
  return [...refusals, ...repeated];
}

export const entityHandlers: Handlers<'entities' | 'documents'> = {
  'entities.list': (_, { db }) => entities.listEntities(db),
  'entities.save': ({ as_of, ...profile }, { db }) =>
    inTransaction(db, () => {
      const id = entities.saveEntity(db, profile);
      if (as_of !== undefined) entities.changeKeyFigures(db, id, () => ({ as_of: as_of ?? undefined }));
      return id;
    }),
  'entities.ofTerminal': (_, { db }) => terminalEntities(db),
  'entities.fromRun': ({ run }, app) => entityFromRun(app, run),
  'entities.outcomes': ({ id }, { db }) => entities.countOutcomes(db, id),
  'entities.copy': ({ id }, { db }) => entities.copyEntity(db, id),
  'entities.delete': ({ id }, { db }) => {
    if (listRuns(db, id).some((run) => run.status === 'running'))
      throw new Refusal('One of its runs is in progress. Cancel that first.');
    entities.deleteEntity(db, id);
  },
  'entities.consent': ({ id, destination, allowed }, { db }) => entities.setConsent(db, id, destination, allowed),

  'documents.add': ({ entity, files }, app, job) => addDocuments(app, job, entity, files),
  'documents.dismiss': ({ entity, notice }, { db }) => entities.setRefused(db, entity, notice, false),
  'documents.remove': ({ entity, hash }, { db }) => entities.detachDocument(db, entity, hash),
  'documents.mark': ({ entity, hash, index, mark }, { db }) => entities.setMark(db, entity, hash, index, mark),
  'documents.readAgain': ({ entity }, app, job) => readAgain(app, job, entity),
  'documents.excerpts': ({ hash, reader }, { db }) => {
    const stored = reader === undefined ? undefined : documentInfo(db, hash);
    return stored && (stored.reader ?? 1) !== reader ? [] : (documentExcerpts(db, hash) ?? null);
  },
  'documents.bytes': ({ hash }, { db }) => documentBytes(db, hash) ?? null,
  'documents.read': async ({ file }, _app, job) => {
    const read = await readOneDocument(file, job);
    const { summary, warnings } = read.info;
    return { summary, passages: documentPassages([read], 1), warnings };
  },
};
