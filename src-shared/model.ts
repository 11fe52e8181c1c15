import { z } from 'zod';

/** Each has a folder of this name under `providers`. */
export const providerSchema = z.enum(['ollama', 'anthropic', 'openai']);
export type Provider = z.infer<typeof providerSchema>;
export const DEFAULT_PROVIDER: Provider = 'ollama';

/** How an agent scores: by its pathways, with a model reading in small steps, or in one free reply. */
export const methodSchema = z.enum(['steps', 'one-reply']);
export type Method = z.infer<typeof methodSchema>;
export const DEFAULT_METHOD: Method = 'steps';

/** A reader takes one question on one passage, or many of each in one request. */
export const readingStyleSchema = z.enum(['single', 'batched']);

/** What the window needs to know about a provider. */
export interface ProviderFacts {
  label: string;
  /** The environment variable that may hold its key. Null when it takes none. */
  key_variable: string | null;
  /** Listing its models may leave the laptop, so it waits for a click. */
  lists_on_request: boolean;
}

/** How a team's server keeps one agent from another's cache: it skips it, keeps one for each, or does not say. */
const cacheControlSchema = z.enum(['bypassed', 'salted', 'unknown']);
export type CacheControl = z.infer<typeof cacheControlSchema>;

export const modelChoiceSchema = z.object({ provider: providerSchema, name: z.string().trim().min(1) });
export type ModelChoice = z.infer<typeof modelChoiceSchema>;

/** What its probe found about how it must be asked. */
export const askingSchema = z
  .object({
    /** Its server refuses the switch for thinking. */
    refuses_switch: z.literal(true),
    /** It thinks by levels, and ignores a plain yes or no. */
    by_levels: z.literal(true),
    /** It obeys a schema only when it thinks, but gives a closed answer without either. */
    answers_unthinking: z.literal(true),
    no_probabilities: z.literal(true),
    /** It is a decision model, which answers closed questions and writes nothing. */
    decides: z.literal(true),
  })
  .partial();

/** A model as it was found and probed when a run began. */
export const modelSchema = modelChoiceSchema.extend({
  digest: z.string().nullable(),
  /** Billions of parameters, where the provider says. */
  billions: z.number().nullable(),
  /** The context that calls ask for, in tokens. */
  context: z.int().positive(),
  remote: z.boolean(),
  /** It thinks, for a bounded time, before it answers. */
  think: z.boolean(),
  asking: askingSchema.optional(),
  /** Its tokens for each one that we estimate. */
  token_scale: z.number().positive(),
  warnings: z.array(z.string()),
  cache_control: cacheControlSchema.optional(),
  /** For pathways: how it is asked, and how far its readings are trusted. */
  reader: z
    .object({ style: readingStyleSchema, reliability: z.number().min(0.5).max(0.95), measured: z.boolean() })
    .optional(),
});
export type Model = z.infer<typeof modelSchema>;

export function modelName(model: Pick<Model, 'name'> | null): string {
  return model?.name ?? 'no model';
}

/** The same for two names of one set of weights. */
export function modelKey(model: Pick<Model, 'provider' | 'digest' | 'name'> | null): string {
  return model ? `${model.provider}/${model.digest ?? model.name}` : '';
}

export interface InstalledModel {
  name: string;
  digest: string | null;
  bytes: number | null;
  billions: number | null;
  remote: boolean;
}

/** Null is the provider's default. The planner may have a server of its own. Hosts stay on this machine, outside run records. */
export const hostsSchema = z.partialRecord(z.enum([...providerSchema.options, 'planner']), z.string().nullable());
export type Hosts = z.infer<typeof hostsSchema>;

export const usageSchema = z.object({
  input_tokens: z.number(),
  output_tokens: z.number(),
  /** The server's own timings. */
  load_seconds: z.number().nullable(),
  prompt_seconds: z.number().nullable(),
  reply_seconds: z.number().nullable(),
});
export type Usage = z.infer<typeof usageSchema>;

export const isolationSchema = z.enum(['strict', 'shared']);
export type Isolation = z.infer<typeof isolationSchema>;

export const CHAT_TEMPLATE_NAMES = ['chatml', 'chatml-thinking', 'llama3', 'gemma', 'phi3', 'granite'] as const;
export const QUANTIZATIONS = ['q8_0', 'q4_K_M', 'q4_K_S'] as const;
