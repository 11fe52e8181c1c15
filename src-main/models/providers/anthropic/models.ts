import { Refusal } from '@shared/errors';
import type { Model } from '@shared/model';
import { z } from 'zod';
import type { ModelAccess } from '../../access';
import { recordCall } from '../../../store/ledger';
import type { Access, Destination, Lookup } from '../provider';

export const ANTHROPIC_ADDRESS = 'https://api.anthropic.com';
/** More would suit few budgets. The user can ask for it. */
const DEFAULT_CONTEXT = 64_000;
/** Anthropic's tokenizer is not public, and counting would upload the prompt. */
const TOKEN_SCALE = 1.3;

const listingSchema = z.object({
  id: z.string(),
  max_input_tokens: z.number().nullish(),
  capabilities: z.object({ structured_outputs: z.object({ supported: z.boolean() }).nullish() }).nullish(),
});

export interface AnthropicModel {
  name: string;
  context: number | null;
  structured: boolean | null;
}

export function requireKey(app: ModelAccess): string {
  const key = app.secrets.key('anthropic');
  if (!key) throw new Refusal('There is no Anthropic key. Set ANTHROPIC_API_KEY, or add the key in Settings.');
  return key;
}

export function anthropicDestination(host: string | null): Destination {
  return { name: host ? `Anthropic at ${host}` : 'Anthropic', remote: true };
}

/** Sends the key, and nothing about any case. */
export async function anthropicModels({ app, job: { signal }, host }: Access): Promise<AnthropicModel[]> {
  const key = requireKey(app);
  const { anthropicClient } = await import('./client');
  const client = anthropicClient(
    host ?? ANTHROPIC_ADDRESS,
    key,
    AbortSignal.any([signal, AbortSignal.timeout(30_000)]),
  );
  const destination = anthropicDestination(host).name;
  const received = recordCall(app.db, { destination, remote: true, runId: null, purpose: 'List of models', bytes: 0 });
  const { data } = await client.models.list({ limit: 1000 });
  received(Buffer.byteLength(JSON.stringify(data)));
  return z
    .array(listingSchema)
    .parse(data)
    .map(({ id, max_input_tokens, capabilities }) => ({
      name: id,
      context: max_input_tokens ?? null,
      structured: capabilities?.structured_outputs?.supported ?? null,
    }));
}

export async function resolveAnthropic(lookup: Lookup, name: string): Promise<Model> {
  lookup.assertAllowed(anthropicDestination(lookup.host));
  requireKey(lookup.app);
  // The list only refines the limits. If it cannot be had, the first call will say why.
  const listing = (await anthropicModels(lookup).catch(() => [])).find((model) => model.name === name);
  if (listing?.structured === false)
    throw new Refusal(`${name} does not support structured output. Choose a newer model.`);
  return {
    provider: 'anthropic',
    name,
    digest: null,
    billions: null,
    context: Math.min(lookup.context ?? DEFAULT_CONTEXT, listing?.context ?? Infinity),
    remote: true,
    think: false,
    token_scale: TOKEN_SCALE,
    warnings: [],
  };
}
