// The committee's paper and its spreadsheets. Runs in the main process, which alone can open a window.
import { setImmediate } from 'node:timers/promises';
import type { RunView } from '@shared/run/view';
import type { ExportRequest, renderExport } from './files';
import type { Pictures } from './formats/docx';
import { capturePictures, printPdf } from './hidden-window';

export type PaperFormat = ExportRequest['format'] | 'pdf';

/** Runs while Chromium starts the hidden window's process, so even its code is loaded only then. */
async function pageToPrint(run: RunView): Promise<string> {
  const [{ paperOf }, { paperHtml }] = await Promise.all([import('./content/paper'), import('./formats/html')]);
  // That process needs an answer from this one before it can go on by itself.
  await setImmediate();
  return paperHtml(paperOf(run), 'print');
}

async function picturesOf(run: RunView): Promise<Pictures> {
  const [{ paperOf }, { picturesHtml }] = await Promise.all([import('./content/paper'), import('./formats/html')]);
  const pictures = paperOf(run)
    .parts.flat()
    .filter((block) => block.kind === 'picture');
  return capturePictures(picturesHtml(pictures), pictures);
}

/** `render` is `renderExport`, run wherever the caller does slow work. A page takes less time than starting a worker. */
export async function renderPaper(format: PaperFormat, run: RunView, render: typeof renderExport): Promise<Uint8Array> {
  if (format === 'pdf') return printPdf(setImmediate(run).then(pageToPrint));
  return render({ format, run, pictures: format === 'docx' ? await picturesOf(run) : {} });
}
