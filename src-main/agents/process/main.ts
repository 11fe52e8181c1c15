// An agent's whole process: it is handed one turn's requests one by one, reports on each, and is ended.
import { messageOf, required } from '@shared/errors';
import { type Token, oddsOf } from './odds';
import { type AgentMessage, type Chat, type ChatRequest, type ChatResult, chatRequestSchema } from './protocol';
import { runawayCause } from './runaway';

const REPORT_EVERY_MS = 2000;

function send(message: AgentMessage): void {
  process.parentPort.postMessage(message);
}

function finish(result: ChatResult): void {
  send({ type: 'result', result: { ...result, text: result.text.toWellFormed() } });
}

// Only the client that is used gets loaded.
const chats = import.meta.glob<Chat>('../../providers/*/chat.ts', { import: 'chat' });

async function call(request: ChatRequest): Promise<void> {
  const chat = await required(chats[`../../providers/${request.provider}/chat.ts`], 'the provider')();
  const tokens: Token[] = [];
  let text = '';
  let reportedAt = 0;
  let runaway: string | null = null;
  send({ type: 'sent' });
  const ending = await chat(request, (piece, own = []) => {
    text += piece;
    tokens.push(...own);
    runaway = runawayCause(text, request.replyTokens);
    if (runaway) throw new Error(runaway);
    if (Date.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = Date.now();
    send({ type: 'writing', characters: text.length });
  });
  if (runaway) return finish({ text, usage: null, problem: { kind: 'invalid', cause: runaway } });
  const { key, choices } = request;
  // A gateway may echo the key in its error, and causes are stored.
  if (key && ending.problem)
    ending.problem = { ...ending.problem, cause: ending.problem.cause.replaceAll(key, '(key)') };
  finish({ text, ...ending, ...(choices && { odds: oddsOf(tokens, choices) }) });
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
process.parentPort.on('message', ({ data }) => void call(chatRequestSchema.parse(data)).catch(fail));
