import path from 'node:path';
import { LIMITS } from '@shared/limits';
import type { App } from '../app';
import { namingFile, readUserFile } from '../files';
import { planFaults } from '../pathways/plan';
import type { CaseFile } from './parse-case-file';

export type { CaseFile };

export async function readCaseFile(app: App, file: string): Promise<CaseFile> {
  // The detector of encodings is the largest part of the main process, and most commands never need it.
  const { parseCaseFile } = await import('./parse-case-file');
  return namingFile(file, async () =>
    parseCaseFile(await readUserFile(file, LIMITS.caseFileBytes), path.dirname(file), (read) => planFaults(app, read)),
  );
}
