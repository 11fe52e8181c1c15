import type { Case } from '@shared/case';
import type { ParsedInput } from '@shared/contract';
import type { RunRecord } from '@shared/run/entries';
import type { RunView } from '@shared/run/view';
import type { App } from '../app';
import { type CaseFile, readCaseFile } from '../plan';
import { correct, editPathways, pathwaysOfPosition, takeLead } from '../review';
import { assertCanSaveCase, pathwaysOfCase, plannerRequests, proposeShocks, saveWithPathways } from '../run';
import { forgetAnswer, keptAnswers } from '../store/answers';
import { inTransaction } from '../store/database';
import { getEntity } from '../store/entities';
import { findRunId, readRecord, readView, refreshHeadline } from '../store/runs';
import type { Handlers } from './types';

async function caseOf(
  app: App,
  { source }: ParsedInput<'pathways.plannerPreview'>,
): Promise<CaseFile & { entityId: string | null }> {
  if ('file' in source) return { ...(await readCaseFile(app, source.file)), entityId: null };
  const { name, overview, as_of, figures } = getEntity(app.db, source.entity);
  const typed: Case = { ...source.body, entity: { name, overview, as_of, figures } };
  return { case: typed, documents: [], entityId: source.entity };
}

function changing(app: App, run: string, change: (record: RunRecord) => void): RunView {
  const id = findRunId(app.db, run);
  inTransaction(app.db, () => {
    const record = readRecord(app.db, id);
    change(record);
    refreshHeadline(app.db, record);
  });
  return readView(app.db, id);
}

export const pathwayHandlers: Handlers<'pathways'> = {
  'pathways.ofCase': async (input, app, job) => {
    const read = await caseOf(app, input);
    if (input.out) await assertCanSaveCase(input.out);
    const found = await pathwaysOfCase(app, job, { ...input, ...read });
    if (input.out) await saveWithPathways(read, found, input.out);
    return found;
  },
  'pathways.plannerPreview': async (input, app) => plannerRequests(app, (await caseOf(app, input)).case, input.options),
  'pathways.proposeShocks': ({ entity, brief }, app, job) => proposeShocks(app, job, entity, brief),
  'pathways.ofPosition': ({ run, agent, dimension }, { db }) =>
    pathwaysOfPosition(readRecord(db, findRunId(db, run)), agent, dimension),
  'pathways.correct': ({ run, ...answers }, app) => changing(app, run, (record) => correct(app, record, answers)),
  'pathways.edit': ({ run, ...edit }, app) => changing(app, run, (record) => editPathways(app, record, edit)),
  'pathways.takeLead': ({ run, ...lead }, app) => changing(app, run, (record) => takeLead(app, record, lead)),
  'pathways.kept': ({ entity }, { db }) => keptAnswers(db, entity).map(({ grounds: _grounds, ...answer }) => answer),
  'pathways.forget': ({ entity, link }, { db }) => forgetAnswer(db, entity, link),
};
