// A stand-in for Anthropic's API. It answers 400 to whatever the service is documented to reject.
import type { ServerResponse } from 'node:http';
import { Calls, type Script, sendJson, serve } from './stand-in';

export const KEY = 'sk-ant-test-7f3a9c';
const MODEL = 'claude-sonnet-5-6';
const KEYWORDS = [
  'type',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'minItems',
  'enum',
  'const',
  'anyOf',
  '$ref',
  '$defs',
  'description',
];
const MOST_UNIONS = 16;

export function sendError(response: ServerResponse, status: number, type: string, message: string, headers = {}): void {
  sendJson(response, { type: 'error', error: { type, message } }, status, headers);
}

function schemaFault(root): string | undefined {
  let unions = 0;
  const faultIn = (schema, depth: number): string | undefined => {
    if (depth > 30) return 'recursion is not supported';
    const unknown = Object.keys(schema).find((keyword) => !KEYWORDS.includes(keyword));
    if (unknown) return `${unknown} is not supported`;
    if (schema.minItems > 1) return 'minItems above 1 is not supported';
    if (schema.type === 'object' && schema.additionalProperties !== false) return 'objects must be closed';
    if (schema.anyOf && ++unions > MOST_UNIONS) return 'Schema is too complex for compilation.';
    const referred = schema.$ref ? [root.$defs[schema.$ref.replace('#/$defs/', '')]] : [];
    const parts = [
      ...referred,
      ...Object.values(schema.properties ?? {}),
      ...(schema.anyOf ?? []),
      ...(schema.items ? [schema.items] : []),
    ];
    return parts.map((part) => faultIn(part, depth + 1)).find(Boolean);
  };
  return faultIn(root, 0);
}

export function requestFault(body): string | undefined {
  const sampling = ['temperature', 'top_p', 'top_k', 'seed'].find((name) => name in body);
  if (sampling) return `${sampling} is not supported`;
  if (body.messages.at(-1).role !== 'user') return 'prefill is not supported';
  if (body.tool_choice || body.thinking?.type === 'disabled') return 'this setting is not supported';
  return schemaFault(body.output_config.format.schema);
}

export function streamMessage(response: ServerResponse, text: string, stop_reason = 'end_turn', usage = {}): void {
  const send = (type: string, data = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream', 'request-id': 'req_1' });
  const counts = {
    input_tokens: 100,
    output_tokens: 1,
    cache_creation_input_tokens: 0,
    cache_read_input_tokens: 0,
    ...usage,
  };
  send('message_start', {
    message: {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model: MODEL,
      content: [],
      stop_reason: null,
      usage: counts,
    },
  });
  send('content_block_start', { index: 0, content_block: { type: 'thinking', thinking: '', signature: '' } });
  send('content_block_delta', { index: 0, delta: { type: 'thinking_delta', thinking: 'A private thinking trace.' } });
  send('content_block_stop', { index: 0 });
  send('content_block_start', { index: 1, content_block: { type: 'text', text: '' } });
  send('content_block_delta', { index: 1, delta: { type: 'text_delta', text } });
  send('content_block_stop', { index: 1 });
  send('message_delta', {
    delta: { stop_reason, stop_sequence: null, stop_details: null },
    usage: { output_tokens: 50 },
  });
  send('message_stop');
  response.end();
}

export async function standInAnthropic(script: Script = () => undefined) {
  const calls = new Calls();
  const server = await serve(async ({ url, headers }, text, response) => {
    if (headers.authorization !== `Bearer ${KEY}`)
      return sendError(response, 401, 'authentication_error', 'invalid key');
    if (url?.startsWith('/v1/models'))
      return sendJson(response, { data: [{ id: MODEL, max_input_tokens: 1e6 }], has_more: false });
    const body = JSON.parse(text);
    const fault = requestFault(body);
    if (fault) return sendError(response, 400, 'invalid_request_error', fault);
    const system = typeof body.system === 'string' ? body.system : body.system.map((block) => block.text).join('');
    const answer = await calls.answer(script, system, body.messages[0].content, body);
    return typeof answer === 'function' ? answer(response) : streamMessage(response, answer);
  });
  const inSteps = ['--provider', 'anthropic', '--host', server.host, '--model', MODEL];
  return { ...server, calls, inSteps, flags: [...inSteps, '--method', 'one-reply'] };
}
