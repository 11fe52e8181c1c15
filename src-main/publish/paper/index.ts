// The committee's paper and its spreadsheets. Runs in the main process, which alone can open a window.
import type { Printable } from '../signed-version';
import { paperOf } from './content/paper';
import type { ExportRequest, renderExport } from './files';
import { paperHtml, picturesHtml } from './formats/html';
import { capturePictures, printPdf } from './hidden-window';

export type PaperFormat = ExportRequest['format'] | 'pdf';

/** `render` is `renderExport`, run wherever the caller does slow work. */
export async function renderPaper(
  format: PaperFormat,
  { run, signed }: Printable,
  render: typeof renderExport,
): Promise<Uint8Array> {
  if (format === 'xlsx' || format === 'csv') return render({ format, run });
  const paper = signed ?? paperOf(run);
  if (format === 'pdf') return printPdf(paperHtml(paper, 'print'));
  if (format === 'html') return render({ format, paper });
  const pictures = paper.parts.flat().filter((block) => block.kind === 'picture');
  return render({ format, paper, pictures: await capturePictures(picturesHtml(pictures), pictures) });
}
