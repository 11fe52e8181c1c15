// Where a run's case and documents come from.
import type { Case } from '@shared/case';
import { Refusal, required } from '@shared/errors';
import type { App } from '../../app';
import type { Job } from '../../system/job';
import { type CaseFile, readCaseFile } from './case-file';
import { assertNothingUnsaved } from './unsaved';
import { readAgain, readDocuments } from '../../read';
import { getCase } from '../../store/cases';
import { type DocumentText, type LoadedDocument, documentExcerpts, documentInfo } from '../../store/documents';
import { getEntity } from '../../store/entities';
import { type Lineage, lineageOf } from '../../store/quarters';
import type { Subject } from '../freeze';
import { keptAnswers } from '../../store/answers';
import type { PassageMark } from '@shared/workspace';
import { passagesById } from '../one-reply/assessment-request';
import { readRecord, localRunFacts } from '../../store/runs';

export interface RunSource extends Subject {
  entityId: string | null;
  /** Documents to store with the run, so that a refused run leaves nothing behind. */
  unstored: LoadedDocument[];
  follows?: Lineage;
}

export function entitySource({ db }: App, entityId: string): Omit<Subject, 'case'> & Pick<Case, 'entity'> {
  const { name, overview, as_of, figures, documents, marks, refused } = getEntity(db, entityId);
  return {
    entity: { name, overview, ...(as_of && { as_of }), ...(figures && { figures }) },
    documents: documents.map((info) => ({ info, excerpts: required(documentExcerpts(db, info.hash), 'the document') })),
    marks,
    unread: refused,
  };
}

function storedCaseSource(app: App, caseId: string): RunSource {
  const { entity_id, title, scenario, dimensions } = getCase(app.db, caseId);
  assertNothingUnsaved(app, entity_id, caseId);
  const { entity, ...library } = entitySource(app, entity_id);
  const follows = lineageOf(app.db, entity_id, caseId);
  return {
    ...library,
    follows,
    answers: keptAnswers(app.db, entity_id),
    entityId: entity_id,
    case: { title, entity, scenario, dimensions },
    unstored: [],
  };
}

/** A stored case, once its documents are as today's reader reads them. */
export async function currentCaseSource(app: App, job: Job, caseId: string): Promise<RunSource> {
  await readAgain(app, job, getCase(app.db, caseId).entity_id);
  return storedCaseSource(app, caseId);
}

export async function caseFileSource(app: App, file: string, job: Job): Promise<RunSource> {
  return withDocuments(await readCaseFile(app, file), job);
}

/** The case of a stored run, with the documents, pins and exclusions that it had. */
export function sourceOfRun({ db }: App, id: string): RunSource {
  const { inputs, passages } = readRecord(db, id);
  const documents: DocumentText[] = [];
  for (const { characters: _characters, screened: _screened, excluded, ...info } of inputs.documents) {
    const excerpts = documentExcerpts(db, info.hash);
    if (!excerpts) throw new Refusal(`${info.name} is not on this laptop, so this run cannot be made again here.`);
    // Marks go by a passage's position, which only the reader that made it can give.
    const isAsItWas = (documentInfo(db, info.hash)?.reader ?? 1) === (info.reader ?? 1);
    if (!isAsItWas && excluded.length > 0)
      throw new Refusal(
        `${info.name} has been read again since, so the passages that this run excluded cannot be found. Run its case instead.`,
      );
    documents.push({ info: { ...(documentInfo(db, info.hash) ?? info), name: info.name }, excerpts });
  }
  const pins = inputs.agents.flatMap(({ id: agent, supplement, pinned }) =>
    passagesById(passages, supplement.slice(0, pinned)).map((passage) => ({ agent, passage })),
  );
  const marks: PassageMark[] = [
    ...inputs.documents.flatMap(({ hash, excluded }) =>
      excluded.map((index): PassageMark => ({ document: hash, index, mark: { kind: 'exclude' } })),
    ),
    ...[...Map.groupBy(pins, ({ passage }) => passage)].map(([{ document, index }, own]): PassageMark => ({
      document: document ?? '',
      index,
      mark: { kind: 'pin', agents: own.map(({ agent }) => agent) },
    })),
  ];
  const entityId = localRunFacts(db, id).entity_id;
  return {
    case: inputs.case,
    documents,
    marks,
    unread: inputs.unread,
    entityId,
    answers: keptAnswers(db, entityId),
    unstored: [],
  };
}

/** A run without one of its documents would mislead, so every unreadable one is named and nothing starts. */
export async function withDocuments(read: CaseFile, job: Job): Promise<RunSource> {
  const byHash = new Map<string, LoadedDocument>();
  const refusals = await readDocuments(read.documents, job, (document) =>
    byHash.set(document.info.hash, byHash.get(document.info.hash) ?? document),
  );
  if (refusals.length > 0) throw new Refusal(refusals.join('\n'));
  const documents = [...byHash.values()];
  return { entityId: null, case: read.case, documents, marks: [], unstored: documents };
}
