import path from 'node:path';
import { READER_VERSION, type ReadDocument } from '@shared/document';
import { LIMITS } from '@shared/limits';
import { readUserFile } from '../system/files';
import { hashBytes } from '../system/hash';
import { readAsRegisterOr } from './register/document';
import type { LoadedDocument } from '../store/documents';
import { readDocument } from './readers';
import { withConventions } from '@shared/figures/conventions';
import { isReportPackage } from './readers/html/report-package';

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
  const read = (): Promise<ReadDocument> =>
    readDocument(name, bytes, { cmapsFolder: CMAPS_FOLDER, ocr, onProgress, wasAccepted });
  const { excerpts, ...reading } = isReportPackage(name, bytes)
    ? await read()
    : await readAsRegisterOr(name, bytes, onProgress, read);
  return {
    info: {
      ...reading,
      name,
      hash: hashBytes(bytes),
      bytes: bytes.length,
      passages: excerpts.length,
      reader: READER_VERSION,
    },
    excerpts: withConventions(excerpts),
    bytes,
  };
}

export async function loadDocument(file: string, onProgress: Progress): Promise<LoadedDocument> {
  return documentFromBytes(path.basename(file), await readUserFile(file, LIMITS.fileBytes), onProgress, false);
}
