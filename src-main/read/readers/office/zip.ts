import { sum } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { UNPACKED_LIMIT, type ZipPart, zipParts } from '../../zip';

/** The XML parts of an office file, by name. */
export async function openZip(bytes: Uint8Array): Promise<Map<string, ZipPart>> {
  const parts = await zipParts(bytes);
  if (sum(parts.map(({ size }) => size)) > LIMITS.unpackedBytes)
    throw new Refusal(`It is larger than ${UNPACKED_LIMIT}. Split it into parts.`);
  if (parts.some(({ isEncrypted }) => isEncrypted))
    throw new Refusal('It is a zip archive with a password. Unpack it with the password and add the files inside.');
  const xml = parts.filter(({ name }) => /\.(?:xml|rels)$/.test(name));
  for (const part of xml) await part.verify();
  return new Map(xml.map((part) => [part.name, part]));
}
