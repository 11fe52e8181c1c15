import type { Screen } from '@shared/screen/flag';
import type { RunOptions } from '@shared/workspace';
import type { App } from '../app';
import type { Job } from '../system/job';
import { inWorker } from '../system/worker';
import { readOneDocument } from '../read';
import { type Subject, caseFileSource, entitySource } from '../plan';
import { confirmFlags } from '../run';
import { readKinds, screenJob } from '../find';
import type { Handlers } from './types';

interface Source extends Pick<Subject, 'documents' | 'marks'> {
  firm: string;
  entityId: string | null;
}

async function screenOf(app: App, job: Job, source: Source, options: RunOptions): Promise<Screen> {
  const documents = source.documents.map(({ info, excerpts }) => ({ info, excerpts }));
  const request = { documents, marks: source.marks, kinds: readKinds(app) };
  const screen = await inWorker(screenJob, request, job.signal);
  return options.noModel ? screen : confirmFlags(app, job, screen, { ...source, ...request, options });
}

async function fileSource(app: App, job: Job, file: string): Promise<Source> {
  if (/\.(ya?ml|json)$/i.test(file)) {
    const source = await caseFileSource(app, file, job);
    return { ...source, firm: source.case.entity.name };
  }
  const documents = [await readOneDocument(file, job)];
  return { documents, marks: [], firm: 'the one that this document is about', entityId: null };
}

export const screenHandlers: Handlers<'screen'> = {
  'screen.ofFile': async ({ file, options }, app, job) => screenOf(app, job, await fileSource(app, job, file), options),
  'screen.ofEntity': ({ entity, options }, app, job) => {
    const source = entitySource(app, entity);
    return screenOf(app, job, { ...source, firm: source.entity.name, entityId: entity }, options);
  },
};
