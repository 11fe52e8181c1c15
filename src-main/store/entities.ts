import { randomUUID } from 'node:crypto';
import { type KeyFigures, TOO_MANY_DOCUMENTS, keyFiguresSchema } from '@shared/case';
import { documentInfoSchema } from '@shared/document';
import { Refusal } from '@shared/errors';
import { sentenceCase } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { type Entity, type Mark, markSchema } from '@shared/workspace';
import { z } from 'zod';
import { type Db, inTransaction, selectJson } from './database';
import { type LoadedDocument, storeDocument } from './documents';
import { erase } from './erase';

type Profile = Pick<Entity, 'id' | 'name' | 'overview'>;

const passageMarkSchema = z.object({ document: z.string(), index: z.int(), mark: markSchema });

export function consentsOf(db: Db, entityId: string | null): string[] {
  return db
    .prepare<[string | null], string>('SELECT destination FROM consents WHERE entity_id = ?')
    .pluck()
    .all(entityId);
}

function withDetails(db: Db, profile: Profile): Entity {
  const documents = `SELECT json_set(info, '$.name', name) FROM entity_documents JOIN documents USING (hash)
    WHERE entity_id = ? ORDER BY entity_documents.rowid`;
  const marks =
    "SELECT json_object('document', hash, 'index', position, 'mark', json(mark)) FROM marks WHERE entity_id = ?";
  const lost = db
    .prepare<[string, string], string>('SELECT notice FROM lost_marks WHERE entity_id = ? AND hash = ?')
    .pluck();
  return {
    ...profile,
    ...selectJson(db, keyFiguresSchema, 'SELECT body FROM key_figures WHERE entity_id = ?', profile.id)[0],
    documents: selectJson(db, documentInfoSchema, documents, profile.id).map((info) => ({
      ...info,
      warnings: [...info.warnings, ...lost.all(profile.id, info.hash)],
    })),
    marks: selectJson(db, passageMarkSchema, marks, profile.id),
    refused: db
      .prepare<[string], string>('SELECT notice FROM refused_documents WHERE entity_id = ? ORDER BY rowid')
      .pluck()
      .all(profile.id),
    consents: consentsOf(db, profile.id),
  };
}

export function listEntities(db: Db): Entity[] {
  const profiles = db.prepare<[], Profile>('SELECT * FROM entities ORDER BY name COLLATE NOCASE').all();
  return profiles.map((profile) => withDetails(db, profile));
}

export function getEntity(db: Db, id: string): Entity {
  const profile = db.prepare<[string], Profile>('SELECT * FROM entities WHERE id = ?').get(id);
  if (!profile) throw new Refusal('That entity no longer exists.');
  return withDetails(db, profile);
}

export function saveEntity(
  db: Db,
  { id = randomUUID(), name, overview }: Omit<Profile, 'id'> & { id?: string },
): string {
  db.prepare(
    'INSERT INTO entities VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name, overview = excluded.overview',
  ).run(id, name, overview);
  return id;
}

export function saveKeyFigures(db: Db, entityId: string, { as_of, figures }: KeyFigures): void {
  db.prepare('INSERT OR REPLACE INTO key_figures VALUES (?, ?)').run(entityId, JSON.stringify({ as_of, figures }));
}

export function changeKeyFigures(db: Db, entityId: string, change: (before: KeyFigures) => KeyFigures): void {
  inTransaction(db, () => {
    const { as_of, figures } = getEntity(db, entityId);
    const changed = keyFiguresSchema.safeParse({ as_of, figures, ...change({ as_of, figures }) });
    if (!changed.success) throw new Refusal(`${sentenceCase(changed.error.issues[0]?.message ?? '')}.`);
    saveKeyFigures(db, entityId, changed.data);
  });
}

export function setRefused(db: Db, entityId: string, notice: string, stands: boolean): void {
  if (stands) db.prepare('INSERT OR IGNORE INTO refused_documents VALUES (?, ?)').run(entityId, notice);
  else db.prepare('DELETE FROM refused_documents WHERE entity_id = ? AND notice = ?').run(entityId, notice);
}

