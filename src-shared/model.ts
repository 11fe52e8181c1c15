import { z } from 'zod';

export const providerSchema = z.enum(['ollama', 'anthropic']);
export type Provider = z.infer<typeof providerSchema>;

export const modelChoiceSchema = z.object({ provider: providerSchema, name: z.string().trim().min(1) });
export type ModelChoice = z.infer<typeof modelChoiceSchema>;

/** A model as it was found and probed when a run began. */
export const modelSchema = modelChoiceSchema.extend({
  digest: z.string().nullable(),
  /** Billions of parameters, where the provider says. */
  billions: z.number().nullable(),
  /** The context that calls ask for, in tokens. */
  context: z.int().positive(),
  remote: z.boolean(),
  think: z.boolean(),
  /** Its tokens for each one that we estimate. */
  token_scale: z.number().positive(),
  warnings: z.array(z.string()),
});
export type Model = z.infer<typeof modelSchema>;

/** The same for two names of one set of weights. */
export function modelKey({ provider, digest, name }: Pick<Model, 'provider' | 'digest' | 'name'>): string {
  return `${provider}/${digest ?? name}`;
}

export interface InstalledModel {
  name: string;
  digest: string | null;
  bytes: number | null;
  billions: number | null;
  remote: boolean;
}

/** Null is the app's private Ollama, or Anthropic's own address. Hosts stay on this machine, outside run records. */
export const hostsSchema = z.object({ ollama: z.string().nullable(), anthropic: z.string().nullable() });
export type Hosts = z.infer<typeof hostsSchema>;

export const usageSchema = z.object({
  input_tokens: z.number(),
  output_tokens: z.number(),
  /** Ollama's own timings. */
  load_seconds: z.number().nullable(),
  prompt_seconds: z.number().nullable(),
  reply_seconds: z.number().nullable(),
});
export type Usage = z.infer<typeof usageSchema>;

export const isolationSchema = z.enum(['strict', 'shared']);
export type Isolation = z.infer<typeof isolationSchema>;

export const CHAT_TEMPLATE_NAMES = ['chatml', 'llama3', 'gemma', 'phi3', 'granite'] as const;
export const QUANTIZATIONS = ['q8_0', 'q4_K_M', 'q4_K_S'] as const;
