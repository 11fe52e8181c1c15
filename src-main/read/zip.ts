// Nothing is written to disk, and no file may unpack to more than it declares.
import { pipeline } from 'node:stream';
import { constants, crc32, createInflateRaw } from 'node:zlib';
import { Refusal } from '@shared/errors';
import { byteSize } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { type Entry, type ZipFile, fromBufferPromise } from 'yauzl';

// In yauzl's own chunks of 16 kB, a gigabyte takes several seconds to count.
const CHUNK_BYTES = 1024 ** 2;
export const UNPACKED_LIMIT = `the limit of ${byteSize(LIMITS.unpackedBytes)} unpacked`;

export interface ZipPart {
  /** In lower case. */
  name: string;
  size: number;
  isEncrypted: boolean;
  /** Throws at a false size or checksum. Unpacking is many times faster than parsing, so this comes first. */
  verify: () => Promise<void>;
  chunks: () => AsyncIterable<Uint8Array>;
}

async function* unpack(zip: ZipFile, entry: Entry): AsyncIterable<Uint8Array> {
  const packed = await zip.openReadStreamPromise(entry, { decodeFileData: false });
  const chunkSize = Math.min(entry.uncompressedSize + constants.Z_MIN_CHUNK, CHUNK_BYTES);
  // An error also ends the last stream of a pipeline, and so reaches whoever reads it.
  yield* entry.compressionMethod === 0 ? packed : pipeline(packed, createInflateRaw({ chunkSize }), () => undefined);
}

async function verify(zip: ZipFile, entry: Entry): Promise<void> {
  let size = 0;
  let checksum = 0;
  for await (const chunk of unpack(zip, entry)) {
    size += chunk.length;
    if (size > entry.uncompressedSize) {
      throw new Refusal(
        `It unpacks to more than it declares, so it is damaged or hides a size past ${UNPACKED_LIMIT}. Get a new copy.`,
      );
    }
    checksum = crc32(chunk, checksum);
  }
  if (checksum !== entry.crc32) throw new Error(`The checksum of ${entry.fileName} is wrong.`);
}

/** Anything thrown but a `Refusal` means damage. `vet` sees the number of entries before any is listed. */
export async function zipParts(bytes: Uint8Array, vet?: (entries: number) => void): Promise<ZipPart[]> {
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), { autoClose: false });
  vet?.(zip.entryCount);
  return Array.fromAsync(zip.eachEntry(), (entry) => ({
    name: entry.fileName.toLowerCase(),
    size: entry.uncompressedSize,
    isEncrypted: entry.isEncrypted(),
    verify: () => verify(zip, entry),
    chunks: () => unpack(zip, entry),
  }));
}
