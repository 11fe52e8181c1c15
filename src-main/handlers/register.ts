import path from 'node:path';
import type { DocumentInfo } from '@shared/document';
import { Refusal } from '@shared/errors';
import type { Job } from '../system/job';
import { inWorker } from '../system/worker';
import { readLibrary } from '../plan';
import type { Db } from '../store/database';
import { documentBytes } from '../store/documents';
import { assertRoomForDocuments, attachDocument, detachDocument, getEntity } from '../store/entities';
import { assessedFamilies } from '../store/families';
import { rememberedMappings } from '../store/registers';
import type { Handlers } from './types';
import { mapListJob, previewListJob, registerFileJob, registerReportJob, registerSourceJob } from '../read';

function reading(job: Job, name: string): (fraction: number) => void {
  return (fraction) => job.progress(`Reading ${path.basename(name)}`, fraction);
}

function storedList(db: Db, entity: string, hash: string): DocumentInfo & { content: Uint8Array } {
  const info = getEntity(db, entity).documents.find((each) => each.hash === hash);
  const content = documentBytes(db, hash);
  if (!info || !content) throw new Refusal('The entity no longer has that document.');
  return { ...info, content };
}

export const registerHandlers: Handlers<'register' | 'scenarios'> = {
  'register.report': ({ columns, ...request }, { db }, job) => {
    const mapping = { chosen: columns, remembered: rememberedMappings(db) };
    return inWorker(registerReportJob, { ...request, mapping }, job.signal, reading(job, request.file));
  },
  'register.file': ({ file }, { db }, job) => {
    const mapping = { chosen: {}, remembered: rememberedMappings(db) };
    return inWorker(registerFileJob, { file, mapping }, job.signal, reading(job, file));
  },
  'register.stored': ({ hash }, { db }, job) => {
    const bytes = documentBytes(db, hash);
    return bytes ? inWorker(registerSourceJob, bytes, job.signal, reading(job, 'the register')) : null;
  },
  'register.preview': ({ entity, hash }, { db }, job) => {
    const { name, content, columns } = storedList(db, entity, hash);
    const remembered = columns ? [columns] : rememberedMappings(db);
    return inWorker(previewListJob, { name, bytes: content, remembered }, job.signal, reading(job, name));
  },
  'register.map': async ({ entity, hash, columns }, { db }, job) => {
    const { name, content, kind } = storedList(db, entity, hash);
    if (kind !== 'register') assertRoomForDocuments(db, entity, 1);
    const mapped = await inWorker(mapListJob, { name, bytes: content, columns }, job.signal, reading(job, name));
    attachDocument(db, entity, mapped);
    // The new mapping takes the place of any that the list had.
    for (const earlier of getEntity(db, entity).documents)
      if (earlier.columns && earlier.name === mapped.info.name && earlier.hash !== mapped.info.hash)
        detachDocument(db, entity, earlier.hash);
    return mapped.info.hash;
  },

  'scenarios.list': (_, { root }) => readLibrary(root),
  'scenarios.assessed': ({ entity }, { db }) => assessedFamilies(db, entity),
};
