// S/MIME wraps a whole message in one attachment, to sign it or to encrypt it.
import { type AsnType, Constructed, fromBER, ObjectIdentifier, OctetString } from 'asn1js';
import { Refusal } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { parseMime } from './eml';
import type { Message } from './message';

const SIGNED = '1.2.840.113549.1.7.2';
const ENCRYPTED = ['1.2.840.113549.1.7.3', '1.2.840.113549.1.9.16.1.23'];
const MOST_WRAPPINGS = 3;

function partAt(block: AsnType | undefined, ...path: number[]): AsnType | undefined {
  return path.reduce((outer, at) => (outer instanceof Constructed ? outer.valueBlock.value[at] : undefined), block);
}

function contentOf(wrapped: Uint8Array): Uint8Array {
  // Outlook keeps a message with a signature beside its text as plain MIME under the same name.
  if (/^\s*[\w-]+:/.test(Buffer.from(wrapped.subarray(0, 80)).toString('latin1'))) return wrapped;
  const { result } = fromBER(wrapped, { maxContentLength: LIMITS.fileBytes, maxNodes: 1e6, parseEmbedded: false });
  const identifier = partAt(result, 0);
  const type = identifier instanceof ObjectIdentifier ? identifier.getValue() : '';
  if (ENCRYPTED.includes(type))
    throw new Refusal('It is encrypted with a certificate. Open it in the mail program, and save or print it as PDF.');
  // SignedData, its encapsulated content, and that content's bytes (RFC 5652).
  const content = type === SIGNED ? partAt(result, 1, 0, 2, 1, 0) : undefined;
  if (content instanceof OctetString) return new Uint8Array(content.getValue());
  throw new Refusal('It is a signed message that is damaged or incomplete. Save it again from the mail program.');
}

/** The message inside any signatures, which are not checked. */
export async function unwrapped(outer: Message): Promise<Message> {
  let message = outer;
  for (let depth = 0; depth < MOST_WRAPPINGS; depth++) {
    const [only, ...others] = message.attachments;
    const isWrapper = only && others.length === 0 && /\.(?:p7m|(?:x-)?pkcs7-mime)$/i.test(only.name);
    if (!isWrapper || message.text?.trim() || message.html?.trim()) break;
    message = { ...(await parseMime(contentOf(only.bytes))), headers: outer.headers };
  }
  return message;
}
