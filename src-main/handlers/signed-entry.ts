import type { Entry } from '@shared/run/entries';
import type { App } from '../app';
import { identityOf, signEvent } from '../publish/run-file/signatures';
import { signingKey } from '../signing-key';
import { inTransaction } from '../store/database';
import { type NewEntry, appendEntry, insertEntry } from '../store/entries';
import { acceptKey } from '../store/provenance';
import { readInputs } from '../store/runs';

/** Commits what a person did, signed with this laptop's key. */
export function appendSigned(app: App, runId: string, content: Extract<NewEntry, { author: string }>): Entry {
  const key = signingKey(app);
  return inTransaction(app.db, () => {
    const entry = signEvent(identityOf(readInputs(app.db, runId)), appendEntry(app.db, runId, content), key);
    insertEntry(app.db, runId, entry);
    acceptKey(app.db, { name: content.author, key: key.publicKey });
    return entry;
  });
}
