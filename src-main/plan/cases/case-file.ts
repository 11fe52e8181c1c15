import path from 'node:path';
import { testProblems } from '@shared/arithmetic/stress';
import { type Case, caseFileSchema } from '@shared/case';
import { decodeText } from '../../read';
import { parseYaml } from '../../system/yaml';
import { type Fault, pathwayFaults } from '@shared/pathways/faults';
import { LIMITS } from '@shared/limits';
import type { App } from '../../app';
import { namingFile, readUserFile } from '../../system/files';
import { planFaults } from '../pathways/plan';

export interface CaseFile {
  case: Case;
  /** Absolute paths. */
  documents: string[];
}

export function parseCaseFile(
  bytes: Uint8Array,
  folder: string,
  faultsOf: (read: Case) => Fault[] = pathwayFaults,
): CaseFile {
  const checkedSchema = caseFileSchema.transform((file, context) => {
    for (const { path: at, message } of [...testProblems(file), ...faultsOf(file)])
      context.addIssue({ code: 'custom', path: at, message });
    return file;
  });
  const { entity, ...rest } = parseYaml(decodeText(bytes).text, checkedSchema);
  const { documents = [], ...profile } = entity;
  return {
    case: { ...rest, entity: profile },
    // A case written on Windows opens anywhere.
    documents: documents.map((document) => path.resolve(folder, document.replaceAll('\\', '/'))),
  };
}

export async function readCaseFile(app: App, file: string): Promise<CaseFile> {
  return namingFile(file, async () =>
    parseCaseFile(await readUserFile(file, LIMITS.caseFileBytes), path.dirname(file), (read) => planFaults(app, read)),
  );
}
