import path from 'node:path';
import { LIMITS } from '@shared/limits';
import { readUserFile } from '../files';
import { hashBytes } from '../hash';
import type { LoadedDocument } from '../store/documents';
import { readDocument } from './readers';

export async function loadDocument(file: string, onProgress: (fraction: number) => void): Promise<LoadedDocument> {
  const name = path.basename(file);
  const bytes = await readUserFile(file, LIMITS.fileBytes);
  const cmapsFolder = path.join(import.meta.dirname, 'cmaps');
  const { excerpts, ...reading } = await readDocument(name, bytes, { cmapsFolder, onProgress });
  return {
    info: { ...reading, name, hash: hashBytes(bytes), bytes: bytes.length, passages: excerpts.length },
    excerpts,
    bytes,
  };
}
