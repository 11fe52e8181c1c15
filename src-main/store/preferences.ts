// What the user has chosen or typed outside any entity or run.
import { type Agent, agentSchema } from '@shared/agent';
import { type ModelChoice, modelChoiceSchema } from '@shared/model';
import { type Settings, settingsSchema } from '@shared/workspace';
import { z } from 'zod';
import { type Db, selectJson } from './database';

export function readSettings(db: Db): Settings {
  return (
    selectJson(db, settingsSchema, "SELECT value FROM settings WHERE key = 'settings'")[0] ?? settingsSchema.parse({})
  );
}

export function writeSettings(db: Db, settings: Settings): void {
  db.prepare("INSERT OR REPLACE INTO settings VALUES ('settings', ?)").run(JSON.stringify(settings));
}

export interface AgentChanges {
  id: string;
  /** Null keeps the built-in framework, and so its updates. */
  definition: Agent | null;
  enabled: boolean;
  model: ModelChoice | null;
}

const agentChangesSchema = z.object({
  id: z.string(),
  definition: agentSchema.nullable(),
  enabled: z.coerce.boolean(),
  model: modelChoiceSchema.nullable(),
});

export function readAgentChanges(db: Db): AgentChanges[] {
  const row = "json_object('id', id, 'definition', json(definition), 'enabled', enabled, 'model', json(model))";
  return selectJson(db, agentChangesSchema, `SELECT ${row} FROM agents ORDER BY id`);
}

export function writeAgentChanges(db: Db, { id, definition, enabled, model }: AgentChanges): void {
  const insert = db.prepare('INSERT OR REPLACE INTO agents VALUES (?, ?, ?, ?)');
  insert.run(id, definition && JSON.stringify(definition), Number(enabled), model && JSON.stringify(model));
}

export function deleteAgentChanges(db: Db, id: string): void {
  db.prepare('DELETE FROM agents WHERE id = ?').run(id);
}

export interface Draft {
  key: string;
  /** The entity or run whose deletion takes the draft with it. */
  entity: string | null;
  run: string | null;
  text: string | null;
}

export function readDraft(db: Db, key: string): string | null {
  return db.prepare<[string], string>('SELECT body FROM drafts WHERE key = ?').pluck().get(key) ?? null;
}

export function writeDraft(db: Db, { key, entity, run, text }: Draft): void {
  if (text === null) db.prepare('DELETE FROM drafts WHERE key = ?').run(key);
  else db.prepare('INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)').run(key, entity, run, text);
}
