// The HTTP side of a chat with a server that streams its reply line by line.
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { messageOf } from '@shared/errors';
import { NEEDS_MEMORY, connectionProblem, statusProblem } from '../agent-process/problems';
import type { ChatEnding, ChatRequest, Problem } from '../agent-process/protocol';
import { guardedRequest } from './guarded-request';

interface StreamedChat {
  /** What a cause calls the server. */
  service: string;
  path: string;
  body: object;
  /** The message inside the body of an error, if it has this server's form. */
  errorIn: (body: string) => string | undefined;
  /** Recognises an error that means more on this server than its status says. */
  ownProblem?: (error: string) => Problem | null;
  /** `refused` is for an error that arrives in the stream, after a good status. */
  read: (lines: AsyncIterable<string>, refused: (status: number, error: string) => ChatEnding) => Promise<ChatEnding>;
}

/** Posts the request and has its reply read. A bad status or a broken connection becomes a problem, and never throws. */
export async function streamChat({ address, key }: ChatRequest, chat: StreamedChat): Promise<ChatEnding> {
  const { service, ownProblem } = chat;
  try {
    const response = await guardedRequest(address, address + chat.path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify(chat.body),
    });
    const { statusCode = 0, headers } = response;
    const refused = (status: number, error: string): ChatEnding => ({
      usage: null,
      problem: ownProblem?.(error) ?? statusProblem(service, status, error, (name) => headers[name]?.toString()),
    });
    if (statusCode < 300) return await chat.read(createInterface({ input: response }), refused);
    const body = await text(response);
    return refused(statusCode, chat.errorIn(body) ?? body);
  } catch (error) {
    return { usage: null, problem: ownProblem?.(messageOf(error)) ?? connectionProblem(service, error, NEEDS_MEMORY) };
  }
}
