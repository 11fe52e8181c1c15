import { buffer } from 'node:stream/consumers';
import { sum } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { byteSize, thousands } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { type ZipPart, zipParts } from '../zip';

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

function assertFewEnough(entries: number): void {
  if (entries > LIMITS.registerEntries)
    throw new Refusal(
      `It holds ${thousands(entries)} entries, and the limit for a register is ${thousands(LIMITS.registerEntries)}.`,
    );
}

async function unpack(part: ZipPart): Promise<Uint8Array> {
  if (part.isEncrypted) throw new Refusal('It is a zip archive with a password. Zip it again without one.');
  await part.verify().catch((cause: unknown) => damaged(new Error('A file in it is damaged.', { cause })));
  return buffer(part.chunks());
}

export async function openArchive(bytes: Uint8Array): Promise<Archive> {
  const all = await zipParts(bytes, assertFewEnough).catch(damaged);
  const parts = all.filter(({ name }) => !/(^|\/)(__macosx\/|\._)/.test(name));
  const byName = new Map(parts.map((part) => [part.name, part]));
  return {
    names: parts.map(({ name }) => name),
    read: async (names) => {
      const wanted = names.flatMap((name) => byName.get(name) ?? []);
      const size = sum(wanted.map((part) => part.size));
      if (size > LIMITS.registerUnpackedBytes) {
        const limit = byteSize(LIMITS.registerUnpackedBytes);
        throw new Refusal(`It unpacks to ${byteSize(size)}, and the limit for a register is ${limit}.`);
      }
      return Promise.all(wanted.map(unpack));
    },
  };
}
