// Answers to links that an analyst keeps with an entity, for its later runs.
import { keptAnswerSchema } from '@shared/pathways/records';
import { z } from 'zod';
import { type Db, selectJson } from './database';
import { erase } from './erase';

const storedAnswerSchema = keptAnswerSchema.extend({
  /** It may quote a passage, so it stays with the entity and is in no later run. */
  reason: z.string(),
  question: z.string(),
  /** A hash of the question and the passages that it was answered on. Null for one that came with a case file. */
  grounds: z.string().nullable(),
});
export type StoredAnswer = z.infer<typeof storedAnswerSchema>;

export function keptAnswers(db: Db, entityId: string | null): StoredAnswer[] {
  return selectJson(
    db,
    storedAnswerSchema,
    'SELECT body FROM kept_answers WHERE entity_id = ? ORDER BY link',
    entityId,
  );
}

export function keepAnswer(db: Db, entityId: string, answer: StoredAnswer): void {
  db.prepare('INSERT OR REPLACE INTO kept_answers VALUES (?, ?, ?)').run(entityId, answer.link, JSON.stringify(answer));
}

const FORGET = 'DELETE FROM kept_answers WHERE entity_id = ? AND link = ?';

/** For use inside a transaction, where nothing can be erased from the files yet. */
export function dropAnswer(db: Db, entityId: string, link: string): void {
  db.prepare(FORGET).run(entityId, link);
}

export function forgetAnswer(db: Db, entityId: string, link: string): void {
  erase(db, FORGET, entityId, link);
}
