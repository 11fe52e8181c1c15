import { APIError } from '@anthropic-ai/sdk';
import type { Message, TextBlockParam } from '@anthropic-ai/sdk/resources/messages';
import { anthropicClient } from './client';
import { CUT_OFF, connectionProblem, statusProblem } from '../../agent-process/problems';
import type { Chat, ChatRequest, Problem } from '../../agent-process/protocol';

/** Thinking counts towards `max_tokens`, and cannot be turned off on recent models. */
const THINKING_TOKENS = 16_000;

/** An error inside a stream has no status of its own. */
const STATUS_OF_TYPE: Record<string, number> = { rate_limit_error: 429, overloaded_error: 529, api_error: 500 };

function systemOf({ system, sharedPrefix }: ChatRequest): string | TextBlockParam[] {
  if (!sharedPrefix) return system;
  return [
    { type: 'text', text: system.slice(0, sharedPrefix), cache_control: { type: 'ephemeral' } },
    { type: 'text', text: system.slice(sharedPrefix) },
  ];
}

function stopProblem({ stop_reason, stop_details, usage }: Message, request: ChatRequest): Problem | null {
  if (request.sharedPrefix === null && (usage.cache_read_input_tokens || usage.cache_creation_input_tokens)) {
    return { kind: 'fatal', cause: 'Anthropic reported using a prompt cache, which strict isolation forbids' };
  }
  switch (stop_reason) {
    case 'end_turn':
      return null;
    case 'max_tokens':
      return CUT_OFF;
    case 'model_context_window_exceeded':
      return { kind: 'too_long', cause: 'The reply filled the model’s context and was cut off' };
    case 'refusal':
      return { kind: 'fatal', cause: `The model refused to answer (${stop_details?.category ?? 'no category given'})` };
    default:
      return { kind: 'invalid', cause: `The reply ended early (${stop_reason})` };
  }
}

function errorProblem(error: unknown): Problem {
  if (!(error instanceof APIError)) return connectionProblem('Anthropic', error);
  const failure = error as APIError;
  if (failure.errorCode?.endsWith('spend_limit_reached')) {
    return { kind: 'fatal', cause: 'The Anthropic account has reached its spend limit. Raise it, then resume' };
  }
  if (
    failure.status === 400 &&
    /grammar|schema/i.test(failure.message) &&
    /too (large|complex|many)/i.test(failure.message)
  )
    return { kind: 'too_complex', cause: 'Anthropic found the reply’s schema too large to compile' };
  const status = failure.status ?? STATUS_OF_TYPE[failure.type ?? ''];
  if (status === undefined) return connectionProblem('Anthropic', error);
  return statusProblem('Anthropic', status, failure.apiMessage ?? failure.message, (name) =>
    failure.headers?.get(name),
  );
}

export const chat: Chat = async (request, onText) => {
  try {
    const stream = anthropicClient(request.address, request.key ?? '').messages.stream({
      model: request.model,
      max_tokens: request.replyTokens + THINKING_TOKENS,
      system: systemOf(request),
      messages: [{ role: 'user', content: request.user }],
      output_config: { format: { type: 'json_schema', schema: request.schema } },
    });
    for await (const event of stream) {
      if (event.type === 'content_block_delta' && event.delta.type === 'text_delta') onText(event.delta.text);
    }
    const message = await stream.finalMessage();
    const { input_tokens, output_tokens, cache_creation_input_tokens, cache_read_input_tokens } = message.usage;
    const input = input_tokens + (cache_creation_input_tokens ?? 0) + (cache_read_input_tokens ?? 0);
    const usage = { input_tokens: input, output_tokens, load_seconds: null, prompt_seconds: null, reply_seconds: null };
    return { usage, problem: stopProblem(message, request) };
  } catch (error) {
    return { usage: null, problem: errorProblem(error) };
  }
};
