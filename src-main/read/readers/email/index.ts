import { sum } from '@shared/collections';
import type { Excerpt, ReadDocument } from '@shared/document';
import { Refusal } from '@shared/errors';
import { byteSize, count } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { htmlBlocks } from '../html';
import { type Block, sectionExcerpts } from '../sections';
import { parseEml } from './eml';
import type { Message } from './message';
import { unwrapped } from './signed';

type Progress = (fraction: number) => void;
type ReadAttachment = (name: string, bytes: Uint8Array, onProgress: Progress) => Promise<ReadDocument>;

/** The sender, date and subject go with the first words. The HTML is preferred, since only it keeps tables. */
function bodyOf({ headers, html, text = '' }: Message): { excerpts: Excerpt[]; warnings: string[] } {
  if (html && html.length > LIMITS.wholeInMemoryBytes)
    throw new Refusal(`Its text is larger than the limit of ${byteSize(LIMITS.wholeInMemoryBytes)} for a message.`);
  const lines = Object.entries(headers).flatMap(([name, value]) =>
    value ? `${name}: ${value.replace(/\s+/g, ' ')}` : [],
  );
  const plain: Block = { type: 'prose', text: text.replace(/\r\n?/g, '\n').trim() };
  const { blocks, warnings } = html ? htmlBlocks(html) : { blocks: [plain], warnings: [] };
  const excerpts = sectionExcerpts([{ type: 'prose', text: lines.join('\n') }, ...blocks], { opening: 'message' });
  const isEmpty = blocks.every((block) => block.type !== 'table' && block.type !== 'page' && block.text === '');
  return { excerpts, warnings: [...warnings, ...(isEmpty ? ['No text was found in the message itself.'] : [])] };
}

/** `depth` is how many messages this one lies inside. An attachment that cannot be read is named, and costs no other. */
export async function readEmail(
  format: 'eml' | 'msg',
  bytes: Uint8Array,
  depth: number,
  onProgress: Progress,
  readAttachment: ReadAttachment,
): Promise<ReadDocument> {
  if (depth > LIMITS.nestedMessages)
    throw new Refusal(
      `It lies inside more than ${LIMITS.nestedMessages} other messages. Save it and add it separately.`,
    );
  const saved = format === 'eml' ? await parseEml(bytes) : (await import('./msg')).parseMsg(bytes);
  const message = await unwrapped(saved);
  const files = message.attachments.filter(({ isInline }) => !isInline);
  if (files.length > LIMITS.documentsPerEntity) {
    throw new Refusal(
      `It has ${count(files.length, 'attachment')}, and the limit is ${LIMITS.documentsPerEntity}. Add those that matter separately.`,
    );
  }
  const { excerpts, warnings } = bodyOf(message);
  const pictures = message.attachments.length - files.length;
  if (pictures > 0 && !message.html) warnings.push(`Not read: ${count(pictures, 'picture')}.`);
  let read = 0;
  for (const [index, file] of files.entries()) {
    const name = file.name.replace(/\s+/g, ' ');
    try {
      if (sum(excerpts.map(({ text }) => text.length)) > LIMITS.fileBytes)
        throw new Refusal(`The others already hold ${byteSize(LIMITS.fileBytes)} of text. Add it separately.`);
      const attached = await readAttachment(name, file.bytes, (part) => onProgress((index + part) / files.length));
      for (const excerpt of attached.excerpts)
        excerpts.push({ ...excerpt, place: `attachment ${name}, ${excerpt.place}` });
      warnings.push(...attached.warnings.map((warning) => `Attachment ${name}: ${warning}`));
      read += 1;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warnings.push(`Attachment ${name} was not read. ${error.message}`);
    }
  }
  const attachments =
    read < files.length ? `${read} of ${count(files.length, 'attachment')}` : count(read, 'attachment');
  return {
    kind: 'email',
    pages: null,
    summary: files.length > 0 ? `1 message, ${attachments}` : '1 message',
    warnings,
    excerpts,
  };
}
