import path from 'node:path';
import { READER_VERSION } from '@shared/document';
import { LIMITS } from '@shared/limits';
import { readUserFile } from '../files';
import { hashBytes } from '../hash';
import { readAsRegisterOr } from '../register/document';
import type { LoadedDocument } from '../store/documents';
import { readDocument } from './readers';

type Progress = (fraction: number) => void;

export const CMAPS_FOLDER = path.join(import.meta.dirname, 'cmaps');

export async function documentFromBytes(
  name: string,
  bytes: Uint8Array,
  onProgress: Progress,
  /** False for a file that is new to Dissensus, which the smaller limits of its kind apply to. */
  wasAccepted = true,
): Promise<LoadedDocument> {
  const shipped = (file: string): string => path.join(import.meta.dirname, file);
  const ocr = { engine: shipped('ocr/tesseract.cjs'), language: shipped('ocr/eng.traineddata.gz') };
  const { excerpts, ...reading } = await readAsRegisterOr(name, bytes, onProgress, () =>
    readDocument(name, bytes, { cmapsFolder: CMAPS_FOLDER, ocr, onProgress, wasAccepted }),
  );
  return {
    info: {
      ...reading,
      name,
      hash: hashBytes(bytes),
      bytes: bytes.length,
      passages: excerpts.length,
      reader: READER_VERSION,
    },
    excerpts,
    bytes,
  };
}

export async function loadDocument(file: string, onProgress: Progress): Promise<LoadedDocument> {
  return documentFromBytes(path.basename(file), await readUserFile(file, LIMITS.fileBytes), onProgress, false);
}
