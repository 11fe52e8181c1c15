import { readFileSync } from 'node:fs';
import path from 'node:path';
import { readyMadeSchema } from '@shared/arithmetic/ready-made';
import type { App } from '../app';
import type { Job } from '../system/job';
import { readCaseFile, readDimensionSets, readLibrary, storeCase } from '../plan';
import { parseYaml } from '../system/yaml';
import { exampleFile, recordedRunFile } from '../evaluation/examples';
import { deleteCase, listCases, saveCase } from '../store/cases';
import { addDocuments } from './entities';
import type { Handlers } from './types';
import { Refusal } from '@shared/errors';
import { getEntity } from '../store/entities';
import { readFile } from 'node:fs/promises';
import { disputeIn } from '@shared/recorded-dispute';

async function importCase(app: App, job: Job, file: string): Promise<{ id: string; refusals: string[] }> {
  const { case: read, documents } = await readCaseFile(app, file);
  const { entity, id } = storeCase(app.db, read);
  return { id, refusals: await addDocuments(app, job, entity, documents) };
}

export const caseHandlers: Handlers<'cases'> = {
  'cases.list': (_, { db }) => listCases(db),
  'cases.save': ({ id, entity, body }, { db }) => {
    const { figures = [] } = getEntity(db, entity);
    const clash = body.scenario.parameters?.find((parameter) => figures.some((figure) => figure.id === parameter.id));
    if (clash)
      throw new Refusal(`"${clash.id}" is the id of a key figure. Give the parameter “${clash.name}” another.`);
    return saveCase(db, entity, body, id);
  },
  'cases.delete': ({ id }, { db }) => deleteCase(db, id),
  'cases.import': ({ file }, app, job) => importCase(app, job, file),
  'cases.recordedDispute': async (_, { root }) => disputeIn(JSON.parse(await readFile(recordedRunFile(root), 'utf8'))),
  'cases.example': ({ example }, app, job) => importCase(app, job, exampleFile(app.root, example)),
  'cases.readyMade': (_, { root }) => ({
    ...parseYaml(readFileSync(path.join(root, 'resources/formulas.yaml'), 'utf8'), readyMadeSchema),
    library: readLibrary(root).flatMap(({ body }) => body.scenario.parameters ?? []),
  }),
  'cases.dimensionSets': (_, { root }) => readDimensionSets(root),
};
