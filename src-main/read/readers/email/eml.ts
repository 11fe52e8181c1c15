import PostalMime, { type Address } from 'postal-mime';
import { messageOf, Refusal } from '@shared/errors';
import { decodeText } from '../decode';
import { addressInWords, dateInWords, type Message } from './message';

const DEEPEST_PART = 50;

function addresses(list: readonly (Address | undefined)[] = []): string {
  return list
    .flatMap((entry) => entry?.group ?? entry ?? [])
    .map(({ name, address }) => addressInWords(name, address))
    .join(', ');
}

/** A message, or a part of one that has no headers of its own. */
export async function parseMime(saved: Uint8Array): Promise<Message> {
  // A message that an editor saved as UTF-16 starts with that encoding's mark. Old Mac line ends have no line feed.
  const bytes = (saved[0] ?? 0) >= 0xfe || !saved.includes(0x0a) ? Buffer.from(decodeText(saved).text) : saved;
  // An editor may put a byte-order mark or empty lines before the first header.
  const start = /^(?:ï»¿)?\s*/.exec(Buffer.from(bytes.subarray(0, 256)).toString('latin1'))?.[0].length;
  const options = { forceRfc822Attachments: true, maxNestingDepth: DEEPEST_PART };
  const mail = await PostalMime.parse(bytes.subarray(start), options).catch((error: unknown) => {
    throw new Refusal(`It is a damaged message (${messageOf(error)}). Save it again from the mail program.`);
  });
  return {
    headers: {
      From: addresses([mail.from]),
      To: addresses(mail.to),
      Cc: addresses(mail.cc),
      Date: dateInWords(mail.date),
      Subject: mail.subject,
    },
    html: mail.html,
    text: mail.text,
    attachments: mail.attachments.map(({ filename, mimeType, content, related, disposition }) => ({
      name: filename ?? (mimeType === 'message/rfc822' ? 'message.eml' : `unnamed.${mimeType.split('/')[1]}`),
      bytes: typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content),
      isInline: mimeType.startsWith('image/') && (related === true || disposition !== 'attachment'),
    })),
  };
}

export async function parseEml(saved: Uint8Array): Promise<Message> {
  const message = await parseMime(saved);
  if (Object.values(message.headers).some(Boolean)) return message;
  throw new Refusal('It has no sender, recipient, date or subject, so it is not a message. Give it its right ending.');
}
