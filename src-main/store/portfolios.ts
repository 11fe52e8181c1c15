// A portfolio is one scenario with a list of firms. Each firm's documents and runs are those of an ordinary entity.
import { Refusal } from '@shared/errors';
import { type Standing, standingSchema } from '@shared/portfolio/standing';
import { caseBodySchema, runOptionsSchema } from '@shared/workspace';
import { z } from 'zod';
import { type Db, selectJson } from './database';
import { erase } from './erase';

const portfolioSchema = z.object({ id: z.string(), folder: z.string(), body: caseBodySchema });
export type Portfolio = z.infer<typeof portfolioSchema>;

const memberSchema = z.object({
  name: z.string(),
  entity: z.string().nullable(),
  /** The path of its document or subfolder, and whether that is still to be read. */
  source: z.string(),
  is_unread: z.boolean(),
  /** The hashes of the documents that came from there. Later ones take their place. */
  documents: z.array(z.string()),
  /** Why a file was not read. */
  refusals: z.array(z.string()),
  /** The run that it waits for, which `again` asks for even if the last was the same. */
  queued: z.object({ options: runOptionsSchema, again: z.boolean() }).nullable(),
  /** The last run that the queue began, with hashes of what it was given and of its options. */
  last: z.object({ run: z.string(), given: z.string(), options: z.string() }).nullable(),
  failure: z.string().nullable(),
  /** The flag or the command that helps with that failure. */
  advice: z.string().optional(),
});
export type Member = z.infer<typeof memberSchema>;

export function listPortfolios(db: Db): Portfolio[] {
  const sql = "SELECT json_object('id', id, 'folder', folder, 'body', json(body)) FROM portfolios ORDER BY rowid DESC";
  return selectJson(db, portfolioSchema, sql);
}

/** Takes a whole id, or enough of its start to tell it from the others. */
export function getPortfolio(db: Db, start: string): Portfolio {
  const [found, other] = listPortfolios(db).filter(({ id }) => id.startsWith(start));
  if (!found)
    throw new Refusal(`There is no portfolio "${start}".`, { inTerminal: '"dissensus portfolios" lists them.' });
  if (other) throw new Refusal(`More than one portfolio starts with "${start}". Give more of its id.`);
  return found;
}

export function savePortfolio(db: Db, { id, folder, body }: Portfolio): void {
  const sql = 'INSERT INTO portfolios VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body';
  db.prepare(sql).run(id, folder, JSON.stringify(body));
}

/** Its firms stay, as entities. */
export function deletePortfolio(db: Db, id: string): void {
  erase(db, 'DELETE FROM portfolios WHERE id = ?', id);
}

const SELECT_MEMBERS = "SELECT json_set(body, '$.name', name, '$.entity', entity_id) FROM portfolio_firms";

export function membersOf(db: Db, portfolio: string): Member[] {
  return selectJson(db, memberSchema, `${SELECT_MEMBERS} WHERE portfolio_id = ? ORDER BY name`, portfolio);
}

export function memberNamed(db: Db, portfolio: string, name: string): Member | undefined {
  return selectJson(db, memberSchema, `${SELECT_MEMBERS} WHERE portfolio_id = ? AND name = ?`, portfolio, name)[0];
}

export function addMember(db: Db, portfolio: string, { name, entity, ...body }: Member): void {
  db.prepare('INSERT INTO portfolio_firms VALUES (?, ?, ?, ?, NULL)').run(
    portfolio,
    name,
    entity,
    JSON.stringify(body),
  );
}

/** A firm that has been removed meanwhile stays removed. */
export function changeMember(db: Db, portfolio: string, name: string, change: Partial<Omit<Member, 'name'>>): void {
  const before = memberNamed(db, portfolio, name);
  if (!before) return;
  const { name: _name, entity, ...body } = { ...before, ...change };
  const sql = 'UPDATE portfolio_firms SET entity_id = ?, body = ? WHERE portfolio_id = ? AND name = ?';
  db.prepare(sql).run(entity, JSON.stringify(body), portfolio, name);
}

export function removeMember(db: Db, portfolio: string, name: string): void {
  db.prepare('DELETE FROM portfolio_firms WHERE portfolio_id = ? AND name = ?').run(portfolio, name);
}

/** The entity that another portfolio made of these very documents. */
export function entityOfDocuments(db: Db, portfolio: string, hashes: string[]): string | undefined {
  const sql = `SELECT entity_id FROM portfolio_firms WHERE body -> 'documents' = json(@hashes) AND entity_id NOT IN
    (SELECT entity_id FROM portfolio_firms WHERE portfolio_id = @portfolio AND entity_id IS NOT NULL)`;
  return db
    .prepare<[object], string>(sql)
    .pluck()
    .get({ hashes: JSON.stringify(hashes), portfolio });
}

/** The newest first. `entries` grows with every correction, so together they say whether anything has changed. */
export function finishedRuns(db: Db, entity: string): { id: string; entries: number }[] {
  const sql = `SELECT id, (SELECT count(*) FROM entries WHERE run_id = runs.id) AS entries FROM runs
    WHERE entity_id = ? AND status IN ('complete', 'partial') ORDER BY created_at DESC`;
  return db.prepare<[string], { id: string; entries: number }>(sql).all(entity);
}

const keptSchema = z.object({ of: z.string(), standing: standingSchema.nullable() });

/** `of` names everything that it is derived from. One that is out of date, or of another shape, is derived again. */
export function keptStanding(
  db: Db,
  [portfolio, name]: [string, string],
  of: string,
  derive: () => Standing | null,
): Standing | null {
  const where = 'WHERE portfolio_id = ? AND name = ?';
  const [stored] = selectJson(
    db,
    z.unknown(),
    `SELECT ifnull(standing, 'null') FROM portfolio_firms ${where}`,
    portfolio,
    name,
  );
  const kept = keptSchema.safeParse(stored).data;
  if (kept?.of === of) return kept.standing;
  const standing = derive();
  db.prepare(`UPDATE portfolio_firms SET standing = ? ${where}`).run(JSON.stringify({ of, standing }), portfolio, name);
  return standing;
}
