import { errorCode } from './files';

/** The file as a whole cannot be used. */
export class DamagedDatabase extends Error {}

export const DAMAGED_ROW = 'A stored row is damaged. A check of the database says which, and how to mend it.';

/** SQLite is content, but what a row holds cannot be read. */
export class DamagedRow extends Error {}

export function isDamagedDatabase(error: unknown): boolean {
  return error instanceof DamagedDatabase || /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error));
}

export function isDamagedRow(error: unknown): boolean {
  return error instanceof DamagedRow || (errorCode(error) === 'SQLITE_ERROR' && /malformed JSON/.test(String(error)));
}

/** Null where the reading meets a damaged row. */
export function unlessDamaged<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (isDamagedRow(error)) return null;
    throw error;
  }
}
