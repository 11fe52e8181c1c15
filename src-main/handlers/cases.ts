import { readFileSync } from 'node:fs';
import path from 'node:path';
import { readyMadeSchema } from '@shared/arithmetic/ready-made';
import type { App, Job } from '../app';
import { readCaseFile } from '../cases/case-file';
import { parseYaml } from '../cases/yaml';
import { exampleFile } from '../evaluation/examples';
import { readDimensionSets, readLibrary } from '../scenarios/library';
import { deleteCase, listCases, saveCase } from '../store/cases';
import { inTransaction } from '../store/database';
import { saveEntity, saveKeyFigures } from '../store/entities';
import { addDocuments } from './entities';
import type { Handlers } from './types';
import { keepAnswer } from '../store/answers';

/** It always makes a new entity: a file that named an existing one would inherit its consent. */
async function importCase(app: App, job: Job, file: string): Promise<{ id: string; refusals: string[] }> {
  const { case: read, documents } = await readCaseFile(app, file);
  const [entityId, id] = inTransaction(app.db, () => {
    const entity = saveEntity(app.db, read.entity);
    saveKeyFigures(app.db, entity, read.entity);
    for (const [link, answer] of Object.entries(read.entity.answers ?? {}))
      keepAnswer(app.db, entity, { link, answer, question: link, author: 'The case file', reason: '', grounds: null });
    return [entity, saveCase(app.db, entity, read)] as const;
  });
  return { id, refusals: await addDocuments(app, job, entityId, documents) };
}

export const caseHandlers: Handlers<'cases'> = {
  'cases.list': (_, { db }) => listCases(db),
  'cases.save': ({ id, entity, body }, { db }) => saveCase(db, entity, body, id),
  'cases.delete': ({ id }, { db }) => deleteCase(db, id),
  'cases.import': ({ file }, app, job) => importCase(app, job, file),
  'cases.example': ({ example }, app, job) => importCase(app, job, exampleFile(app.root, example)),
  'cases.readyMade': (_, { root }) => ({
    ...parseYaml(readFileSync(path.join(root, 'resources/formulas.yaml'), 'utf8'), readyMadeSchema),
    library: readLibrary(root).flatMap(({ body }) => body.scenario.parameters ?? []),
  }),
  'cases.dimensionSets': (_, { root }) => readDimensionSets(root),
};
