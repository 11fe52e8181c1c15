import { GlobalWorkerOptions, type PDFDocumentProxy, getDocument } from 'pdfjs-dist';
import workerUrl from 'pdfjs-dist/build/pdf.worker.min.mjs?url';

GlobalWorkerOptions.workerSrc = workerUrl;

export function openPdfBytes(data: Uint8Array): Promise<PDFDocumentProxy> {
  const folder = (name: string): string => new URL(`/${name}/`, location.href).href;
  const places = { cMapUrl: folder('cmaps'), standardFontDataUrl: folder('standard_fonts'), wasmUrl: folder('wasm') };
  // The window's policy allows neither WebAssembly nor eval.
  return getDocument({ data, ...places, useWasm: false, useWorkerFetch: false, verbosity: 0 }).promise;
}
