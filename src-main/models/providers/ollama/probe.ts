// Asks a model a few harmless questions, once, because some drop the system text or ignore the schema without a sign.
import { z } from 'zod';
import { estimateTokens } from '../../requests/prompt-text';
import { type OllamaApi, wireName } from './api';
import { askingSchema } from '@shared/model';
import { PROBE_QUESTION, PROBE_SCHEMA, obeysSchema, writesJson } from '../probe-question';
import { wireSchema } from '../wire-schema';

export const probeSchema = z.object({
  /** Null when the server cannot show the prompt that it renders. */
  keeps_system: z.boolean().nullable(),
  obeys_schema: z.boolean(),
  /** Failing that, it at least writes JSON, or has yet to stop thinking. */
  can_answer: z.boolean(),
  think: z.boolean(),
  asking: askingSchema,
  token_scale: z.number(),
});
export type Probe = z.infer<typeof probeSchema>;

export interface ProbeTimings {
  load_seconds: number;
  seconds_per_input_token: number;
  seconds_per_output_token: number;
}

const TEMPLATE_TOKENS = 20;
const THOUGHT_TOKENS = 400;
const MARKER = 'tern-4471';
const SYSTEM = `This is a check of the connection, marked ${MARKER}. The sample below only measures how text is counted.
At 31 March the group held liquid assets of $1,482.6 million, against modelled outflows of $1,305.0 million (LCR: 114%).
Deposits fell 7% over the quarter, as customers moved their savings to accounts that paid more, and wholesale borrowing
made up the difference. Two suppliers run the payment systems, and neither could be replaced within six months.`;

const replySchema = z.object({
  message: z.object({ content: z.string(), thinking: z.string().optional() }).optional(),
  logprobs: z.array(z.unknown()).nullish(),
  _debug_info: z.object({ rendered_template: z.string() }).optional(),
  prompt_eval_count: z.number().default(0),
  eval_count: z.number().default(0),
  load_duration: z.number().default(0),
  prompt_eval_duration: z.number().default(0),
  eval_duration: z.number().default(0),
});
type Reply = z.infer<typeof replySchema>;

interface Subject {
  name: string;
  remote: boolean;
  context: number;
  canThink: boolean;
  byLevels: boolean;
  /** How long each question may take. */
  seconds: number;
}

function messagesOf(user: string): { role: string; content: string }[] {
  return [
    { role: 'system', content: SYSTEM },
    { role: 'user', content: user },
  ];
}

function timingsOf(loading: Reply, answer: Reply): ProbeTimings | null {
  if (answer.prompt_eval_count === 0 || answer.eval_count === 0) return null;
  return {
    load_seconds: Math.max(loading.load_duration, answer.load_duration) / 1e9,
    seconds_per_input_token: answer.prompt_eval_duration / 1e9 / answer.prompt_eval_count,
    seconds_per_output_token: answer.eval_duration / 1e9 / answer.eval_count,
  };
}

export async function probeModel(
  api: OllamaApi,
  subject: Subject,
  record: (bytes: number) => (received: number) => void,
): Promise<{ probe: Probe; timings: ProbeTimings | null }> {
  const ask = async (think: boolean, extra: object = {}): Promise<Reply> => {
    const request = {
      model: wireName(subject),
      messages: messagesOf(PROBE_QUESTION),
      format: wireSchema(PROBE_SCHEMA, 'ollama'),
      think: think && (subject.byLevels ? ('low' as const) : true),
      logprobs: true,
      truncate: false,
      shift: false,
      runner: 'llamacpp',
      options: { num_ctx: subject.context, num_predict: think ? THOUGHT_TOKENS : 80, temperature: 0 },
      ...extra,
    };
    const received = record(Buffer.byteLength(JSON.stringify(request)));
    const reply = await api.ask((client) => client.chat({ ...request, stream: false }), subject.seconds);
    received(Buffer.byteLength(JSON.stringify(reply)));
    return replySchema.parse(reply);
  };
  const obeys = (reply: Reply): boolean => obeysSchema(reply.message?.content ?? '');
  const isJson = (reply: Reply): boolean => writesJson(reply.message?.content ?? '');

  const rendered = await ask(false, { _debug_render_only: true });
  // A server that does not know the debug field has simply answered.
  const plain = rendered._debug_info ? await ask(false) : rendered;
  // Some models think whatever they are told, and some apply a schema only when they are allowed to think.
  const mustThink = subject.byLevels || Boolean(plain.message?.thinking?.trim());
  const thought = subject.canThink && (mustThink || !obeys(plain)) ? await ask(true) : null;
  const isStillThinking = Boolean(thought?.message?.thinking) && !thought?.message?.content.trim();
  const think = thought !== null && (mustThink || obeys(thought) || isStillThinking);
  const used = think ? thought : plain;
  const tokenScale = async (): Promise<number> => {
    const estimated = estimateTokens(SYSTEM);
    if (plain.prompt_eval_count <= estimated + estimateTokens(PROBE_QUESTION) + TEMPLATE_TOKENS) return 1;
    // The difference between two lengths leaves out a long template's own tokens.
    const longer = await ask(false, { messages: messagesOf(`${SYSTEM} ${PROBE_QUESTION}`) });
    return Math.min(4, Math.max(1, (longer.prompt_eval_count - plain.prompt_eval_count) / estimated));
  };
  const probe = {
    keeps_system: rendered._debug_info?.rendered_template.includes(MARKER) ?? null,
    obeys_schema: obeys(used) || isStillThinking,
    can_answer: obeys(used) || isJson(used) || isStillThinking || !used.message?.content.trim(),
    think,
    asking: {
      ...(subject.byLevels && { by_levels: true as const }),
      ...(think && !mustThink && isJson(plain) && { answers_unthinking: true as const }),
      ...(!used.logprobs?.length && { no_probabilities: true as const }),
    },
    token_scale: await tokenScale(),
  };
  return { probe, timings: timingsOf(rendered, plain) };
}
