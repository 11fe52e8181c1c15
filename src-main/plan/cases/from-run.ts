// A run from a case file keeps no entity, so that deleting it erases its text. Opening it in the window makes one.
import { Refusal } from '@shared/errors';
import type { App } from '../../app';
import { sourceOfRun } from './sources';
import { keepAnswer } from '../../store/answers';
import { saveCase } from '../../store/cases';
import { type Db, inTransaction } from '../../store/database';
import { saveEntity, saveKeyFigures } from '../../store/entities';
import type { Case } from '@shared/case';

const FROM_TERMINAL = 'entity_id IS NULL AND hosts IS NOT NULL';

/** Each name once, with its latest run. */
export function terminalEntities(db: Db): { name: string; run: string }[] {
  const sql = `SELECT entity AS name, id AS run, max(created_at) FROM runs WHERE ${FROM_TERMINAL} GROUP BY entity`;
  return db
    .prepare<[], { name: string; run: string }>(sql)
    .all()
    .map(({ name, run }) => ({ name, run }));
}

/** It always makes a new entity: a file that named an existing one would inherit its consent. */
export function storeCase(db: Db, assessed: Case): { entity: string; id: string } {
  return inTransaction(db, () => {
    const entity = saveEntity(db, assessed.entity);
    saveKeyFigures(db, entity, assessed.entity);
    for (const [link, answer] of Object.entries(assessed.entity.answers ?? {}))
      keepAnswer(db, entity, { link, answer, question: link, author: 'The case file', reason: '', grounds: null });
    return { entity, id: saveCase(db, entity, assessed) };
  });
}

export function entityFromRun(app: App, run: string): string {
  const { db } = app;
  return inTransaction(db, () => {
    if (!terminalEntities(db).some((each) => each.run === run)) throw new Refusal('That run already has an entity.');
    const source = sourceOfRun(app, run);
    const { entity } = storeCase(db, source.case);
    for (const { info } of source.documents)
      db.prepare('INSERT INTO entity_documents VALUES (?, ?, ?)').run(entity, info.hash, info.name);
    db.prepare(`UPDATE runs SET entity_id = ? WHERE ${FROM_TERMINAL} AND entity = ?`).run(
      entity,
      source.case.entity.name,
    );
    return entity;
  });
}
