// Rich Text as nested groups of control words and bytes.
import { Tokenize } from 'rtf-stream-parser';
import { Refusal } from '@shared/errors';

/** A control word such as `\b0`, or some bytes of text, which have no word. */
export interface Token {
  word?: string;
  param?: number;
  data?: Buffer;
}

export type Group = (Token | Group)[];

const [GROUP_START, GROUP_END] = [0, 1];
// Far beyond real documents, and well within the call stack of the code that walks them.
const DEEPEST = 400;
const CHUNK_BYTES = 65_536;

function damaged(cause?: unknown): Refusal {
  return new Refusal('It is a damaged or incomplete Rich Text file. Download it again, or save it as .docx.', {
    cause,
  });
}

/** The word that says what a group is for. */
export function destinationOf(group: Group): string | undefined {
  const [first, second] = group.slice(0, 2).map((it) => (Array.isArray(it) ? undefined : it.word));
  return first === '*' ? second : first;
}

export async function parseGroups(bytes: Uint8Array, onProgress: (fraction: number) => void): Promise<Group> {
  const open: Group[] = [];
  let whole: Group | undefined;
  const tokenizer = new Tokenize();
  tokenizer.on('error', () => undefined);
  tokenizer.on('data', (token: Token & { type: number }) => {
    if (whole || open.length > DEEPEST) return;
    if (token.type === GROUP_START) {
      const group: Group = [];
      open.at(-1)?.push(group);
      open.push(group);
    } else if (token.type !== GROUP_END) open.at(-1)?.push(token);
    else if (open.length === 1) whole = open.pop();
    else open.pop();
  });
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  for (let at = 0; at < buffer.length; at += CHUNK_BYTES) {
    const error = await new Promise((resolve) => void tokenizer.write(buffer.subarray(at, at + CHUNK_BYTES), resolve));
    if (error) throw damaged(error);
    onProgress((0.7 * at) / buffer.length);
  }
  await new Promise((resolve) => void tokenizer.on('end', resolve).end());
  if (!whole) throw damaged();
  return whole;
}
