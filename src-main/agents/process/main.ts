// An agent's whole process: it is handed one request, makes one call, reports, and is ended.
import { messageOf } from '@shared/errors';
import { type AgentMessage, type Chat, type ChatRequest, type ChatResult, chatRequestSchema } from './protocol';
import { runawayCause } from './runaway';

const REPORT_EVERY_MS = 2000;

function send(message: AgentMessage): void {
  process.parentPort.postMessage(message);
}

function finish(result: ChatResult): void {
  send({ type: 'result', result: { ...result, text: result.text.toWellFormed() } });
}

async function loadChat({ provider }: ChatRequest): Promise<Chat> {
  return provider === 'ollama'
    ? (await import('./ollama-chat')).ollamaChat
    : (await import('./anthropic-chat')).anthropicChat;
}

async function call(request: ChatRequest): Promise<void> {
  const chat = await loadChat(request);
  let text = '';
  let reportedAt = 0;
  let runaway: string | null = null;
  send({ type: 'sent' });
  const ending = await chat(request, (piece) => {
    text += piece;
    runaway = runawayCause(text, request.replyTokens);
    if (runaway) throw new Error(runaway);
    if (Date.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = Date.now();
    send({ type: 'writing', characters: text.length });
  });
  finish(runaway ? { text, usage: null, problem: { kind: 'invalid', cause: runaway } } : { text, ...ending });
}

function fail(error: unknown): void {
  finish({
    text: '',
    usage: null,
    problem: { kind: 'fatal', cause: `The agent’s process failed: ${messageOf(error)}` },
  });
}

// Each provider goes through the address guard. No library in this process gets a fetch of its own.
globalThis.fetch = () => Promise.reject(new Error('A request outside the address guard was blocked.'));
process.on('unhandledRejection', fail);
process.parentPort.once('message', ({ data }) => void call(chatRequestSchema.parse(data)).catch(fail));
