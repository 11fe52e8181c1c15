import { Refusal, messageOf } from '@shared/errors';
import { listed, thousands } from '@shared/format';
import type { CacheControl, InstalledModel, Model } from '@shared/model';
import { z } from 'zod';
import { recordCall } from '../../../store/ledger';
import { isLoopback } from '../address';
import { guardedFetch } from '../guarded-fetch';
import type { Access, Destination, Lookup } from '../provider';

const ANSWER_MS = 30_000;
const DEFAULT_CONTEXT = 16_384;

const listingSchema = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      owned_by: z.string().nullish(),
      /** vLLM's context. */
      max_model_len: z.int().positive().nullish(),
      /** llama-server's facts about the weights. */
      meta: z.object({ n_params: z.number().nullish(), size: z.number().nullish() }).nullish(),
    }),
  ),
});
const propertiesSchema = z.object({ default_generation_settings: z.object({ n_ctx: z.int().positive() }) });

const CACHE_CONTROL = new Map<string | null | undefined, CacheControl>([
  ['llamacpp', 'bypassed'],
  ['vllm', 'salted'],
]);

interface Served {
  installed: InstalledModel;
  context: number | null;
  cache: CacheControl;
}

export function requireHost(host: string | null): string {
  if (host) return host;
  throw new Refusal('No server is named. Give its address, such as http://127.0.0.1:8000/v1, in Settings.', {
    inTerminal: 'Or give it with --host.',
  });
}

export function serverDestination(host: string | null): Destination {
  const address = requireHost(host);
  return { name: `The server at ${address}`, remote: !isLoopback(address) };
}

/** Sends the key, and nothing about any case. */
async function get({ app, job, host }: Access, path: string): Promise<unknown> {
  const address = requireHost(host);
  const { name, remote } = serverDestination(host);
  const key = app.secrets.key('openai');
  const received = recordCall(app.db, { destination: name, remote, runId: null, purpose: 'List of models', bytes: 0 });
  const ask = guardedFetch(address, AbortSignal.any([job.signal, AbortSignal.timeout(ANSWER_MS)]));
  const response = await ask(new URL(path, `${address}/`), {
    headers: key ? { authorization: `Bearer ${key}` } : {},
  }).catch((cause: unknown) => {
    job.signal.throwIfAborted();
    throw new Error(`${name} could not be reached (${messageOf(cause)}). Check the host, and that it is running.`, {
      cause,
    });
  });
  const text = await response.text();
  received(Buffer.byteLength(text));
  if (response.status === 401 || response.status === 403)
    throw new Refusal(
      `${name} ${key ? 'rejected the key' : 'needs a key'}. Set OPENAI_API_KEY, or add the key in Settings.`,
    );
  if (!response.ok) throw new Error(`${name} answered ${response.status} when asked for its models.`);
  return response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : null;
}

export async function servedModels(access: Access): Promise<Served[]> {
  const { name, remote } = serverDestination(access.host);
  const listing = listingSchema.safeParse(await get(access, 'models')).data;
  if (!listing) throw new Error(`${name} does not list its models as OpenAI’s API does. Check the host.`);
  return listing.data.map(({ id, owned_by, max_model_len, meta }) => ({
    installed: {
      name: id,
      digest: null,
      bytes: meta?.size ?? null,
      billions: meta?.n_params ? meta.n_params / 1e9 : null,
      remote,
    },
    context: max_model_len ?? null,
    cache: CACHE_CONTROL.get(owned_by) ?? 'unknown',
  }));
}

/** llama-server answers to any name, so a name that it does not list would be recorded falsely. */
async function findServed(access: Access, name: string): Promise<Served> {
  access.assertAllowed(serverDestination(access.host));
  const served = await servedModels(access);
  const found = served.find(({ installed }) => installed.name === name);
  if (found) return found;
  const names = listed(served.map(({ installed }) => installed.name)) || 'none';
  throw new Refusal(`The server has no model "${name}". It serves ${names}.`);
}

async function slotContext(access: Access): Promise<number | null> {
  const properties = await get(access, '../props').catch(() => null);
  return propertiesSchema.safeParse(properties).data?.default_generation_settings.n_ctx ?? null;
}

export async function resolveServed(lookup: Lookup, name: string): Promise<Model> {
  const { installed, context: listedContext, cache } = await findServed(lookup, name);
  const stated = listedContext ?? (await slotContext(lookup));
  const context = Math.min(lookup.context ?? DEFAULT_CONTEXT, stated ?? Infinity);
  return {
    provider: 'openai',
    name,
    digest: null,
    billions: installed.billions,
    context,
    remote: installed.remote,
    think: false,
    token_scale: 1,
    warnings: stated
      ? []
      : [`The server does not state the context of ${name}, so ${thousands(context)} tokens were assumed.`],
    cache_control: cache,
  };
}

export async function assertStillServed(access: Access, model: Model): Promise<void> {
  const { installed } = await findServed(access, model.name);
  if (installed.billions !== model.billions)
    throw new Refusal(
      `${model.name} has changed since this run began, and one run cannot mix two versions. Start a new run.`,
    );
}
