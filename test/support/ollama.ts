// A stand-in for Ollama, for the faults that the real one cannot be made to show on demand.
import type { ServerResponse } from 'node:http';
import { Calls, type Script, sendJson, serve } from './stand-in';
import { tokensOf } from './steps';

interface Options {
  context?: number;
  /** Whether it gives the probabilities of tokens. */
  probabilities?: boolean;
  dropsSystem?: boolean;
  version?: string;
  /** What it says a probe's prompt counts. */
  tokens?: (prompt: string) => number;
}

export function streamReply(response: ServerResponse, content: string, last = {}): void {
  response.write(
    `${JSON.stringify({ message: { role: 'assistant', content: '', thinking: 'A private thinking trace.' } })}\n`,
  );
  response.write(`${JSON.stringify({ message: { role: 'assistant', content } })}\n`);
  const timings = { load_duration: 1e6, prompt_eval_duration: 1e7, eval_duration: 1e7 };
  response.end(
    `${JSON.stringify({ done: true, done_reason: 'stop', prompt_eval_count: 100, eval_count: 50, ...timings, ...last })}\n`,
  );
}

export async function standInOllama(
  script: Script = () => undefined,
  { context = 16_384, probabilities = true, dropsSystem = false, version = '0.24.0', tokens = () => 100 }: Options = {},
) {
  const calls = new Calls();
  const models = [
    { name: 'stand-in:latest', digest: 'a'.repeat(64), size: 5e9, details: { parameter_size: '8B' } },
    { name: 'second:latest', digest: 'b'.repeat(64), size: 5e9, details: { parameter_size: '8B' } },
    { name: 'innocent:latest', digest: 'c'.repeat(64), size: 300, remote_host: 'https://cloud.invalid' },
  ];
  const chat = async (body, response: ServerResponse) => {
    const [system, user] = body.messages.map(({ content }) => content);
    if (!system) return sendJson(response, { done: true, done_reason: 'unload' });
    if (body._debug_render_only)
      return sendJson(response, { _debug_info: { rendered_template: dropsSystem ? user : system + user } });
    const probe = body.format?.properties?.probe?.enum[0];
    if (probe)
      return sendJson(response, {
        message: { content: JSON.stringify({ probe }) },
        prompt_eval_count: tokens(system + user),
        eval_count: 10,
        prompt_eval_duration: 1e7,
        eval_duration: 1e7,
      });
    const answer = await calls.answer(script, system, user, body);
    if (typeof answer === 'function') return answer(response);
    return streamReply(response, answer, body.logprobs && probabilities ? { logprobs: tokensOf(answer) } : {});
  };
  const server = await serve(({ url }, text, response) => {
    if (url === '/api/chat') return chat(JSON.parse(text), response);
    if (url === '/api/pull') {
      models.push({
        name: JSON.parse(text).name ?? JSON.parse(text).model,
        digest: 'd'.repeat(64),
        size: 1000,
        details: { parameter_size: '1B' },
      });
      response.write(`${JSON.stringify({ status: 'pulling', total: 1000, completed: 500 })}\n`);
      return response.end(`${JSON.stringify({ status: 'success' })}\n`);
    }
    const fixed = {
      '/api/version': { version },
      '/api/status': { cloud: { disabled: true } },
      '/api/tags': { models },
      '/api/ps': { models: [] },
      '/api/show': {
        details: { format: 'gguf' },
        capabilities: ['completion'],
        model_info: { 'general.architecture': 'llama', 'llama.context_length': context },
      },
    }[url ?? ''];
    return sendJson(response, fixed ?? { error: 'not found' }, fixed ? 200 : 404);
  });
  const inSteps = ['--host', server.host, '--model', 'stand-in'];
  return { ...server, calls, models, inSteps, flags: [...inSteps, '--method', 'one-reply'] };
}
