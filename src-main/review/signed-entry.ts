import { settingsOf } from '@shared/review/fields';
import type { Entry } from '@shared/run/entries';
import type { App } from '../app';
import { identityOf, signEvent } from './signatures';
import { signingKey } from './signing-key';
import { inTransaction } from '../store/database';
import { type NewEntry, appendEntry, insertEntry } from '../store/entries';
import { acceptKey } from '../store/provenance';
import { readInputs, readLog } from '../store/runs';

type Authored = Extract<NewEntry, { author: string }>;

/** Stores an entry with this laptop's signature, in place of an unsigned one with its id. */
export function storeSigned(app: App, runId: string, { signature: _earlier, ...unsigned }: Entry): Entry {
  const entry = signEvent(identityOf(readInputs(app.db, runId)), unsigned, signingKey(app));
  insertEntry(app.db, runId, entry);
  return entry;
}

/** Commits what a person did, signed with this laptop's key. */
export function appendSigned(app: App, runId: string, content: Authored): Entry {
  const key = signingKey(app).publicKey;
  return inTransaction(app.db, () => {
    acceptKey(app.db, { name: content.author, key });
    return storeSigned(app, runId, appendEntry(app.db, runId, content));
  });
}

export type Edit = Extract<Authored, { kind: 'outcome' | 'ruling' | 'settlement' | 'paper_text' | 'action_update' }>;

/** An edit replaces every edit of its fields that this laptop has, or those of them that `replaceable` allows. */
export function appendEdit(app: App, runId: string, edit: Edit, replaceable = (_id: string): boolean => true): void {
  inTransaction(app.db, () => {
    const log = readLog(app.db, runId);
    const set = new Set(settingsOf(log, edit).map(({ id }) => id));
    const earlier = log.entries.filter((entry) => settingsOf(log, entry).some(({ id }) => set.has(id)));
    appendSigned(app, runId, { ...edit, replaces: earlier.map(({ id }) => id).filter(replaceable) });
  });
}
