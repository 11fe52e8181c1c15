import { workTests } from '@shared/arithmetic/stress';
import type { Case } from '@shared/case';
import { Refusal } from '@shared/errors';
import type { DimensionEvidence } from '@shared/evidence';
import { fileNameOf } from '@shared/figures/verify';
import type { App } from '../app';
import type { Job } from '../system/job';
import { type Subject, caseFileSource, entitySource, proposeFacts, readCaseFile, withDocuments } from '../plan';
import { evidenceJob, figureChecksOf, libraryOf, searchJob, usualFiguresJob } from '../find';
import { inWorker } from '../system/worker';
import { changeKeyFigures } from '../store/entities';
import type { Handlers } from './types';
import { listed } from '@shared/format';
import { type Setting, caseAsKnown, knowledgeOf, quantityFor } from '@shared/pathways/changes';
import { givenQuantities } from '@shared/arithmetic/stress';
import { figuresOfRows, usualRows } from '@shared/figures/rows';
import { readOneDocument } from '../read';

/** An entity, for a case that may still be half typed. */
function subjectOf(app: App, entityId: string, dimensions: Case['dimensions'] = []): Subject {
  const { entity, ...library } = entitySource(app, entityId);
  return { ...library, case: { title: '', entity, scenario: { brief: '', horizon_days: 1 }, dimensions } };
}

function evidenceOf(subject: Subject, job: Job): Promise<DimensionEvidence[]> {
  return inWorker(evidenceJob, { ...libraryOf(subject), dimensions: subject.case.dimensions }, job.signal);
}

function withSettings(assessed: Case, whatIf: Setting[]): Case {
  const given = givenQuantities(assessed);
  for (const { id, value } of whatIf) {
    if (!given.has(id))
      throw new Refusal(
        `"${id}" is not the id of a parameter or a key figure. The case has ${listed([...given.keys()]) || 'none'}.`,
      );
    quantityFor(id, value, given.get(id)?.unit);
  }
  return caseAsKnown(
    assessed,
    knowledgeOf({ ...assessed, entity: { ...assessed.entity, answers: {} } }, [], {
      kept: [],
      corrections: [],
      whatIf,
    }),
  );
}

export const groundworkHandlers: Handlers<'evidence' | 'figures' | 'stress'> = {
  'evidence.ofFile': async ({ file }, app, job) => {
    const source = await caseFileSource(app, file, job);
    return { case: source.case, dimensions: await evidenceOf(source, job) };
  },
  'evidence.ofDimensions': ({ entity, dimensions }, app, job) => evidenceOf(subjectOf(app, entity, dimensions), job),
  'evidence.search': ({ entity, phrases, stating }, app, job) =>
    inWorker(searchJob, { ...libraryOf(subjectOf(app, entity), []), phrases, stating }, job.signal),
  'evidence.propose': (wish, app, job) => proposeFacts(app, job, wish),
  'figures.check': ({ entity }, app) => figureChecksOf(subjectOf(app, entity)),
  'figures.save': ({ entity, figure, replaces }, { db }) =>
    changeKeyFigures(db, entity, ({ figures = [] }) => {
      const rival = figures.find(({ id }) => id === figure.id && id !== replaces);
      if (rival) throw new Refusal(`${figure.id} is already the id of “${rival.name}”. Choose another.`);
      const at = figures.findIndex(({ id }) => id === replaces);
      return { figures: at < 0 ? [...figures, figure] : figures.with(at, figure) };
    }),
  'figures.usual': ({ entity }, app, job) =>
    inWorker(usualFiguresJob, libraryOf(subjectOf(app, entity), []).documents, job.signal),
  'figures.confirm': ({ entity, figures: found }, { db }) =>
    changeKeyFigures(db, entity, ({ figures = [], as_of }) => ({
      as_of: as_of ?? found[0]?.as_of,
      figures: [...figures, ...found.filter(({ id }) => !figures.some((own) => own.id === id))],
    })),
  'figures.ofFile': async ({ file, label }, _app, job) => {
    const { excerpts } = await readOneDocument(file, job);
    return label === undefined ? usualRows(excerpts) : figuresOfRows(excerpts, label);
  },
  'figures.remove': ({ entity, id }, { db }) =>
    changeKeyFigures(db, entity, ({ figures }) => ({ figures: figures?.filter((figure) => figure.id !== id) })),
  'stress.ofFile': async ({ file, settings }, app, job) => {
    const written = await readCaseFile(app, file);
    const read = { ...written, case: withSettings(written.case, settings) };
    // Only the documents that a figure names are read, since the arithmetic needs none.
    const key = (name: string): string => fileNameOf(name).normalize().toLowerCase();
    const named = new Set(read.case.entity.figures?.flatMap(({ source }) => (source ? key(source.document) : [])));
    const source = await withDocuments(
      { ...read, documents: read.documents.filter((each) => named.has(key(each))) },
      job,
    );
    return { case: read.case, figures: figureChecksOf(source), tests: workTests(read.case) };
  },
};
