// An agent's whole process. It is started for one provider, is handed one turn's requests, reports on each, and is ended.
import { messageOf, required } from '@shared/errors';
import { type Token, oddsOf } from './odds';
import { type AgentMessage, type Chat, type ChatRequest, type ChatResult, numberedRequestSchema } from './protocol';
import { runawayCause } from './runaway';

const REPORT_EVERY_MS = 2000;

// Only the client that is used gets loaded. It is loaded at once, since the process may be started ahead of its turn.
const chats = import.meta.glob<Chat>('../providers/*/chat.ts', { import: 'chat' });
const client = required(chats[`../providers/${process.argv.at(-1)}/chat.ts`], 'the provider')();
process.getBuiltinModule('node:http');

const unfinished = new Set<number>();

function send(call: number, message: AgentMessage): void {
  process.parentPort.postMessage({ call, message });
}

function finish(call: number, result: ChatResult): void {
  unfinished.delete(call);
  send(call, { type: 'result', result: { ...result, text: result.text.toWellFormed() } });
}

async function ask(call: number, request: ChatRequest): Promise<ChatResult> {
  const chat = await client;
  const tokens: Token[] = [];
  let text = '';
  let reportedAt = 0;
  let runaway: string | null = null;
  send(call, { type: 'sent' });
  const ending = await chat(request, (piece, own = []) => {
    text += piece;
    tokens.push(...own);
    runaway = runawayCause(text, request.replyTokens);
    if (runaway) throw new Error(runaway);
    if (Date.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = Date.now();
    send(call, { type: 'writing', characters: text.length });
  });
  if (runaway) return { text, usage: null, problem: { kind: 'invalid', cause: runaway } };
  const { key, choices } = request;
  // A gateway may echo the key in its error, and causes are stored.
  if (key && ending.problem)
    ending.problem = { ...ending.problem, cause: ending.problem.cause.replaceAll(key, '(key)') };
  return { text, ...(choices && { odds: oddsOf(tokens, choices) }), ...ending };
}

function fail(call: number, error: unknown): void {
  finish(call, {
    text: '',
    usage: null,
    problem: { kind: 'fatal', cause: `The agent’s process failed: ${messageOf(error)}` },
  });
}

// Each provider goes through the address guard. No library in this process gets a fetch of its own.
globalThis.fetch = () => Promise.reject(new Error('A request outside the address guard was blocked.'));
process.on('unhandledRejection', (error) => unfinished.forEach((call) => fail(call, error)));
process.parentPort.on('message', ({ data }) => {
  const { call, request } = numberedRequestSchema.parse(data);
  unfinished.add(call);
  ask(call, request).then(
    (result) => finish(call, result),
    (error: unknown) => fail(call, error),
  );
});
