// The only messages between the main process and an agent's.
import { askingSchema, providerSchema, usageSchema } from '@shared/model';
import { oddsSchema } from '@shared/run/odds';
import { z } from 'zod';
import type { Token } from './odds';

const chatRequestSchema = z.object({
  provider: providerSchema,
  address: z.string(),
  key: z.string().nullable(),
  model: z.string(),
  system: z.string(),
  user: z.string(),
  schema: z.record(z.string(), z.unknown()),
  context: z.int(),
  replyTokens: z.int(),
  temperature: z.number(),
  seed: z.int(),
  /** How long it may think, besides `replyTokens`. With 0 it is asked not to. */
  thoughtTokens: z.int(),
  asking: askingSchema,
  /** Under shared isolation, the length of the start of `system` that may be cached. Null under strict. */
  sharedPrefix: z.int().nullable(),
  /** A turn may use its own cache and no other. Its id is random. */
  turn: z.object({ id: z.string(), isFirst: z.boolean(), goesOn: z.boolean() }),
  /** The answers open to the reply's last field, when their probabilities are wanted. */
  choices: z.array(z.string()).nullable(),
});
export type ChatRequest = z.infer<typeof chatRequestSchema>;

/** A turn's calls may overlap, so each has a number, which its reports repeat. */
export const numberedRequestSchema = z.object({ call: z.int(), request: chatRequestSchema });

const problemSchema = z.object({
  /**
   * invalid: ask again. too_long: ask again with fewer passages. too_complex: ask about fewer dimensions. dropped: the connection or the server failed; ask
   * again shortly. busy: wait as told. fatal: asking again cannot help.
   */
  kind: z.enum(['invalid', 'too_long', 'too_complex', 'dropped', 'busy', 'fatal']),
  cause: z.string(),
  waitSeconds: z.number().optional(),
});
export type Problem = z.infer<typeof problemSchema>;

const chatResultSchema = z.object({
  text: z.string(),
  usage: usageSchema.nullable(),
  problem: problemSchema.nullable(),
  odds: oddsSchema.optional(),
  /** What the call showed of a team's server. */
  learnt: z.object({ thinks: z.boolean(), refusesSwitch: z.boolean() }).optional(),
});
export type ChatResult = z.infer<typeof chatResultSchema>;
export type ChatEnding = Omit<ChatResult, 'text'>;

const agentMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sent') }),
  z.object({ type: z.literal('writing'), characters: z.int() }),
  z.object({ type: z.literal('result'), result: chatResultSchema }),
]);
export type AgentMessage = z.infer<typeof agentMessageSchema>;

export const numberedMessageSchema = z.object({ call: z.int(), message: agentMessageSchema });

/** Makes the call, handing each piece of the reply to `onText`, which throws to stop a runaway. */
export type Chat = (request: ChatRequest, onText: (piece: string, tokens?: Token[]) => void) => Promise<ChatEnding>;
