import { READER_VERSION } from '@shared/document';
import { Refusal, required } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { documentFromBytes } from '../../read';
import { namingFile, readUserFile } from '../../system/files';
import type { LoadedDocument } from '../../store/documents';
import type { Bundle } from './bundle';
import { checkKeyFigures, checkLoss, checkPassages } from './checks/passages';
import { decodeRunFile, decrypt, isEncrypted } from './decode';

type Progress = (fraction: number) => void;

/** The record's share of the progress bar. The documents have the rest. */
const RECORD_SHARE = 0.2;

/** Documents are stored by hash and shared with entities, so their text is read here, never taken from the file. */
async function readEnclosed({ inputs, documents }: Bundle, onProgress: Progress): Promise<LoadedDocument[]> {
  const read: LoadedDocument[] = [];
  for (const [index, { hash, bytes }] of documents.entries()) {
    const { name, reader } = required(
      inputs.documents.find((each) => each.hash === hash),
      'the document',
    );
    const report = (fraction: number): void => onProgress((index + fraction) / documents.length);
    try {
      read.push(await namingFile(name, () => documentFromBytes(name, bytes, report)));
    } catch (error) {
      // An earlier reader may have taken what today's refuses. The run still opens, with those passages unchecked.
      if (!(error instanceof Refusal) || reader === READER_VERSION) throw error;
    }
  }
  return read;
}

/** Null when the file is encrypted and no passphrase was given. */
export async function loadRunFile(
  { file, passphrase }: { file: string; passphrase?: string },
  onProgress: Progress,
): Promise<Bundle<LoadedDocument> | null> {
  let bytes = await readUserFile(file, LIMITS.runFileBytes);
  const wasEncrypted = isEncrypted(bytes);
  if (wasEncrypted) {
    if (passphrase === undefined) return null;
    bytes = await decrypt(bytes, passphrase);
  }
  const bundle = decodeRunFile(bytes, (fraction) => onProgress(RECORD_SHARE * fraction));
  const documents = await readEnclosed(bundle, (fraction) => onProgress(RECORD_SHARE + (1 - RECORD_SHARE) * fraction));
  const checked = [
    ...(bundle.checked ?? []),
    ...checkKeyFigures(bundle, documents),
    ...(await checkLoss(bundle, documents)),
  ];
  for (const document of documents) checked.push(...(await checkPassages(bundle, document)));
  return { ...bundle, documents, wasEncrypted, checked };
}
