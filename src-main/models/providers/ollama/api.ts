// What the main process asks an Ollama server about its models. No case text passes through here.
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, messageOf } from '@shared/errors';
import type { InstalledModel } from '@shared/model';
import { Ollama } from 'ollama/browser';
import { z } from 'zod';
import { errorCode } from '../../../system/files';
import { guardedFetch } from '../guarded-fetch';
import { isAtLeast } from '@shared/model-advice';

/** The first version that honours `:local`, and so can be kept from forwarding a call. */
const OLDEST_VERSION = '0.18.0';
const ANSWER_SECONDS = 30;
const UNLOAD_SECONDS = 120;

const tagSchema = z.object({
  name: z.string(),
  digest: z.string().nullish(),
  size: z.number().nullish(),
  remote_host: z.string().nullish(),
  details: z.object({ format: z.string().nullish(), parameter_size: z.string().nullish() }).nullish(),
});
const tagsSchema = z.object({ models: z.array(tagSchema).nullish() });

const showSchema = z.object({
  capabilities: z.array(z.string()).nullish(),
  details: z.object({ format: z.string().nullish(), family: z.string().nullish() }).nullish(),
  model_info: z.record(z.string(), z.unknown()).nullish(),
});
export type ModelDetails = z.infer<typeof showSchema>;

export function isCloudName(name: string): boolean {
  return /:([^:]*-)?cloud$/i.test(name);
}

/** With `:local`, the server answers 404 rather than forward the call, whatever the name has come to mean. */
export function wireName({ name, remote }: { name: string; remote: boolean }): string {
  return remote ? name : `${name}:local`;
}

function billionsOf(size: string | null | undefined): number | null {
  const [, figure, unit = ''] = /^([\d.]+)([KMBT])$/.exec(size ?? '') ?? [];
  return figure ? Number(figure) * 1000 ** ('KMBT'.indexOf(unit) - 2) : null;
}

export class OllamaApi {
  readonly address: string;
  readonly #signal: AbortSignal;

  constructor(address: string, signal: AbortSignal) {
    this.address = address;
    this.#signal = signal;
  }

  /** Makes requests through the client library, and says plainly when the server is not there. */
  async ask<T>(
    request: (client: Ollama, fetcher: typeof fetch) => Promise<T>,
    seconds: number | null = ANSWER_SECONDS,
  ): Promise<T> {
    const limit = seconds === null ? [] : [AbortSignal.timeout(seconds * 1000)];
    const fetcher = guardedFetch(this.address, AbortSignal.any([this.#signal, ...limit]));
    try {
      return await request(new Ollama({ host: this.address, fetch: fetcher }), fetcher);
    } catch (error) {
      this.#signal.throwIfAborted();
      if (error instanceof Refusal) throw error;
      const silent = error instanceof TypeError || errorCode(error) === 'ECONNRESET' || limit[0]?.aborted;
      const reason = silent
        ? 'could not be reached. Check the host, and that it is running'
        : `answered: ${messageOf(error)}`;
      throw new Error(`Ollama at ${this.address} ${reason}.`, { cause: error });
    }
  }

  async version(): Promise<string> {
    const { version } = z.object({ version: z.string() }).parse(await this.ask((client) => client.version()));
    if (!isAtLeast(version, OLDEST_VERSION)) {
      throw new Refusal(
        `Ollama ${version} could cut or forward a prompt without saying so. Update it to ${OLDEST_VERSION} or later.`,
      );
    }
    return version;
  }

  /** Null when the server does not say. */
  async cloudDisabled(): Promise<boolean | null> {
    const status = await this.ask(async (_client, fetcher) =>
      (await fetcher(`${this.address}/api/status`)).json(),
    ).catch(() => null);
    return z.object({ cloud: z.object({ disabled: z.boolean() }) }).safeParse(status).data?.cloud.disabled ?? null;
  }

  async models(): Promise<InstalledModel[]> {
    const { models } = tagsSchema.parse(await this.ask((client) => client.list()));
    return (models ?? []).map((tag) => ({
      name: tag.name,
      digest: tag.digest ?? null,
      bytes: tag.size ?? null,
      billions: billionsOf(tag.details?.parameter_size),
      remote: Boolean(tag.remote_host) || isCloudName(tag.name),
    }));
  }

  async details(name: string): Promise<ModelDetails> {
    return showSchema.parse(await this.ask((client) => client.show({ model: name })));
  }

  /**
   * Returns once the runners, and so their caches, are gone. Asking alone is not enough: Ollama unloads later.
   * With no name it unloads every model, since two names can share one runner.
   */
  async unload(name: string | null): Promise<void> {
    await this.ask(async (client) => {
      const loaded = async (): Promise<string[]> =>
        (tagsSchema.parse(await client.ps()).models ?? [])
          .map((tag) => tag.name)
          .filter((each) => name === null || each === name);
      for (const model of name === null ? await loaded() : [name]) {
        await client.chat({ model: wireName({ name: model, remote: false }), messages: [], keep_alive: 0 });
      }
      while ((await loaded()).length > 0) await sleep(10);
    }, UNLOAD_SECONDS);
  }
}
