/** The files that text recognition needs: Tesseract's script, with its WebAssembly beside it, and the language. */
export interface OcrFiles {
  engine: string;
  language: string;
}

export interface ReadOptions {
  /** The `cmaps` folder of pdfjs-dist. */
  cmapsFolder: string;
  /** Without these, scanned pages are named as unread. */
  ocr?: OcrFiles;
  onProgress?: (fraction: number) => void;
  /** The file was accepted before, perhaps under a wider limit for its kind. */
  wasAccepted?: boolean;
}
