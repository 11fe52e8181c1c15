// What imports have shown: about each run, and about who signs with which key.
import { type Provenance, provenanceSchema, sameName } from '@shared/run/origin';
import type { KnownKey, Signer } from '@shared/run/signature';
import { z } from 'zod';
import { type Db, selectJson } from './database';

export function readProvenance(db: Db, runId: string): Provenance {
  return (
    selectJson(db, provenanceSchema, 'SELECT body FROM provenance WHERE run_id = ?', runId)[0] ??
    provenanceSchema.parse({})
  );
}

export function writeProvenance(db: Db, runId: string, provenance: Provenance): void {
  db.prepare('INSERT OR REPLACE INTO provenance VALUES (?, ?)').run(runId, JSON.stringify(provenance));
}

const knownKeySchema = z.object({
  name: z.string(),
  key: z.string(),
  first_seen: z.string(),
  accepted: z.coerce.boolean(),
});

export function knownKeys(db: Db): KnownKey[] {
  const row = "json_object('name', name, 'key', key, 'first_seen', first_seen, 'accepted', accepted)";
  return selectJson(db, knownKeySchema, `SELECT ${row} FROM known_keys ORDER BY name, first_seen`);
}

/** A name's first key is accepted. A later one is not, however often it comes, until the user says so. */
export function rememberKeys(db: Db, signers: Signer[]): void {
  const signersSeen: Signer[] = knownKeys(db);
  for (const { name, key } of signers.filter((signer) => signer.name !== '')) {
    const theirs = signersSeen.filter((each) => sameName(each.name, name));
    if (theirs.some((each) => each.key === key)) continue;
    db.prepare('INSERT INTO known_keys VALUES (?, ?, ?, ?)').run(
      name,
      key,
      new Date().toISOString(),
      Number(theirs.length === 0),
    );
    signersSeen.push({ name, key });
  }
}

export function acceptKey(db: Db, { name, key }: Signer): void {
  if (name === '') return;
  const upsert = 'INSERT INTO known_keys VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET accepted = 1 WHERE NOT accepted';
  db.prepare(upsert).run(name, key, new Date().toISOString());
}

export function forgetKnownKey(db: Db, { name, key }: Signer): void {
  db.prepare('DELETE FROM known_keys WHERE name = ? AND key = ?').run(name, key);
}
