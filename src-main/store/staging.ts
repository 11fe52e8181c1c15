// Files are made in the data folder's `staging` and moved into place whole. What a kill leaves there, a later start clears.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import { errorCode } from '../system/files';

/** Names a file that is being made on another disk, from where no rename can reach. */
const POINTER = '.elsewhere';
const UNFINISHED = '.unfinished';

function stagingFolder(folder: string): string {
  return path.join(folder, 'staging');
}

export function stagedName(folder: string): string {
  fs.mkdirSync(stagingFolder(folder), { recursive: true, mode: 0o700 });
  return path.join(stagingFolder(folder), randomUUID());
}

/** Removes a file with any journal that SQLite keeps beside it. */
export function discard(file: string): void {
  for (const suffix of ['-shm', '-wal', '-journal', '']) fs.rmSync(file + suffix, { force: true });
}

export function withStagedFile<T>(folder: string, work: (file: string) => T): T {
  const file = stagedName(folder);
  try {
    return work(file);
  } finally {
    discard(file);
  }
}

function flush(file: string, flags: string): void {
  const descriptor = fs.openSync(file, flags);
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** After a power cut, `to` is the old file or the whole new one. */
export function moveDurably(from: string, to: string): void {
  flush(from, 'r+');
  fs.renameSync(from, to);
  try {
    flush(path.dirname(to), 'r');
  } catch {
    // Windows and some network disks cannot flush a folder. The file is in place all the same.
  }
}

export function writeDurably(folder: string, name: string, content: Uint8Array | string): void {
  withStagedFile(folder, (file) => {
    fs.writeFileSync(file, content, { mode: 0o600 });
    moveDurably(file, path.join(folder, name));
  });
}

/** Refuses, before any work is done, a name that no file could take. */
export function assertWritable(folder: string, file: string): void {
  const parent = path.dirname(file);
  if (!fs.existsSync(parent) || !fs.statSync(parent).isDirectory())
    throw new Refusal(`The folder ${parent} does not exist.`);
  if (fs.statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(`${file} is a folder. Name a file.`);
  const isInside = fs.realpathSync(parent) === fs.realpathSync(folder);
  if (isInside && /^(dissensus\.db|restored\.db|encryption\.json|.*-key\.)/i.test(path.basename(file)))
    throw new Refusal('That is the database itself, or one of its keys. Choose another file.');
}

type Fill = (unfinished: string) => Promise<unknown>;

async function placeOnOtherDisk(folder: string, file: string, fill: Fill): Promise<void> {
  const pointer = stagedName(folder) + POINTER;
  const unfinished = path.join(path.dirname(file), `.${randomUUID()}${UNFINISHED}`);
  // With the data folder's own disk full, a back-up to another is still worth making.
  await writeFile(pointer, unfinished).catch(() => {});
  try {
    await fill(unfinished);
    moveDurably(unfinished, file);
  } finally {
    discard(unfinished);
    discard(pointer);
  }
}

/** The user's file appears whole or not at all, and an earlier one survives a failure. */
export async function placeFile(folder: string, file: string, fill: Fill): Promise<void> {
  assertWritable(folder, file);
  if (fs.statSync(folder).dev !== fs.statSync(path.dirname(file)).dev) return placeOnOtherDisk(folder, file, fill);
  const staged = stagedName(folder);
  try {
    await fill(staged);
    moveDurably(staged, file);
  } catch (error) {
    // One disk can be mounted twice.
    if (errorCode(error) !== 'EXDEV') throw error;
    await placeOnOtherDisk(folder, file, (unfinished) => copyFile(staged, unfinished));
  } finally {
    discard(staged);
  }
}

export function leftovers(folder: string): string[] {
  const staging = stagingFolder(folder);
  return fs.existsSync(staging) ? fs.readdirSync(staging).map((name) => path.join(staging, name)) : [];
}

/** Only for a process that is alone in the data folder. */
export function removeLeftovers(folder: string): void {
  for (const file of leftovers(folder)) {
    const elsewhere = file.endsWith(POINTER) ? fs.readFileSync(file, 'utf8') : '';
    if (elsewhere.endsWith(UNFINISHED)) discard(elsewhere);
    fs.rmSync(file, { recursive: true, force: true });
  }
}
