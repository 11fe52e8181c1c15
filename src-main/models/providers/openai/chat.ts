import type { Usage } from '@shared/model';
import { z } from 'zod';
import { MOST_ALTERNATIVES, tokensSchema } from '../../agent-process/odds';
import { CUT_OFF, NEEDS_MEMORY, finishProblem, withoutHostsOrPaths } from '../../agent-process/problems';
import type { Chat, ChatEnding, ChatRequest, Problem } from '../../agent-process/protocol';
import { jsonOf } from '../json-line';
import { streamChat } from '../streamed-chat';
import { thoughtTokensFor } from '../../requests/thought';
import { decisionChat } from '../decide';

const SERVICE = 'The server';
/** No tokenizer packs this much text into a token, so a lower count means that text was dropped. */
const MOST_CHARACTERS_PER_TOKEN = 6;
/** No server cuts a prompt to less than this. */
const SMALLEST_CONTEXT = 2000;

const LONGEST_BODY = 20_000_000;

const errorSchema = z.union([
  z.object({ message: z.string(), code: z.unknown().optional() }),
  z.string().transform((message) => ({ message, code: undefined })),
]);
/** A thinking trace arrives in a field of its own, whose words are never read. */
const messageSchema = z.object({
  content: z.string().nullish(),
  reasoning: z.string().nullish(),
  reasoning_content: z.string().nullish(),
});

const chunkSchema = z.object({
  choices: z
    .array(
      z.object({
        delta: messageSchema.nullish(),
        /** A gateway may send the whole reply instead of a stream. */
        message: messageSchema.nullish(),
        logprobs: z.object({ content: tokensSchema.nullish() }).nullish(),
        finish_reason: z.string().nullish(),
      }),
    )
    .nullish(),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).nullish(),
  /** llama-server's own. */
  timings: z.object({ prompt_ms: z.number(), predicted_ms: z.number() }).nullish(),
  error: errorSchema.nullish(),
});
type Chunk = z.infer<typeof chunkSchema>;

function bodyOf(request: ChatRequest): object {
  const { thoughtTokens, asking } = request;
  const thinks = thoughtTokens > 0;
  return {
    model: request.model,
    messages: [
      { role: 'system', content: request.system },
      { role: 'user', content: request.user },
    ],
    response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema: request.schema } },
    stream: true,
    stream_options: { include_usage: true },
    max_tokens: request.replyTokens + thoughtTokens,
    temperature: request.temperature,
    seed: request.seed,
    presence_penalty: 0,
    frequency_penalty: 0,
    // Templates name the switch differently, and each ignores the other's name.
    ...(!asking.refuses_switch && { chat_template_kwargs: { enable_thinking: thinks, thinking: thinks } }),
    // The bounds of gpt-oss, llama-server and vLLM, in that order.
    ...(thinks && {
      reasoning_effort: 'low',
      thinking_budget_tokens: thoughtTokens,
      thinking_token_budget: thoughtTokens,
    }),
    ...(request.choices && { logprobs: true, top_logprobs: MOST_ALTERNATIVES }),
    // The first is llama-server's way to start cold and the second is vLLM's. Each ignores the other's.
    ...(request.sharedPrefix === null && { cache_prompt: !request.turn.isFirst, cache_salt: request.turn.id }),
  };
}

function usageOf({ usage, timings }: Chunk): Usage | null {
  if (!usage) return null;
  return {
    input_tokens: usage.prompt_tokens,
    output_tokens: usage.completion_tokens,
    load_seconds: null,
    prompt_seconds: timings ? timings.prompt_ms / 1000 : null,
    reply_seconds: timings ? timings.predicted_ms / 1000 : null,
  };
}

function stopProblem(reason: string | null, usage: Usage | null, request: ChatRequest): Problem | null {
  const read = usage?.input_tokens ?? 0;
  if (read >= SMALLEST_CONTEXT && read * MOST_CHARACTERS_PER_TOKEN < request.system.length + request.user.length)
    return { kind: 'too_long', cause: 'The server read only part of the prompt. Set the context to its real length' };
  if (reason === null)
    return { kind: 'dropped', cause: `${SERVICE} stopped in mid-reply. ${NEEDS_MEMORY}, then resume` };
  return finishProblem(reason, usage, request);
}

function notAChat(body: string): Problem {
  const start = withoutHostsOrPaths(
    body
      .slice(0, 2000)
      .replace(/<[^<>]*>/g, ' ')
      .replace(/\s+/g, ' ')
      .trim(),
  ).slice(0, 80);
  return {
    kind: 'fatal',
    cause: `${SERVICE} sent something other than a model’s reply (“${start}”). It may want you to sign in`,
  };
}

/** A stream's chunks, or else the one body: as a chunk if it is one, and as text if not. */
async function* chunksIn(lines: AsyncIterable<string>): AsyncGenerator<Chunk | string> {
  let [isStream, body] = [false, ''];
  for await (const line of lines) {
    const event = /^(data|error):(.*)/s.exec(line);
    isStream ||= event !== null || line.startsWith(':');
    if (event) yield jsonOf(event[2] ?? '', chunkSchema) ?? {};
    else if (!isStream && body.length < LONGEST_BODY) body += `${line}\n`;
  }
  if (isStream || !body.trim()) return;
  const whole = jsonOf(body, chunkSchema);
  yield whole?.choices || whole?.error ? whole : body;
}

interface Attempt extends ChatEnding {
  hasThought: boolean;
  hasWritten: boolean;
}

async function attempt(request: ChatRequest, onText: Parameters<Chat>[1]): Promise<Attempt> {
  const seen = { hasThought: false, hasWritten: false };
  const ending = await streamChat(request, {
    service: SERVICE,
    path: '/chat/completions',
    body: bodyOf(request),
    errorIn: (body) => jsonOf(body, chunkSchema)?.error?.message,
    read: async (lines, refused) => {
      let usage: Usage | null = null;
      let reason: string | null = null;
      for await (const chunk of chunksIn(lines)) {
        if (typeof chunk === 'string') return { usage, problem: notAChat(chunk) };
        if (chunk.error)
          return refused(typeof chunk.error.code === 'number' ? chunk.error.code : 500, chunk.error.message);
        const [choice] = chunk.choices ?? [];
        const { content, reasoning, reasoning_content } = choice?.delta ?? choice?.message ?? {};
        seen.hasThought ||= Boolean(reasoning || reasoning_content);
        seen.hasWritten ||= Boolean(content?.trim());
        onText(content ?? '', choice?.logprobs?.content ?? []);
        reason = choice?.finish_reason ?? reason;
        usage = usageOf(chunk) ?? usage;
      }
      return { usage, problem: stopProblem(reason, usage, request) };
    },
  });
  return { ...ending, ...seen };
}

/** Asks again if the server refuses the switch for thinking, or the model spends its reply on thought. A probe keeps that. */
export const chat: Chat = async (request, onText) => {
  const { asking, thoughtTokens, replyTokens } = request;
  if (asking.decides) return decisionChat(SERVICE, '/systemone')(request, onText);
  const { hasThought, hasWritten, usage, problem } = await attempt(request, onText);
  if (!asking.refuses_switch && problem?.kind === 'fatal' && problem.cause.includes('chat_template'))
    return chat({ ...request, asking: { ...asking, refuses_switch: true } }, onText);
  if (thoughtTokens === 0 && problem === CUT_OFF && hasThought && !hasWritten)
    return chat({ ...request, thoughtTokens: thoughtTokensFor({ think: true }, replyTokens) }, onText);
  return { usage, problem, learnt: { thinks: hasThought, refusesSwitch: asking.refuses_switch ?? false } };
};
