import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { Usage } from '@shared/model';
import type { ChatRequest as OllamaRequest } from 'ollama/browser';
import { z } from 'zod';
import { guardedRequest } from '../../providers/guarded-request';
import { CUT_OFF, connectionProblem, statusProblem } from './problems';
import type { Chat, ChatRequest, Problem } from './protocol';

const nanoseconds = z.number().transform((value) => value / 1e9);

const partSchema = z.object({
  // A thinking trace arrives in a field of its own, which is never read.
  message: z.object({ content: z.string().default('') }).optional(),
  error: z.string().optional(),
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

function bodyOf(request: ChatRequest): OllamaRequest & { truncate: false; shift: false } {
  return {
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
      // Older servers penalise a token that was just used, and so the digits of a score after its lower bound.
      repeat_penalty: 1,
    },
  };
}

/** Undefined for text that is not one of Ollama's JSON lines. */
function partOf(line: string): Part | undefined {
  try {
    return partSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export const ollamaChat: Chat = async (request, onText) => {
  try {
    const response = await guardedRequest(request.address, `${request.address}/api/chat`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(bodyOf(request)),
    });
    const { statusCode = 0, headers } = response;
    if (statusCode >= 300) {
      const said = await text(response);
      const header = (name: string): string | undefined => headers[name]?.toString();
      return { usage: null, problem: statusProblem('Ollama', statusCode, partOf(said)?.error ?? said, header) };
    }
    for await (const line of createInterface({ input: response })) {
      const part = partOf(line);
      if (part?.error !== undefined) throw new Error(part.error);
      onText(part?.message?.content ?? '');
      if (part?.done) return { usage: usageOf(part), problem: stopProblem(part, request) };
    }
    // Ollama just stops after some thirty identical tokens.
    return { usage: null, problem: { kind: 'invalid', cause: 'The reply was cut off before its end' } };
  } catch (error) {
    return { usage: null, problem: connectionProblem('Ollama', error) };
  }
};
