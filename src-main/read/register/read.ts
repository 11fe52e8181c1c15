// Tells the forms of a register apart by what is in the file.
import { Refusal } from '@shared/errors';
import { columnsInWords, suggestColumns } from '@shared/register/list-columns';
import type { DoraSource, ListColumns, RegisterSource, SourceTable } from '@shared/register/source';
import { identify } from '../readers/identify';
import type { Progress } from './progress';
import { type Archive, isZip, openArchive } from './archive';
import { type Grid, csvGrid, sheetRows } from './cells';
import { findTable, layoutShown, tableNamed } from './dora-tables';
import { isFilingPackage, readFilingPackage } from './filing-package';
import { decodeMappedList, findList, isMappedList, listSource } from './supplier-list';

const WORKBOOK_PART = 'xl/workbook.xml';
const JOIN = 'b_02.02';

function workbookSource(grids: Grid[]): DoraSource | undefined {
  const tables = grids.flatMap((grid) => findTable(grid) ?? []);
  if (tables.length === 0) return undefined;
  return { form: 'workbook', version: layoutShown(tables), tables, warnings: [] };
}

/** The template's own sheets where they have kept their names, which leaves the instructions unread. */
function registerSheets(names: string[]): string[] {
  return names.some((name) => tableNamed(name) === JOIN) ? names.filter(tableNamed) : names;
}

async function hasRegisterSheets(archive: Archive): Promise<boolean> {
  const [part] = await archive.read([WORKBOOK_PART]);
  const names = new TextDecoder().decode(part).match(/\bname="[^"]*"/g) ?? [];
  return names.some((name) => tableNamed(name) === JOIN);
}

/** A register that says what it is. Undefined for any other file, of which only the index is read. */
export async function recogniseRegister(bytes: Uint8Array, onProgress: Progress): Promise<RegisterSource | undefined> {
  if (isMappedList(bytes)) return decodeMappedList(bytes);
  if (!isZip(bytes)) return undefined;
  const archive = await openArchive(bytes);
  if (isFilingPackage(archive)) return readFilingPackage(archive, onProgress);
  if (await hasRegisterSheets(archive)) return workbookSource(await sheetRows(bytes, registerSheets, onProgress));
  return undefined;
}

async function gridsOf(name: string, bytes: Uint8Array, onProgress: Progress): Promise<Grid[]> {
  const forms = 'A register is a filing package (ZIP), a workbook, or a supplier list in CSV or Excel.';
  if (bytes.length === 0) throw new Refusal('It is empty (0 bytes). Save or download it again.');
  if (/\.zip$/i.test(name)) throw new Refusal(`It holds no table of a DORA register, such as ${JOIN}.csv. ${forms}`);
  const kind = await identify(name, bytes);
  if (kind === 'xlsx') return sheetRows(bytes, (names) => names, onProgress);
  if (kind === 'csv' || kind === 'text') return [csvGrid('list', bytes)];
  throw new Refusal(forms);
}

export async function readList(name: string, bytes: Uint8Array, onProgress: Progress): Promise<SourceTable> {
  if (isMappedList(bytes)) return decodeMappedList(bytes).tables[0];
  return findList(await gridsOf(name, bytes, onProgress));
}

export interface Mapping {
  /** What the user says now, which comes first. An empty heading leaves its field out. */
  chosen: ListColumns;
  /** How lists were mapped before. */
  remembered: ListColumns[];
}

export function rememberedColumns(headings: string[], remembered: ListColumns[]): ListColumns | undefined {
  return remembered.find((columns) => Object.values(columns).every((heading) => headings.includes(heading)));
}

/** Any register, or else a supplier list. */
export async function readRegister(
  name: string,
  bytes: Uint8Array,
  { chosen, remembered }: Mapping,
  onProgress: Progress,
): Promise<RegisterSource> {
  const recognised = await recogniseRegister(bytes, onProgress);
  if (recognised) return recognised;
  const grids = await gridsOf(name, bytes, onProgress);
  if (!isZip(bytes) && grids.some((grid) => findTable({ ...grid, name })))
    throw new Refusal('It is one table of a DORA register. Give the whole filing package, or zip its tables together.');
  const renamed = workbookSource(grids);
  if (renamed) return renamed;

  const table = findList(grids);
  const earlierMapping = rememberedColumns(table.headings, remembered);
  const free = table.headings.filter((heading) => !Object.values(chosen).includes(heading));
  const source = listSource(table, { ...(earlierMapping ?? suggestColumns(free)), ...chosen });
  source.warnings.push(...grids.flatMap(({ warnings }) => warnings));
  const guessed = Object.entries(source.columns).filter(([field]) => !earlierMapping && !Object.hasOwn(chosen, field));
  if (guessed.length > 0)
    source.warnings.push(`Columns were read by their headings: ${columnsInWords(Object.fromEntries(guessed))}.`);
  return source;
}
