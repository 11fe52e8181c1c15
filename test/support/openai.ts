// A stand-in for a team's server with OpenAI's chat API.
import { Calls, type Script, sendJson, serve } from './stand-in';
import { tokensOf } from './steps';

export const KEY = 'team-key-5521';

/** Answers as vLLM does. */
export async function standInServer(script: Script = () => undefined, promptTokens = 100) {
  const calls = new Calls();
  const server = await serve(async ({ url, headers }, text, response) => {
    if (headers.authorization !== `Bearer ${KEY}`) return sendJson(response, { error: { message: 'No.' } }, 401);
    if (url === '/v1/models')
      return sendJson(response, { data: [{ id: 'team', owned_by: 'vllm', max_model_len: 12_000 }] });
    const body = JSON.parse(text);
    const probe = body.response_format.json_schema.schema.properties.probe?.enum[0];
    const answer = probe
      ? JSON.stringify({ probe, answer: 'no' })
      : await calls.answer(script, body.messages[0].content, body.messages[1].content, body);
    if (typeof answer === 'function') return answer(response);
    const chunks = [
      {
        choices: [
          {
            delta: { content: answer },
            logprobs: body.logprobs && { content: tokensOf(answer) },
            finish_reason: 'stop',
          },
        ],
      },
      { choices: [], usage: { prompt_tokens: promptTokens, completion_tokens: 9 } },
    ];
    return response.end(`${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`);
  });
  return { calls, flags: ['--provider', 'openai', '--host', `${server.host}/v1`, '--model', 'team'] };
}
