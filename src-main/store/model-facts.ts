// What this machine has learnt about a model: its probe, its speed and its evaluations.
import { z } from 'zod';
import { type Db, selectJson } from './database';

/** A fact can be learnt again, so one that no longer fits its schema is as good as none. */
export function readModelFact<T>(db: Db, key: string, schema: z.ZodType<T>): T | undefined {
  return schema.safeParse(selectJson(db, z.unknown(), 'SELECT value FROM model_facts WHERE key = ?', key)[0]).data;
}

export function modelFactsUnder<T>(db: Db, prefix: string, schema: z.ZodType<T>): T[] {
  const sql = 'SELECT value FROM model_facts WHERE instr(key, ?) = 1 ORDER BY key';
  return selectJson(db, z.unknown(), sql, prefix).flatMap((fact) => schema.safeParse(fact).data ?? []);
}

export function writeModelFact(db: Db, key: string, fact: object): void {
  db.prepare('INSERT OR REPLACE INTO model_facts VALUES (?, ?)').run(key, JSON.stringify(fact));
}
