import path from 'node:path';
import { testProblems } from '@shared/arithmetic/stress';
import { type Case, caseFileSchema } from '@shared/case';
import { decodeText } from '../read/readers/decode';
import { parseYaml } from './yaml';
import { type Fault, pathwayFaults } from '@shared/pathways/faults';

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
