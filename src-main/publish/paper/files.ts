// The exports that take long and need no browser. This runs in a worker process, so it must not import Electron.
import { required } from '@shared/errors';
import type { Paper } from '@shared/review/paper';
import type { Sheet } from './sheet';
import { sheetCsv } from './formats/csv';
import { type Pictures, paperDocx } from './formats/docx';
import { sheetsXlsx } from './formats/xlsx';

export type ExportRequest =
  | { format: 'docx'; paper: Paper; pictures: Pictures }
  | { format: 'xlsx' | 'csv'; sheets: Sheet[] };

export async function renderExport(request: ExportRequest): Promise<Uint8Array> {
  if (request.format === 'docx') return paperDocx(request.paper, request.pictures);
  if (request.format === 'xlsx') return sheetsXlsx(request.sheets);
  return new TextEncoder().encode(sheetCsv(required(request.sheets[0], 'the sheet')));
}
