// A decision model writes nothing. It takes a text and a closed question, and gives each option's probability.
import { z } from 'zod';
import type { Chat, ChatRequest } from '../agent-process/protocol';
import { jsonOf } from './json-line';
import { streamChat } from './streamed-chat';

const MOST_OPTIONS = 26;

const MEANINGS: Record<string, string> = {
  yes: 'The passage says that it is so.',
  no: 'The passage says that it is not so.',
  unknown: 'The passage does not say.',
  none: 'No marked figure answers the question.',
};

const closedSchema = z.object({ properties: z.record(z.string(), z.object({ enum: z.array(z.string()) })) });
const replySchema = z.object({
  answers: z.object({ reading: z.object({ choice: z.string(), probabilities: z.record(z.string(), z.number()) }) }),
  usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }).nullish(),
});
const errorSchema = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]),
});

function bodyOf({ model, system, user }: ChatRequest, options: string[]): object {
  const at = user.lastIndexOf('<question>');
  const [state, question] =
    at < 0 ? [user, ''] : [user.slice(0, at), /<question>(.*)<\/question>/.exec(user.slice(at))?.[1]];
  // The lines that say how to write a reply mean nothing to it.
  const rules = system.split('\n').filter((line) => !/\bReply\b|^Give no explanation/.test(line));
  const criteria = options.map((option) => [
    option,
    MEANINGS[option] ?? `The figure after [${option}], for the latest date.`,
  ]);
  const reading = {
    type: 'choice',
    instructions: [...rules, question].join('\n'),
    criteria: Object.fromEntries(criteria) as object,
  };
  return { model, state: state.trim(), questions: { reading } };
}

/** Hands over the choice as the JSON that a chat model would have written. */
export function decisionChat(service: string, path: string): Chat {
  return async (request, onText) => {
    const [field, surplus] = Object.entries(closedSchema.safeParse(request.schema).data?.properties ?? {});
    if (!field || surplus)
      return { usage: null, problem: { kind: 'fatal', cause: 'A decision model answers only closed questions' } };
    const [key, { enum: all }] = field;
    // The last option is the one that declines.
    const options = [...all.slice(0, -1).slice(0, MOST_OPTIONS - 1), ...all.slice(-1)];
    if (options.length === 1) {
      onText(JSON.stringify({ [key]: options[0] }));
      return { usage: null, problem: null };
    }
    return streamChat(request, {
      service,
      path,
      body: bodyOf(request, options),
      errorIn: (body) => jsonOf(body, errorSchema)?.error,
      read: async (lines) => {
        const reply = jsonOf((await Array.fromAsync(lines)).join('\n'), replySchema);
        if (!reply) return { usage: null, problem: { kind: 'invalid', cause: 'The reply held no decision' } };
        const { choice, probabilities } = reply.answers.reading;
        onText(JSON.stringify({ [key]: choice }));
        const timings = { load_seconds: null, prompt_seconds: null, reply_seconds: null };
        const odds = request.choices?.map((each) => [each, Number((probabilities[each] ?? 0).toFixed(4))] as const);
        return {
          usage: reply.usage ? { ...reply.usage, ...timings } : null,
          problem: null,
          odds: odds && Object.fromEntries(odds),
        };
      },
    });
  };
}
