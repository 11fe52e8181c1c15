// What a case takes away, worked out once and kept with its run.
import { Refusal } from '@shared/errors';
import type { FrozenLoss } from '@shared/register/loss';
import type { App } from '../../app';
import type { Job } from '../../system/job';
import { inWorker } from '../../system/worker';
import { type DocumentText, documentBytes } from '../../store/documents';
import { registerLossJob } from '../jobs';

/** It uses the register that was added last. A case file's documents are not stored yet, and carry their own bytes. */
export async function freezeLoss(
  { db }: App,
  job: Job,
  who: string,
  documents: (DocumentText & { bytes?: Uint8Array })[],
): Promise<FrozenLoss> {
  const register = documents.findLast(({ info }) => info.kind === 'register');
  const bytes = register && (register.bytes ?? documentBytes(db, register.info.hash));
  const cause = `The case takes away “${who}”`;
  if (!register || !bytes)
    throw new Refusal(`${cause}, but none of its documents is a supplier register. Add one, or take nothing away.`);
  const { name, hash } = register.info;
  const report = (fraction: number): void => job.progress(`Joining ${name}`, fraction);
  const loss = await inWorker(registerLossJob, { bytes, who }, job.signal, report).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(`${cause}. ${name}: ${error.message}`) : error;
  });
  return { ...loss, document: hash };
}
