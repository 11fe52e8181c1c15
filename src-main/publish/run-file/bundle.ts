import type { RunRecord, Transcript } from '@shared/run/entries';
import type { Contents } from '@shared/run/file';
import type { RunStatus } from '@shared/run/progress';
import type { Seal, Signer } from '@shared/run/signature';
import type { Paper } from '@shared/review/paper';

/** A run as it travels. */
export interface Bundle<Document = { hash: string; bytes: Uint8Array }> extends RunRecord {
  status: RunStatus;
  contents: Contents;
  transcripts: (Transcript & { call: string })[];
  documents: Document[];
  /** Those that were signed. */
  papers?: Paper[];
  seals?: Seal[];
  /** The rest is found when a file is read, and is never written into one. */
  sender?: Signer;
  wasEncrypted?: boolean;
  checked?: string[];
}
