import type { Usage } from '@shared/model';
import type { ChatRequest as OllamaRequest } from 'ollama/browser';
import { z } from 'zod';
import { jsonOf } from '../json-line';
import { streamChat } from '../streamed-chat';
import { finishProblem } from '../../agent-process/problems';
import { MOST_ALTERNATIVES, tokensSchema } from '../../agent-process/odds';
import type { Chat, ChatEnding, ChatRequest, Problem } from '../../agent-process/protocol';
import { decisionChat } from '../decide';

const SERVICE = 'Ollama';

const nanoseconds = z.number().transform((value) => value / 1e9);

const partSchema = z.object({
  // Thoughts arrive in a field of their own. They are never stored.
  message: z.object({ content: z.string().default(''), thinking: z.string().default('') }).optional(),
  logprobs: tokensSchema.nullish(),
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

/** What servers take and the client library does not list. */
interface Body extends OllamaRequest {
  truncate: false;
  shift: false;
  runner: 'llamacpp';
  options: OllamaRequest['options'] & { draft_num_predict?: 0 };
}

/** `thought` is what an earlier call had thought when its room ran out. Words after it close it, and the answer follows. */
function bodyOf(request: ChatRequest, thought: string | null): Body {
  const { thoughtTokens, replyTokens, asking } = request;
  return {
    model: request.model,
    messages: [
      { role: 'system', content: request.system },
      { role: 'user', content: request.user },
      ...(thought === null ? [] : [{ role: 'assistant', thinking: thought, content: 'Answer:' }]),
    ],
    format: request.schema,
    stream: true,
    think: thoughtTokens > 0 && (asking.by_levels ? 'low' : true),
    // Without these two, Ollama silently drops whatever does not fit.
    truncate: false,
    shift: false,
    // The other runner, MLX, ignores schemas.
    runner: 'llamacpp',
    keep_alive:
      request.sharedPrefix === null && !request.turn.goesOn && (thoughtTokens === 0 || thought !== null) ? 0 : '5m',
    ...(request.choices && { logprobs: true, top_logprobs: MOST_ALTERNATIVES }),
    options: {
      num_ctx: request.context,
      num_predict: thought === null ? Math.max(thoughtTokens, replyTokens) : replyTokens,
      temperature: request.temperature,
      seed: request.seed,
      // Older servers penalise a token that was just used, and so the digits of a score after its lower bound.
      repeat_penalty: 1,
      // A model's own file may set these, and they bend JSON and quotations.
      presence_penalty: 0,
      frequency_penalty: 0,
      // A model that wants to explain a short answer is allowed only white space after it, and writes twenty tabs.
      ...(request.turn.goesOn && thoughtTokens === 0 && { stop: ['\n\n\t'] }),
      // Drafted tokens come with no probabilities.
      ...(request.choices && { draft_num_predict: 0 }),
    },
  };
}

/** The same seed would loop again, so this counts as an unusable reply and not as a fault of the server. */
function loopIn(error: string): Problem | null {
  return error.includes('token repeat limit')
    ? { kind: 'invalid', cause: 'The reply repeated one token until Ollama stopped it' }
    : null;
}

async function attempt(
  request: ChatRequest,
  onText: Parameters<Chat>[1],
  earlier: string | null,
): Promise<[ChatEnding, string | null]> {
  let [thought, hasWritten] = ['', false];
  const ending = await streamChat(request, {
    service: SERVICE,
    path: '/api/chat',
    body: bodyOf(request, earlier),
    errorIn: (body) => jsonOf(body, partSchema)?.error,
    ownProblem: loopIn,
    read: async (lines) => {
      for await (const line of lines) {
        const part = jsonOf(line, partSchema);
        if (part?.error !== undefined) throw new Error(part.error);
        const { content = '', thinking = '' } = part?.message ?? {};
        thought += thinking;
        hasWritten ||= content.trim() !== '';
        onText(content, part?.logprobs ?? []);
        if (part?.done)
          return { usage: usageOf(part), problem: finishProblem(part.done_reason, usageOf(part), request) };
      }
      // Ollama just stops after some thirty identical tokens.
      return { usage: null, problem: { kind: 'invalid', cause: 'The reply was cut off before its end' } };
    },
  });
  return [ending, thought && !hasWritten && ending.usage ? thought : null];
}

/** Ollama takes no budget for thinking, so a thought that has used up its room is closed by a second call. */
export const chat: Chat = async (request, onText) => {
  if (request.asking.decides) return decisionChat(SERVICE, '/v1/systemone')(request, onText);
  const [first, unfinished] = await attempt(request, onText, null);
  if (unfinished === null || request.thoughtTokens === 0) return first;
  const [{ usage, problem }] = await attempt(request, onText, unfinished);
  const output_tokens = (first.usage?.output_tokens ?? 0) + (usage?.output_tokens ?? 0);
  return { usage: usage && { ...usage, output_tokens }, problem };
};
