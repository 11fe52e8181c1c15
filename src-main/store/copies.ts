// Encrypts and decrypts the other databases in the data folder: snapshots, and those that were set aside.
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import path from 'node:path';
import { type DataKey, isPlainDatabase, saltOf, subkey } from './cipher';
import { isDamagedDatabase } from '../system/damage';
import { copyDatabase, snapshotFolder, withConnection } from './database';
import { setAsideFolder } from './recovery';
import { discard, moveDurably, withStagedFile } from './staging';

/** SQLite cannot copy a damaged database, so its bytes are wrapped as they are: a nonce, the bytes and a tag. */
const WRAPPED = '.encrypted';
const [CIPHER, NONCE_BYTES, TAG_BYTES] = ['aes-256-gcm', 12, 16] as const;
const CHUNK_BYTES = 4 * 1024 ** 2;

function copiesIn(folder: string): string[] {
  return [snapshotFolder(folder), setAsideFolder(folder)]
    .filter((each) => fs.existsSync(each))
    .flatMap((each) => fs.readdirSync(each, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .toSorted();
}

function bytesOf(file: string, start: number, end: number): Buffer {
  const bytes = Buffer.alloc(end - start);
  const descriptor = fs.openSync(file, 'r');
  try {
    fs.readSync(descriptor, bytes, { position: start });
    return bytes;
  } finally {
    fs.closeSync(descriptor);
  }
}

function pour(from: string, [start, end]: [number, number], through: (chunk: Buffer) => Buffer, to: string): void {
  for (let at = start; at < end; at += CHUNK_BYTES)
    fs.appendFileSync(to, through(bytesOf(from, at, Math.min(end, at + CHUNK_BYTES))));
}

function wrap(folder: string, file: string, key: DataKey): void {
  withStagedFile(folder, (staged) => {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, subkey(key, 'copies'), nonce);
    fs.writeFileSync(staged, nonce, { mode: 0o600 });
    pour(file, [0, fs.statSync(file).size], (chunk) => cipher.update(chunk), staged);
    fs.appendFileSync(staged, Buffer.concat([cipher.final(), cipher.getAuthTag()]));
    moveDurably(staged, file + WRAPPED);
    fs.rmSync(file);
  });
}

function unwrap(folder: string, file: string, key: DataKey): boolean {
  const { size } = fs.statSync(file);
  if (size < NONCE_BYTES + TAG_BYTES) return false;
  return withStagedFile(folder, (staged) => {
    const cipher = createDecipheriv(CIPHER, subkey(key, 'copies'), bytesOf(file, 0, NONCE_BYTES));
    cipher.setAuthTag(bytesOf(file, size - TAG_BYTES, size));
    fs.writeFileSync(staged, '', { mode: 0o600 });
    pour(file, [NONCE_BYTES, size - TAG_BYTES], (chunk) => cipher.update(chunk), staged);
    try {
      cipher.final();
    } catch {
      return false;
    }
    moveDurably(staged, file.slice(0, -WRAPPED.length));
    fs.rmSync(file);
    return true;
  });
}

/** False if the database is damaged, or has a log, which opening it would change. */
function recode(folder: string, file: string, from: DataKey | null, to: DataKey | null): boolean {
  if (fs.statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) return false;
  try {
    if (withConnection(file, from, (db) => db.pragma('integrity_check(1)', { simple: true })) !== 'ok') return false;
    withStagedFile(folder, (staged) => {
      copyDatabase({ file, key: from }, { file: staged, key: to });
      for (const log of ['-shm', '-wal']) discard(file + log);
      moveDurably(staged, file);
    });
    return true;
  } catch (error) {
    if (isDamagedDatabase(error)) return false;
    throw error;
  }
}

/** An encrypted database's log is encrypted with it. */
function isEncrypted(file: string): boolean {
  const database = file.replace(/-(wal|shm)$/, '');
  return file.endsWith(WRAPPED) || (fs.existsSync(database) && saltOf(database) !== null);
}

export function plainCopies(folder: string): string[] {
  return copiesIn(folder).filter((file) => !isEncrypted(file));
}

export function encryptCopies(folder: string, key: DataKey): void {
  for (const file of plainCopies(folder))
    if (fs.existsSync(file) && !(isPlainDatabase(file) && recode(folder, file, null, key))) wrap(folder, file, key);
}

/** Returns those that stay encrypted. */
export function decryptCopies(folder: string, key: DataKey): string[] {
  return copiesIn(folder).filter((file) => {
    if (!fs.existsSync(file)) return false;
    if (file.endsWith(WRAPPED)) return !unwrap(folder, file, key);
    const salt = saltOf(file);
    return salt !== null && !(salt === key.salt && recode(folder, file, key, null));
  });
}
