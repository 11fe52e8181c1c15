// What a worker process does with registers.
import path from 'node:path';
import { Refusal } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { type RegisterReport, reportOn } from '@shared/register/report';
import type { RegisterSource } from '@shared/register/source';
import { namingFile, readUserFile, writeAtomically } from '../files';
import type { Progress } from './progress';
import { type Mapping, readRegister } from './read';
import { encodeMappedList } from './supplier-list';

export function readRegisterFile(file: string, mapping: Mapping, progress: Progress): Promise<RegisterSource> {
  return namingFile(file, async () =>
    readRegister(path.basename(file), await readUserFile(file, LIMITS.fileBytes), mapping, progress),
  );
}

export interface ReportRequest {
  file: string;
  without?: string;
  against?: string;
  /** Where to keep a supplier list together with its mapping. */
  save?: string;
  mapping: Mapping;
}

export async function reportOnFile(request: ReportRequest, progress: Progress): Promise<RegisterReport> {
  const { file, without, against, save, mapping } = request;
  const source = await readRegisterFile(file, mapping, progress);
  const earlier = against === undefined ? undefined : await readRegisterFile(against, mapping, progress);
  const report = reportOn(source, without, earlier);
  if (save !== undefined) {
    if (source.form !== 'supplier list') throw new Refusal('Only a supplier list has a mapping to save.');
    await writeAtomically(save, encodeMappedList(source));
  }
  return report;
}
