import type { Usage } from '@shared/run/entries';
import { type ChatRequest as OllamaRequest, Ollama } from 'ollama/browser';
import { z } from 'zod';
import { guardedFetch } from '../../providers/guarded-fetch';
import { CUT_OFF, connectionProblem, statusProblem } from './problems';
import type { Chat, ChatRequest, Problem } from './protocol';

const nanoseconds = z.number().transform((value) => value / 1e9);

const partSchema = z.object({
  // A thinking trace arrives in a field of its own, which is never read.
  message: z.object({ content: z.string().default('') }).optional(),
  done: z.boolean().optional(),
  done_reason: z.string().optional(),
  prompt_eval_count: z.number().default(0),
  eval_count: z.number().default(0),
  load_duration: nanoseconds.optional(),
  prompt_eval_duration: nanoseconds.optional(),
  eval_duration: nanoseconds.optional(),
});
type Part = z.infer<typeof partSchema>;

function usageOf(last: Part): Usage {
  return {
    input_tokens: last.prompt_eval_count,
    output_tokens: last.eval_count,
    load_seconds: last.load_duration ?? null,
    prompt_seconds: last.prompt_eval_duration ?? null,
    reply_seconds: last.eval_duration ?? null,
  };
}

function stopProblem(last: Part, request: ChatRequest): Problem | null {
  if (last.done_reason === 'stop') return null;
  if (last.done_reason !== 'length')
    return { kind: 'invalid', cause: `The reply ended early (${last.done_reason ?? 'no reason given'})` };
  const filled =
    last.eval_count < request.replyTokens && last.prompt_eval_count + last.eval_count >= request.context - 8;
  return filled ? { kind: 'too_long', cause: 'The reply filled the model’s context and was cut off' } : CUT_OFF;
}

export const ollamaChat: Chat = async (request, onText) => {
  const guarded = guardedFetch(request.address);
  // The client's errors leave out the headers, which say how long a busy server wants us to wait.
  let response: Response | undefined;
  const client = new Ollama({ host: request.address, fetch: async (...args) => (response = await guarded(...args)) });
  const body: OllamaRequest & { stream: true; truncate: false; shift: false } = {
    model: request.model,
    messages: [
      { role: 'system', content: request.system },
      { role: 'user', content: request.user },
    ],
    format: request.schema,
    stream: true,
    think: request.think,
    // Without these two, Ollama silently drops whatever does not fit.
    truncate: false,
    shift: false,
    keep_alive: request.sharedPrefix === null ? 0 : '5m',
    options: {
      num_ctx: request.context,
      num_predict: request.replyTokens,
      temperature: request.temperature,
      seed: request.seed,
    },
  };
  try {
    for await (const raw of await client.chat(body)) {
      const part = partSchema.parse(raw);
      onText(part.message?.content ?? '');
      if (part.done) return { usage: usageOf(part), problem: stopProblem(part, request) };
    }
    return { usage: null, problem: CUT_OFF };
  } catch (error) {
    const message = error instanceof Error ? error.message : '';
    if (response && !response.ok)
      return { usage: null, problem: statusProblem('Ollama', response.status, message, response.headers) };
    // Ollama just stops after some thirty identical tokens.
    if (message.startsWith('Did not receive done')) {
      return { usage: null, problem: { kind: 'invalid', cause: 'The reply was cut off before its end' } };
    }
    return { usage: null, problem: connectionProblem('Ollama', error) };
  }
};
