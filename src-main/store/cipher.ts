// How a database file is encrypted. The file begins with the salt of its key, so a passphrase opens it on any laptop.
import { createHmac, randomBytes, scrypt } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';

/** Tells an encrypted database from a damaged one. It also stands for the cost below: another cost needs another mark. */
const MARK = Buffer.from('DSN1');
const COST = { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 1024 ** 2 };
const HEADER_BYTES = 16;
const PLAIN_HEADER = Buffer.from('SQLite format 3\0');

/** Both in hexadecimal. */
export interface DataKey {
  salt: string;
  secret: string;
}

export function newSalt(): string {
  return Buffer.concat([MARK, randomBytes(HEADER_BYTES - MARK.length)]).toString('hex');
}

export function deriveKey(passphrase: string, salt: string): Promise<DataKey> {
  return new Promise((resolve, reject) =>
    scrypt(passphrase.normalize(), Buffer.from(salt, 'hex'), 32, COST, (error, secret) =>
      error ? reject(error) : resolve({ salt, secret: secret.toString('hex') }),
    ),
  );
}

/** A value of its own for each purpose, from which the key cannot be found. */
export function subkey({ secret }: DataKey, purpose: string): Buffer {
  return createHmac('sha256', Buffer.from(secret, 'hex')).update(purpose).digest();
}

/** As SQLite takes it. Empty is no encryption. */
export function keyText(key: DataKey | null): string {
  return key ? `raw:${key.secret}${key.salt}` : '';
}

function headerOf(file: string): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, header);
    return header;
  } finally {
    closeSync(descriptor);
  }
}

/** Null unless the file is an encrypted database. */
export function saltOf(file: string): string | null {
  const header = headerOf(file);
  return header.subarray(0, MARK.length).equals(MARK) ? header.toString('hex') : null;
}

export function isPlainDatabase(file: string): boolean {
  return headerOf(file).equals(PLAIN_HEADER);
}
