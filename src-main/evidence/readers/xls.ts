import { read, write } from '@e965/xlsx';
import type { ReadDocument } from '@shared/document';
import { messageOf, Refusal } from '@shared/errors';
import { readXlsx } from './xlsx';

/** SheetJS turns the old format into the new, so that both are read by the same rules. */
function converted(bytes: Uint8Array): Uint8Array {
  try {
    // Hidden rows and columns count as styles.
    const book = read(bytes, { type: 'buffer', cellNF: true, cellStyles: true, cellFormula: false, cellHTML: false });
    return write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true }) as Uint8Array;
  } catch (error) {
    throw new Refusal(
      /password-protected|encryption (?:scheme|version)/i.test(messageOf(error))
        ? 'It is encrypted with a password. Open it in Excel, save an unlocked copy and add that.'
        : 'It is a damaged or incomplete Excel workbook. Download it again, or open it in Excel and save it as .xlsx.',
      { cause: error },
    );
  }
}

export async function readXls(bytes: Uint8Array, onProgress: (fraction: number) => void): Promise<ReadDocument> {
  const document = await readXlsx(converted(bytes), onProgress);
  const limits = 'In the old Excel format, text boxes are not read, and struck or white text reads as any other.';
  return { ...document, warnings: [...document.warnings, limits] };
}
