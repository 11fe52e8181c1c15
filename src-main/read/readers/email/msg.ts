import library from '@kenjiuno/msgreader';
import iconv from 'iconv-lite';
import { z } from 'zod';
import { Refusal } from '@shared/errors';
import { decodeText } from '../decode';
import { addressInWords, dateInWords, type Message } from './message';

// The library is CommonJS with a default export, which bundlers and Node unwrap differently.
const MsgReader = 'default' in library ? (library.default as typeof library) : library;

// In a damaged file, a property may hold any type.
const messageSchema = z.object({
  headers: z.record(z.string(), z.string().optional()),
  html: z.string().optional(),
  text: z.string().optional(),
  attachments: z.array(z.object({ name: z.string(), bytes: z.instanceof(Uint8Array), isInline: z.boolean() })),
});

function parse(bytes: Uint8Array): Message {
  const reader = new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  reader.parserConfig = { ansiEncoding: 'windows-1252' };
  const mail = reader.getFileData();
  if (mail.error) throw new Error(mail.error);
  const recipients = (type: string): string =>
    (mail.recipients ?? [])
      .filter(({ recipType = 'to' }) => recipType === type)
      .map(({ name, smtpAddress, email }) => addressInWords(name, smtpAddress ?? email))
      .join(', ');
  const codePage = `cp${mail.internetCodepage}`;
  return {
    headers: {
      From: addressInWords(mail.senderName, mail.senderSmtpAddress ?? mail.senderEmail),
      To: recipients('to'),
      Cc: recipients('cc'),
      Date: dateInWords(mail.clientSubmitTime ?? mail.messageDeliveryTime),
      Subject: mail.subject,
    },
    html:
      mail.bodyHtml ?? (mail.html && decodeText(mail.html, iconv.encodingExists(codePage) ? codePage : undefined).text),
    text: mail.body,
    attachments: (mail.attachments ?? []).map((entry) => {
      const { fileName, content } = reader.getAttachment(entry);
      const name = fileName ?? entry.fileNameShort ?? 'unnamed';
      return { name, bytes: content, isInline: entry.pidContentId !== undefined && /\.(?:png|jpe?g|gif)$/i.test(name) };
    }),
  };
}

export function parseMsg(bytes: Uint8Array): Message {
  try {
    return messageSchema.parse(parse(bytes));
  } catch (error) {
    throw new Refusal('It is a damaged or incomplete Outlook message. Save it again from Outlook.', { cause: error });
  }
}
