// A firm's files become the documents and key figures of its entity.
import path from 'node:path';
import { type Figure, TOO_MANY_DOCUMENTS } from '@shared/case';
import { isOutdated } from '@shared/document';
import { Refusal } from '@shared/errors';
import { longDay } from '@shared/figures/periods';
import { listed } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { comesFrom } from '@shared/quarter/due';
import type { Entity } from '@shared/workspace';
import type { App } from '../app';
import type { Job } from '../system/job';
import { readUserFile } from '../system/files';
import { hashBytes } from '../system/hash';
import { inWorker } from '../system/worker';
import { readDocuments } from '../read';
import { listCases, saveCase } from '../store/cases';
import { type Db, inTransaction } from '../store/database';
import { type LoadedDocument, documentExcerpts, documentInfo } from '../store/documents';
import * as entities from '../store/entities';
import { type Member, type Portfolio, changeMember, entityOfDocuments } from '../store/portfolios';
import { documentsAt } from './folder';
import { caseOfFirm, questionKey } from './question';
import { usualFiguresJob } from '../find';
import { unique } from '@shared/collections';

const OVERVIEW = 'A firm in a portfolio. Its documents describe it.';

export interface Read {
  documents: LoadedDocument[];
  refusals: string[];
}

/** A file that is stored already is not read again. */
async function storedCopy(db: Db, file: string): Promise<LoadedDocument | null> {
  const bytes = await readUserFile(file, LIMITS.fileBytes).catch(() => null);
  const info = bytes && documentInfo(db, hashBytes(bytes));
  const excerpts = info && !isOutdated(info) && documentExcerpts(db, info.hash);
  return excerpts ? { info: { ...info, name: path.basename(file) }, excerpts, bytes } : null;
}

export async function readFirm({ db }: App, job: Job, { source }: Member): Promise<Read> {
  const files = documentsAt(source);
  if (files.length === 0) throw new Refusal(`${path.basename(source)}: The folder holds no document.`);
  if (files.length > LIMITS.documentsPerEntity)
    throw new Refusal(`${path.basename(source)}: It holds ${files.length} files, and ${TOO_MANY_DOCUMENTS}.`);
  const read: Read = { documents: [], refusals: [] };
  for (const file of files) {
    const stored = await storedCopy(db, file);
    if (stored) read.documents.push(stored);
    else read.refusals.push(...(await readDocuments([file], job, (document) => read.documents.push(document))));
  }
  if (read.documents.length === 0) throw new Refusal(read.refusals.join(' '));
  return read;
}

/** Nothing that the analyst set on a document may be lost with it, and no older report takes a newer one's place. */
function assertCanReplace(entity: Entity, replaced: Entity['documents'], period: string | undefined): void {
  const marked = replaced.filter(({ hash }) => entity.marks.some(({ document }) => document === hash));
  if (marked.length > 0)
    throw new Refusal(
      `It has pins or exclusions in ${listed(marked.map(({ name }) => name))}. Roll its run forward, which carries them to the new file.`,
    );
  // Some reports' tables give only the year.
  if (period && entity.as_of && period < entity.as_of.slice(0, period.length))
    throw new Refusal(
      `The new file is as of ${period.length > 4 ? longDay(period) : period}, and the firm has figures as of ${longDay(entity.as_of)}.`,
    );
}

/** The analyst's own figures stay, under their own date, unless the new documents give them for a later day. */
function figuresAfter(entity: Entity, replaced: Entity['documents'], found: Figure[], period = ''): Figure[] {
  const isLater = period > (entity.as_of ?? '').slice(0, period.length);
  const own = (entity.figures ?? [])
    .filter((figure) => !replaced.some(({ name }) => comesFrom(figure, name)))
    .filter((figure) => !isLater || !found.some(({ id }) => id === figure.id))
    .map((figure) => ({ ...(entity.as_of && { as_of: entity.as_of }), ...figure }));
  return [...found.filter(({ id }) => !own.some((figure) => figure.id === id)), ...own];
}

export async function takeIn(app: App, job: Job, portfolio: Portfolio, member: Member, read: Read): Promise<void> {
  const { db } = app;
  const hashes = read.documents.map(({ info }) => info.hash).toSorted();
  const known = member.entity ?? entityOfDocuments(db, portfolio.id, hashes);
  const before = known ? entities.getEntity(db, known) : undefined;
  const has = (hash: string): boolean => before?.documents.some((each) => each.hash === hash) ?? false;
  // A file that could not be read may be the successor of one that is there, which then stays.
  const gone = read.refusals.length > 0 ? [] : member.documents;
  const replaced = before?.documents.filter(({ hash }) => gone.includes(hash) && !hashes.includes(hash)) ?? [];
  const isChanged = replaced.length > 0 || !hashes.every(has);
  const texts = read.documents.map(({ info, excerpts }) => ({ info, excerpts }));
  const usual = isChanged ? await inWorker(usualFiguresJob, texts, job.signal) : null;
  const found = usual?.found.map(({ figure }) => figure) ?? [];

  inTransaction(db, () => {
    const id = known ?? entities.saveEntity(db, { name: member.name, overview: OVERVIEW });
    const entity = entities.getEntity(db, id);
    assertCanReplace(entity, replaced, usual?.period);
    for (const notice of member.refusals) entities.setRefused(db, id, notice, false);
    for (const document of read.documents) entities.attachDocument(db, id, document);
    for (const { hash } of replaced) entities.unlinkDocument(db, id, hash);
    for (const notice of read.refusals) entities.setRefused(db, id, notice, true);
    const figures = isChanged ? figuresAfter(entity, replaced, found, usual?.period) : entity.figures;
    const as_of = found.length > 0 || !figures?.length ? found[0]?.as_of : entity.as_of;
    if (isChanged) entities.saveKeyFigures(db, id, { as_of, figures });
    const key = questionKey(portfolio.body);
    if (!listCases(db, id).some((each) => questionKey(each) === key))
      saveCase(db, id, caseOfFirm(portfolio.body, { name: entity.name, overview: entity.overview, figures }));
    const documents = unique([...member.documents.filter((hash) => !gone.includes(hash)), ...hashes]).toSorted();
    changeMember(db, portfolio.id, member.name, { entity: id, is_unread: false, documents, refusals: read.refusals });
  });
}
