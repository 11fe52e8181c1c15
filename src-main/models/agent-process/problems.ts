// Causes go into run files, so none of them names a host or a path.
import { messageOf } from '@shared/errors';
import type { Usage } from '@shared/model';
import type { ChatRequest, Problem } from './protocol';

export const CUT_OFF: Problem = { kind: 'invalid', cause: 'The reply was cut off at its length cap' };
export const NEEDS_MEMORY = 'Check that it is running and has enough memory';

/** Endings that make a dotted word a file or a program. `llama.cpp` and `model.gguf` are nobody's host. */
const FILE_ENDING =
  /\.(cpp|c|h|cc|cu|go|js|ts|py|rs|gguf|ggml|safetensors|bin|json|ya?ml|txt|md|pdf|docx|xlsx|csv|dll|so|dylib|exe|log)(:\d+)?$/i;
/** A field of a request, as in `messages.0.content`, or a tensor, as in `output.weight`. */
const FIELD = /^(messages|options|output_config|response_format|blk|general|tokenizer)\.|\.(weight|bias)$/i;

export function withoutHostsOrPaths(message: string): string {
  return message
    .replace(/\w+:\/\/\S+|\b\d{1,3}(\.\d{1,3}){3}(:\d+)?|\[[\da-f]*:[\da-f]*:[\da-f:]*\](:\d+)?/gi, '(address)')
    .replace(/(?<![\w.])(?!\/(api|v1)\/)([A-Z]:\\|\\\\|\/)[^\s/\\]+[/\\][^:"'\n]*/g, '(path)')
    .replace(/\b[a-z][\w.-]*:\d{2,5}\b|\b([\w-]+\.)+[a-z]{2,}\b|(?<=\b(lookup|ENOTFOUND|EAI_AGAIN) )[\w-]+/gi, (name) =>
      FILE_ENDING.test(name) || FIELD.test(name) ? name : '(address)',
    )
    .slice(0, 300);
}

type Header = (name: string) => string | null | undefined;

function retryAfterSeconds(header: Header): number | undefined {
  const milliseconds = header('retry-after-ms');
  const after = header('retry-after');
  if (milliseconds && Number(milliseconds) >= 0) return Number(milliseconds) / 1000;
  if (!after) return undefined;
  const seconds = Number.isNaN(Number(after)) ? (Date.parse(after) - Date.now()) / 1000 : Number(after);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

export function statusProblem(service: string, status: number, detail: string, header: Header): Problem {
  if (status === 429)
    return { kind: 'busy', cause: `${service} is rate-limiting calls (429)`, waitSeconds: retryAfterSeconds(header) };
  if (status === 503 || status === 529)
    return { kind: 'busy', cause: `${service} is overloaded (${status})`, waitSeconds: retryAfterSeconds(header) };
  if (status === 401)
    return { kind: 'fatal', cause: `${service} rejected the key or credentials (401). Check them, then resume` };
  if (status === 404 && !/\bmodel\b/i.test(detail))
    return {
      kind: 'fatal',
      cause: `${service} has no chat at this address (404). Check the host and its path, then resume`,
    };
  if (status === 404)
    return {
      kind: 'fatal',
      cause: `${service} does not have this model (404). Install it or check its name, then resume`,
    };
  if (status === 400 && /context|too long/i.test(detail))
    return { kind: 'too_long', cause: 'The prompt did not fit the model’s context' };
  return {
    kind: status >= 500 ? 'dropped' : 'fatal',
    cause: `${service} answered ${status}: ${withoutHostsOrPaths(detail)}`,
  };
}

function causesOf(error: unknown): string {
  if (!(error instanceof Error)) return '';
  return `${error.message} ${'code' in error ? String(error.code) : ''} ${causesOf(error.cause)}`;
}

export function connectionProblem(service: string, error: unknown, advice = 'Check the connection'): Problem {
  const causes = causesOf(error);
  if (causes.includes('redirect'))
    return { kind: 'fatal', cause: `${service} answered with a redirect, which is never followed. Check the host` };
  if (/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH/.test(causes)) {
    return { kind: 'dropped', cause: `${service} could not be reached. Check that it is running, then resume` };
  }
  return {
    kind: 'dropped',
    cause: `${service} stopped in mid-reply (${withoutHostsOrPaths(messageOf(error))}). ${advice}, then resume`,
  };
}

/** Reads the reason that a server gives for ending a reply, where "stop" is a whole one and "length" a cut one. */
export function finishProblem(reason: string | undefined, usage: Usage | null, request: ChatRequest): Problem | null {
  if (reason === 'stop') return null;
  if (reason !== 'length') return { kind: 'invalid', cause: `The reply ended early (${reason ?? 'no reason given'})` };
  const filled =
    usage &&
    usage.output_tokens < request.replyTokens &&
    usage.input_tokens + usage.output_tokens >= request.context - 8;
  return filled ? { kind: 'too_long', cause: 'The reply filled the model’s context and was cut off' } : CUT_OFF;
}
