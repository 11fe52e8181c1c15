import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { sum } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { byteSize, thousands } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { type Entry, fromBufferPromise } from 'yauzl';

export interface Archive {
  /** Each file's name, in lower case. */
  names: string[];
  /** Refuses, before unpacking any, files that together are past the limit. */
  read: (names: string[]) => Promise<Uint8Array[]>;
}

function damaged(cause: unknown): never {
  if (cause instanceof Refusal) throw cause;
  throw new Refusal('It is a damaged or incomplete zip archive. Download or export it again.', { cause });
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;
}

/** Nothing is written to disk, and yauzl stops a file that unpacks to more than it declares. */
async function open(bytes: Uint8Array): Promise<Archive> {
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), { autoClose: false });
  if (zip.entryCount > LIMITS.registerEntries) {
    const limit = thousands(LIMITS.registerEntries);
    throw new Refusal(`It holds ${thousands(zip.entryCount)} entries, and the limit for a register is ${limit}.`);
  }
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) if (!/(^|\/)(__MACOSX\/|\._)/.test(entry.fileName)) entries.push(entry);
  const unpack = async (entry: Entry): Promise<Uint8Array> => {
    if (entry.isEncrypted()) throw new Refusal('It is a zip archive with a password. Zip it again without one.');
    const content = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(content) !== entry.crc32) throw new Error(`The checksum of ${entry.fileName} is wrong.`);
    return content;
  };
  const byName = new Map(entries.map((entry) => [entry.fileName.toLowerCase(), entry]));
  return {
    names: entries.map(({ fileName }) => fileName.toLowerCase()),
    read: async (names) => {
      const wanted = names.flatMap((name) => byName.get(name) ?? []);
      const size = sum(wanted.map((entry) => entry.uncompressedSize));
      if (size > LIMITS.registerUnpackedBytes) {
        const limit = byteSize(LIMITS.registerUnpackedBytes);
        throw new Refusal(`It unpacks to ${byteSize(size)}, and the limit for a register is ${limit}.`);
      }
      return Promise.all(wanted.map(unpack)).catch(damaged);
    },
  };
}

export function openArchive(bytes: Uint8Array): Promise<Archive> {
  return open(bytes).catch(damaged);
}
