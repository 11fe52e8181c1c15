import { pipeline } from 'node:stream';
import { constants, crc32, createInflateRaw } from 'node:zlib';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { sum } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { byteSize } from '@shared/format';
import { LIMITS } from '@shared/limits';

// In yauzl's own chunks of 16 kB, a gigabyte takes several seconds to count.
const CHUNK_BYTES = 1024 ** 2;
const LIMIT = `the limit of ${byteSize(LIMITS.unpackedBytes)} unpacked`;

export interface ZipPart {
  size: number;
  chunks: () => AsyncIterable<Uint8Array>;
}

async function* unpack(zip: ZipFile, entry: Entry): AsyncIterable<Uint8Array> {
  const packed = await zip.openReadStreamPromise(entry, { decodeFileData: false });
  const chunkSize = Math.min(entry.uncompressedSize + constants.Z_MIN_CHUNK, CHUNK_BYTES);
  // An error also ends the last stream of a pipeline, and so reaches whoever reads it.
  yield* entry.compressionMethod === 0 ? packed : pipeline(packed, createInflateRaw({ chunkSize }), () => undefined);
}

/** Unpacking is many times faster than parsing, so a false size or checksum is found before any parsing starts. */
async function verify(zip: ZipFile, entry: Entry): Promise<void> {
  let size = 0;
  let checksum = 0;
  for await (const chunk of unpack(zip, entry)) {
    size += chunk.length;
    if (size > entry.uncompressedSize) {
      throw new Refusal(
        `It unpacks to more than it declares, so it is damaged or hides a size past ${LIMIT}. Get a new copy.`,
      );
    }
    checksum = crc32(chunk, checksum);
  }
  if (checksum !== entry.crc32) throw new Error(`The checksum of ${entry.fileName} is wrong.`);
}

/** The XML parts of a zip archive by their names in lower case. Anything thrown but a `Refusal` means damage. */
export async function openZip(bytes: Uint8Array): Promise<Map<string, ZipPart>> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const zip = await fromBufferPromise(buffer, { autoClose: false });
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (sum(entries.map((entry) => entry.uncompressedSize)) > LIMITS.unpackedBytes) {
    throw new Refusal(`It is larger than ${LIMIT}. Split it into parts.`);
  }
  if (entries.some((entry) => entry.isEncrypted())) {
    throw new Refusal('It is a zip archive with a password. Unpack it with the password and add the files inside.');
  }
  const parts = new Map<string, ZipPart>();
  for (const entry of entries.filter(({ fileName }) => /\.(?:xml|rels)$/i.test(fileName))) {
    await verify(zip, entry);
    parts.set(entry.fileName.toLowerCase(), { size: entry.uncompressedSize, chunks: () => unpack(zip, entry) });
  }
  return parts;
}
