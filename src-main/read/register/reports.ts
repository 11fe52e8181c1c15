// What a worker process does with registers.
import path from 'node:path';
import { Refusal, required } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { buildRegister } from '@shared/register/build';
import { changesBetween } from '@shared/register/changes';
import type { ListPreview } from '@shared/register/contract';
import { suggestColumns } from '@shared/register/list-columns';
import { type Loss, findTarget, takeAway } from '@shared/register/loss';
import { type RegisterReport, reportOn } from '@shared/register/report';
import { type ListColumns, MAPPED_LIST_ENDING, type RegisterSource } from '@shared/register/source';
import { documentFromBytes } from '../load-document';
import { namingFile, readUserFile, writeAtomically } from '../../system/files';
import type { LoadedDocument } from '../../store/documents';
import type { Progress } from './progress';
import { type Mapping, readList, readRegister, recogniseRegister, rememberedColumns } from './read';
import { encodeMappedList, listSource } from './supplier-list';
import { assertReplaceable } from '../../system/own-files';

export function readRegisterFile(
  { file, mapping }: { file: string; mapping: Mapping },
  progress: Progress,
): Promise<RegisterSource> {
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
  const { without, against, save, mapping } = request;
  const source = await readRegisterFile(request, progress);
  const earlier = against === undefined ? undefined : await readRegisterFile({ file: against, mapping }, progress);
  const report = reportOn(source, without, earlier);
  if (save !== undefined) {
    if (source.form !== 'supplier list') throw new Refusal('Only a supplier list has a mapping to save.');
    assertReplaceable(save, 'list');
    await writeAtomically(save, encodeMappedList(source));
  }
  return report;
}

export async function storedSource(bytes: Uint8Array, progress: Progress): Promise<RegisterSource> {
  return required(await recogniseRegister(bytes, progress), 'the stored register');
}

export async function storedLoss(
  { bytes, who }: { bytes: Uint8Array; who: string },
  progress: Progress,
): Promise<Loss> {
  const register = buildRegister(await storedSource(bytes, progress));
  const loss = takeAway(register, findTarget(register, who));
  return { ...loss, affected: loss.affected.slice(0, LIMITS.affectedPerRun) };
}

export async function storedChanges(
  { before, after }: Record<'before' | 'after', Uint8Array>,
  progress: Progress,
): Promise<string[]> {
  const [old, now] = [await storedSource(before, progress), await storedSource(after, progress)];
  return changesBetween(buildRegister(old), buildRegister(now)).map(({ text }) => text);
}

export interface StoredList {
  name: string;
  bytes: Uint8Array;
}

const SAMPLE_ROWS = 3;

export async function previewList(
  { name, bytes, remembered }: StoredList & Pick<Mapping, 'remembered'>,
  progress: Progress,
): Promise<ListPreview> {
  const { headings, rows } = await readList(name, bytes, progress);
  const earlier = rememberedColumns(headings, remembered);
  return {
    headings,
    samples: rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells),
    columns: earlier ?? suggestColumns(headings),
    isRemembered: Boolean(earlier),
  };
}

export async function mapList(
  { name, bytes, columns }: StoredList & { columns: ListColumns },
  progress: Progress,
): Promise<LoadedDocument> {
  const source = listSource(await readList(name, bytes, progress), columns);
  return documentFromBytes(path.parse(name).name + MAPPED_LIST_ENDING, encodeMappedList(source), progress);
}