export function countOutcomes(db: Db, entityId: string): number {
  const sql = `SELECT count(DISTINCT run_id || '/' || (body ->> 'dimension')) FROM entries JOIN runs ON runs.id = run_id
    WHERE kind = 'outcome' AND entity_id = ?`;
  return db.prepare<[string], number>(sql).pluck().get(entityId) ?? 0;
}

/** The copy has the documents, figures and marks, and is local-only whatever the original is. */
export function copyEntity(db: Db, id: string): string {
  return inTransaction(db, () => {
    const { name, overview, as_of, figures } = getEntity(db, id);
    const copy = saveEntity(db, { name: `${name} (copy)`, overview });
    saveKeyFigures(db, copy, { as_of, figures });
    db.prepare(
      'INSERT INTO entity_documents SELECT ?, hash, name FROM entity_documents WHERE entity_id = ? ORDER BY rowid',
    ).run(copy, id);
    db.prepare('INSERT INTO marks SELECT ?, hash, position, mark FROM marks WHERE entity_id = ?').run(copy, id);
    db.prepare('INSERT INTO kept_answers SELECT ?, link, body FROM kept_answers WHERE entity_id = ?').run(copy, id);
    db.prepare('INSERT INTO lost_marks SELECT ?, hash, notice FROM lost_marks WHERE entity_id = ?').run(copy, id);
    return copy;
  });
}

/** Its cases and runs go with it. */
export function deleteEntity(db: Db, id: string): void {
  erase(db, 'DELETE FROM entities WHERE id = ?', id);
}

export function assertRoomForDocuments(db: Db, entityId: string, more: number): void {
  const total = getEntity(db, entityId).documents.length + more;
  if (total > LIMITS.documentsPerEntity)
    throw new Refusal(`That would make ${total} documents, and ${TOO_MANY_DOCUMENTS}.`);
}

/** Returns false when the entity already has a file with these bytes. */
export function attachDocument(db: Db, entityId: string, document: LoadedDocument): boolean {
  return inTransaction(db, () => {
    storeDocument(db, document);
    // A file that can be read takes the place of its refused namesake.
    db.prepare('DELETE FROM refused_documents WHERE entity_id = ? AND instr(notice, ?) = 1').run(
      entityId,
      `${document.info.name}: `,
    );
    const insert = db.prepare('INSERT OR IGNORE INTO entity_documents VALUES (?, ?, ?)');
    return insert.run(entityId, document.info.hash, document.info.name).changes > 0;
  });
}

const UNLINK = 'DELETE FROM entity_documents WHERE entity_id = ? AND hash = ?';

/** For use inside a transaction, where nothing can be erased from the files yet. */
export function unlinkDocument(db: Db, entityId: string, hash: string): void {
  db.prepare(UNLINK).run(entityId, hash);
}

export function detachDocument(db: Db, entityId: string, hash: string): void {
  erase(db, UNLINK, entityId, hash);
}

export function setMark(db: Db, entityId: string, hash: string, index: number, mark: Mark | null): void {
  // Whoever marks the document again has seen which marks were lost.
  db.prepare('DELETE FROM lost_marks WHERE entity_id = ? AND hash = ?').run(entityId, hash);
  if (mark)
    db.prepare('INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?)').run(entityId, hash, index, JSON.stringify(mark));
  else db.prepare('DELETE FROM marks WHERE entity_id = ? AND hash = ? AND position = ?').run(entityId, hash, index);
}

export function setConsent(db: Db, entityId: string, destination: string, allowed: boolean): void {
  if (allowed)
    db.prepare('INSERT OR IGNORE INTO consents VALUES (?, ?, ?)').run(entityId, destination, new Date().toISOString());
  else db.prepare('DELETE FROM consents WHERE entity_id = ? AND destination = ?').run(entityId, destination);
}
