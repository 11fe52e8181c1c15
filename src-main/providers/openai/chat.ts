import type { Usage } from '@shared/model';
import { z } from 'zod';
import { MOST_ALTERNATIVES, tokensSchema } from '../../agents/process/odds';
import { NEEDS_MEMORY, finishProblem } from '../../agents/process/problems';
import type { Chat, ChatRequest, Problem } from '../../agents/process/protocol';
import { jsonOf } from '../json-line';
import { streamChat } from '../streamed-chat';

const SERVICE = 'The server';
/** No tokenizer packs this much text into a token, so a lower count means that text was dropped. */
const MOST_CHARACTERS_PER_TOKEN = 6;
/** No server cuts a prompt to less than this. */
const SMALLEST_CONTEXT = 2000;

const errorSchema = z.object({ message: z.string(), code: z.unknown().optional() });

const chunkSchema = z.object({
  choices: z
    .array(
      z.object({
        // A thinking trace arrives in a field of its own, which is never read.
        delta: z.object({ content: z.string().nullish() }).nullish(),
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
  return {
    model: request.model,
    messages: [
      { role: 'system', content: request.system },
      { role: 'user', content: request.user },
    ],
    response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema: request.schema } },
    stream: true,
    stream_options: { include_usage: true },
    max_tokens: request.replyTokens,
    temperature: request.temperature,
    seed: request.seed,
    presence_penalty: 0,
    frequency_penalty: 0,
    chat_template_kwargs: { enable_thinking: false },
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
    return { kind: 'too_long', cause: 'The server read only part of the prompt. Give its real length with --context' };
  if (reason === null)
    return { kind: 'dropped', cause: `${SERVICE} stopped in mid-reply. ${NEEDS_MEMORY}, then resume` };
  return finishProblem(reason, usage, request);
}

export const chat: Chat = (request, onText) =>
  streamChat(request, {
    service: SERVICE,
    path: '/chat/completions',
    body: bodyOf(request),
    errorIn: (body) => jsonOf(body, chunkSchema)?.error?.message,
    read: async (lines, refused) => {
      let usage: Usage | null = null;
      let reason: string | null = null;
      for await (const line of lines) {
        const chunk = jsonOf(line.replace(/^(data|error):/, ''), chunkSchema) ?? {};
        if (chunk.error)
          return refused(typeof chunk.error.code === 'number' ? chunk.error.code : 500, chunk.error.message);
        const [choice] = chunk.choices ?? [];
        onText(choice?.delta?.content ?? '', choice?.logprobs?.content ?? []);
        reason = choice?.finish_reason ?? reason;
        usage = usageOf(chunk) ?? usage;
      }
      return { usage, problem: stopProblem(reason, usage, request) };
    },
  });
