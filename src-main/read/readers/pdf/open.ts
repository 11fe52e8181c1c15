import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { getDocumentProxy } from 'unpdf';
import { Refusal } from '@shared/errors';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

export type PdfPage = Awaited<ReturnType<Pdf['getPage']>>;
export type Layers = Awaited<ReturnType<Pdf['getOptionalContentConfig']>>;

const MOST_PICTURE_PIXELS = 80e6;

export const DAMAGED_PDF = 'It is a damaged or incomplete PDF. Download or export it again.';

/** Decoding pictures is slow, so a file is opened with them only for OCR. */
export async function openPdf(
  bytes: Uint8Array,
  cmapsFolder: string,
  how: 'with pictures' | 'without pictures',
): Promise<Pdf> {
  // In a utility process PDF.js takes itself to be in a browser, and would fetch character maps by address.
  class CharacterMaps {
    async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
      if (kind !== 'cMapUrl') throw new Error(`Reading text needs no ${filename}.`);
      return new Uint8Array(await readFile(path.join(cmapsFolder, path.basename(filename))));
    }
  }
  try {
    // PDF.js takes over the memory that it is given, so it gets a copy.
    return await getDocumentProxy(new Uint8Array(bytes), {
      BinaryDataFactory: CharacterMaps,
      cMapPacked: true,
      useWorkerFetch: false,
      useSystemFonts: true,
      disableFontFace: true,
      // A font's name is all that tells whether it is bold.
      fontExtraProperties: true,
      isOffscreenCanvasSupported: false,
      isImageDecoderSupported: false,
      // Some files draw their ruling lines as pictures of one pixel.
      maxImageSize: how === 'with pictures' ? MOST_PICTURE_PIXELS : 1,
      verbosity: 0,
    });
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error.name === 'PasswordException') {
      throw new Refusal('It needs a password to open. Open it with the password, save an unlocked copy and add that.');
    }
    if (/encrypt|crypto/i.test(error.message)) {
      throw new Refusal('It is locked by a certificate or rights management. Ask for an unlocked copy.');
    }
    // Any other name is a fault of the app, such as a missing module, and not of the file.
    if (error.name.endsWith('Exception')) throw new Refusal(DAMAGED_PDF, { cause: error });
    throw error;
  }
}
