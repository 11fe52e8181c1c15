import { known } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { documentFromBytes } from '../../evidence/load-document';
import { namingFile, readUserFile } from '../../files';
import type { LoadedDocument } from '../../store/documents';
import type { Bundle } from './bundle';
import { decodeRunFile, decrypt, isEncrypted } from './decode';

/** Null when the file is encrypted and no passphrase was given. */
export async function loadRunFile(
  { file, passphrase }: { file: string; passphrase?: string },
  onProgress: (fraction: number) => void,
): Promise<Bundle<LoadedDocument> | null> {
  let bytes = await readUserFile(file, LIMITS.runFileBytes);
  const wasEncrypted = isEncrypted(bytes);
  if (wasEncrypted) {
    if (passphrase === undefined) return null;
    bytes = await decrypt(bytes, passphrase);
  }
  const bundle = decodeRunFile(bytes);
  // Documents are stored by hash and shared with entities, so their text is read here, never taken from the file.
  const documents: LoadedDocument[] = [];
  for (const [index, document] of bundle.documents.entries()) {
    const { name } = known(
      bundle.inputs.documents.find(({ hash }) => hash === document.hash),
      'the document',
    );
    const report = (fraction: number): void => onProgress((index + fraction) / bundle.documents.length);
    documents.push(await namingFile(name, () => documentFromBytes(name, document.bytes, report)));
  }
  return { ...bundle, documents, wasEncrypted };
}
