import { Refusal } from '@shared/errors';
import type { Hosts } from '@shared/model';
import { z } from 'zod';
import type { App } from '../app';
import { recordCall } from '../store/ledger';
import { addressOf, destinationInWords } from './destination';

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

export function requireKey(app: App): string {
  const key = app.secrets.key();
  if (!key) throw new Refusal('There is no Anthropic key. Set ANTHROPIC_API_KEY, or add the key in Settings.');
  return key;
}

/** Sends the key, and nothing about any case. */
export async function anthropicModels(app: App, hosts: Hosts, signal: AbortSignal): Promise<AnthropicModel[]> {
  const key = requireKey(app);
  const { anthropicClient } = await import('./anthropic-client');
  const client = anthropicClient(
    await addressOf(app, 'anthropic', hosts),
    key,
    AbortSignal.any([signal, AbortSignal.timeout(30_000)]),
  );
  const destination = destinationInWords({ provider: 'anthropic', remote: true }, hosts);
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
