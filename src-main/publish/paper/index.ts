// The committee's paper and its spreadsheets. Runs in the main process, which alone can open a window.
import type { RunView } from '@shared/run/view';
import { paperOf } from './content/paper';
import type { ExportRequest, renderExport } from './files';
import type { Pictures } from './formats/docx';
import { paperHtml, picturesHtml } from './formats/html';
import { capturePictures, printPdf } from './hidden-window';

export type PaperFormat = ExportRequest['format'] | 'pdf';

function picturesOf(run: RunView): Promise<Pictures> {
  const pictures = paperOf(run)
    .parts.flat()
    .filter((block) => block.kind === 'picture');
  return capturePictures(picturesHtml(pictures), pictures);
}

/** `render` is `renderExport`, run wherever the caller does slow work. A page takes less time than starting a worker. */
export async function renderPaper(format: PaperFormat, run: RunView, render: typeof renderExport): Promise<Uint8Array> {
  if (format === 'pdf') return printPdf(paperHtml(paperOf(run), 'print'));
  return render({ format, run, pictures: format === 'docx' ? await picturesOf(run) : {} });
}
