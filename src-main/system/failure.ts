import { Refusal, messageOf } from '@shared/errors';
import { errorCode } from './files';
import { DAMAGED_ROW, isDamagedDatabase, isDamagedRow } from './damage';

const CLOSED = /^(EROFS|EACCES|EPERM|SQLITE_READONLY|SQLITE_CANTOPEN)/;
const PLACE_PROBLEMS: Record<string, string> = {
  ENOENT: 'does not exist, or its folder does not',
  EISDIR: 'is a folder, where a file is needed',
  ENAMETOOLONG: 'is too long a name',
  ELOOP: 'is a link that leads back to itself',
};

function placeProblem(code: string, error: unknown): string {
  const place = error instanceof Error && 'path' in error ? String(error.path) : 'The path';
  return `${place} ${PLACE_PROBLEMS[code] ?? 'has a file where a folder is needed'}. Check the name, and that its disk is connected.`;
}

/** What to tell the user about an error: its cause and, where we know one, what to do. */
export function explainFailure(error: unknown): string {
  const code = errorCode(error);
  if (error instanceof Refusal) return error.message;
  if (/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE|FSYNC))/.test(code)) {
    return 'The disk is full or refused a write. What was already saved is safe. Free some space, then try again or resume the run.';
  }
  if (CLOSED.test(code)) {
    return `A folder is read-only or closed to you (${messageOf(error)}). Make it writable, or choose another.`;
  }
  if (/^(ENOENT|ENOTDIR|EISDIR|EEXIST|ENAMETOOLONG|ELOOP)$/.test(code)) return placeProblem(code, error);
  if (isDamagedRow(error) && code === 'SQLITE_ERROR') return DAMAGED_ROW;
  if (code.startsWith('SQLITE_BUSY')) return 'Another program has kept the database locked. Close it and try again.';
  if (isDamagedDatabase(error)) return 'The database is damaged. Restore a back-up, which sets it aside untouched.';
  if (error instanceof Error && error.name === 'AbortError') return 'Cancelled.';
  return messageOf(error);
}

/** The flag or the command that helps with an error, if one does. */
export function terminalAdvice(error: unknown): string | undefined {
  if (error instanceof Refusal) return error.inTerminal;
  if (CLOSED.test(errorCode(error))) return '--data-dir moves the data folder.';
  if (isDamagedRow(error)) return 'Run "dissensus doctor".';
  return isDamagedDatabase(error) ? 'Run "dissensus restore BACKUP".' : undefined;
}
