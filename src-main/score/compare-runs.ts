import type { Compared } from '@shared/run/compare';
import type { RunView } from '@shared/run/view';
import { inWorker } from '../system/worker';
import type { Db } from '../store/database';
import { documentBytes } from '../store/documents';
import { readRecord, readView } from '../store/runs';
import { registerChangesJob } from '../read';

export function comparedOf(db: Db, id: string): Compared {
  const { inputs, passages } = readRecord(db, id);
  return { run: readView(db, id), inputs, passages };
}

/** A run uses the register that was added last. `bytesOf` supplies a file that is not stored yet. */
export async function registerChanges(
  db: Db,
  runs: [RunView, RunView],
  signal: AbortSignal,
  bytesOf: (hash: string) => Uint8Array | undefined = () => undefined,
): Promise<string[]> {
  const [was, is] = runs.map(({ documents }) => documents.findLast(({ kind }) => kind === 'register')?.hash);
  if (!was || !is || was === is) return [];
  const [before, after] = [was, is].map((hash) => bytesOf(hash) ?? documentBytes(db, hash));
  if (!before || !after) return ['The register is another file. To see what differs, both must be on this laptop.'];
  return inWorker(registerChangesJob, { before, after }, signal);
}
