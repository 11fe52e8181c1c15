// The exports that need no browser. This runs in a worker process, so it must not import Electron.
import type { RunView } from '@shared/run/view';
import { lossSheets } from './content/loss';
import { paperOf } from './content/paper';
import { positionsSheet, sheetsOf } from './content/sheets';
import { testSheets } from './content/tests-sheet';
import { sheetCsv } from './formats/csv';
import { type Pictures, paperDocx } from './formats/docx';
import { paperHtml } from './formats/html';
import { sheetsXlsx } from './formats/xlsx';
import { printableRun } from './printable';

export interface ExportRequest {
  format: 'html' | 'docx' | 'xlsx' | 'csv';
  run: RunView;
  /** Only a DOCX needs them. */
  pictures: Pictures;
}

export async function renderExport({ format, run, pictures }: ExportRequest): Promise<Uint8Array> {
  switch (format) {
    case 'html':
      return new TextEncoder().encode(paperHtml(paperOf(run)));
    case 'docx':
      return paperDocx(paperOf(run), pictures);
    case 'xlsx':
      return sheetsXlsx([sheetsOf, testSheets, lossSheets].flatMap((sheets) => sheets(printableRun(run))));
    case 'csv':
      return new TextEncoder().encode(sheetCsv(positionsSheet(printableRun(run))));
  }
}
