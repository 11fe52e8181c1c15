import { randomUUID } from 'node:crypto';
import { readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import { byteSize } from '@shared/format';

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

const UNREADABLE: Record<string, string> = {
  ENOENT: 'There is no such file. Check its name and folder.',
  ENOTDIR: 'There is no such file. Check its name and folder.',
  EACCES: 'You do not have permission to read it.',
  EBUSY: 'Another program has locked it. Close it there first.',
};

/** Reads a file that the user named. One past the limit is refused unread. */
export async function readUserFile(file: string, limit: number): Promise<Uint8Array> {
  try {
    const found = await stat(file);
    if (!found.isFile()) throw new Refusal('It is a folder or a device, not a file.');
    if (found.size > limit) throw new Refusal(`It is ${byteSize(found.size)}, and the limit is ${byteSize(limit)}.`);
    return await readFile(file);
  } catch (error) {
    const cause = UNREADABLE[errorCode(error)];
    throw cause ? new Refusal(cause) : error;
  }
}

/** Puts the file's name in front of whatever is refused while reading it. */
export async function namingFile<T>(file: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(`${path.basename(file)}: ${error.message}`, { inTerminal: error.inTerminal })
      : error;
  }
}

/** For a small file, which appears whole or not at all. A large one goes through `placeFile`, which survives a kill. */
export async function writeAtomically(file: string, content: Uint8Array | string): Promise<void> {
  const folder = path.dirname(file);
  const found = await stat(folder).catch(() => null);
  if (!found?.isDirectory()) throw new Refusal(`The folder ${folder} does not exist.`);
  const unfinished = path.join(folder, `.${randomUUID()}.unfinished`);
  try {
    await writeFile(unfinished, content, { mode: 0o600, flush: true });
    await rename(unfinished, file);
  } finally {
    await rm(unfinished, { force: true });
  }
}
