import { read, utils, write } from '@e965/xlsx';
import type { ReadDocument } from '@shared/document';
import { messageOf, Refusal } from '@shared/errors';
import { readXlsx } from './xlsx';

const GRID = { rows: 65_536, columns: 256 };

/** SheetJS turns the old format into the new, so that both are read by the same rules. */
function converted(bytes: Uint8Array): Uint8Array {
  try {
    // Hidden rows and columns count as styles.
    const book = read(bytes, { type: 'buffer', cellNF: true, cellStyles: true, cellFormula: false, cellHTML: false });
    // Writing visits every cell that a sheet claims, and a damaged one may claim billions.
    for (const sheet of Object.values(book.Sheets)) {
      const { s: first, e: last } = utils.decode_range(sheet['!ref'] ?? 'A1');
      if (Math.min(first.r, first.c) < 0 || last.r >= GRID.rows || last.c >= GRID.columns)
        throw new Error('A sheet is too large.');
    }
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
