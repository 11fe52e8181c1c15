// The exports that need no browser. This runs in a worker process, so it must not import Electron.
import type { RunView } from '@shared/run/view';
import { lossSheets } from './content/loss';
import { positionsSheet, sheetsOf } from './content/sheets';
import { testSheets } from './content/tests-sheet';
import { sheetCsv } from './formats/csv';
import { type Pictures, paperDocx } from './formats/docx';
import { paperHtml } from './formats/html';
import { sheetsXlsx } from './formats/xlsx';
import { printableRun } from './printable';
import type { Paper } from '@shared/review/paper';

export type ExportRequest =
  | { format: 'html'; paper: Paper }
  | { format: 'docx'; paper: Paper; pictures: Pictures }
  | { format: 'xlsx' | 'csv'; run: RunView };

export async function renderExport(request: ExportRequest): Promise<Uint8Array> {
  switch (request.format) {
    case 'html':
      return new TextEncoder().encode(paperHtml(request.paper));
    case 'docx':
      return paperDocx(request.paper, request.pictures);
    case 'xlsx':
      return sheetsXlsx([sheetsOf, testSheets, lossSheets].flatMap((sheets) => sheets(printableRun(request.run))));
    case 'csv':
      return new TextEncoder().encode(sheetCsv(positionsSheet(printableRun(request.run))));
  }
}
