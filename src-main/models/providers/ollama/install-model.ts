import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile, readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import type { CreateRequest } from 'ollama/browser';
import { z } from 'zod';
import type { Job } from '../../../system/job';
import { CHAT_TEMPLATES, type ChatTemplateName, familyOfTemplate } from './chat-templates';
import { type OllamaApi, isCloudName } from './api';

const REQUIRED_FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];
const MODEL_FILE =
  /^(model.*\.safetensors|(config|generation_config|tokenizer|tokenizer_config|special_tokens_map|added_tokens)\.json|tokenizer\.model)$/;

const STOPPED_CONVERTING = '0.34';

const templateSchema = z.object({ 'tokenizer.chat_template': z.string().default('') });
const stepSchema = z.object({
  status: z.string().default(''),
  total: z.number().optional(),
  completed: z.number().optional(),
});

async function follow(steps: AsyncIterable<unknown>, name: string, job: Job): Promise<void> {
  for await (const raw of steps) {
    const { status, total, completed = 0 } = stepSchema.parse(raw);
    job.progress(`${name}: ${status.replace(/ (sha256:)?[0-9a-f]{12,}$/, '')}`, total ? completed / total : null);
  }
}

export async function pullModel(api: OllamaApi, name: string, job: Job): Promise<void> {
  if (isCloudName(name)) throw new Refusal(`${name} runs in Ollama’s cloud; there is nothing to download.`);
  await api.ask(async (client) => follow(await client.pull({ model: name, stream: true }), name, job), null);
}

interface Source {
  files: string[];
  family: ChatTemplateName | undefined;
}

async function folderSource(folder: string): Promise<Source> {
  const names = await readdir(folder);
  const missing = REQUIRED_FILES.filter((name) => !names.includes(name));
  if (!names.some((name) => /^model.*\.safetensors$/.test(name))) missing.push('model.safetensors');
  if (missing.length > 0)
    throw new Refusal(`This is not a whole Hugging Face model folder: it lacks ${listed(missing)}.`);
  const config: unknown = JSON.parse(await readFile(path.join(folder, 'tokenizer_config.json'), 'utf8'));
  const jinja = names.includes('chat_template.jinja')
    ? await readFile(path.join(folder, 'chat_template.jinja'), 'utf8')
    : JSON.stringify(z.object({ chat_template: z.unknown().optional() }).parse(config).chat_template ?? '');
  return {
    files: names.filter((name) => MODEL_FILE.test(name)).map((name) => path.join(folder, name)),
    family: familyOfTemplate(jinja),
  };
}

async function ggufSource(file: string): Promise<Source> {
  const { gguf } = await import('@huggingface/gguf');
  const { metadata } = await gguf(file, { allowLocalFile: true }).catch(() => {
    throw new Refusal('This is not a GGUF file. Choose a .gguf file or a Hugging Face model folder.');
  });
  return { files: [file], family: familyOfTemplate(templateSchema.parse(metadata)['tokenizer.chat_template']) };
}

/** Later versions neither convert safetensors nor quantise. */
async function assertConverts(api: OllamaApi): Promise<void> {
  const version = await api.version();
  if (version.localeCompare(STOPPED_CONVERTING, 'en', { numeric: true }) < 0) return;
  throw new Refusal(
    `Ollama ${version} can neither convert a Hugging Face folder nor quantise. Make a GGUF file with llama.cpp, and add that without quantising it.`,
  );
}

async function upload(api: OllamaApi, file: string, job: Job): Promise<string> {
  const { size } = await stat(file);
  const reading = async function* (step: string): AsyncGenerator<Buffer> {
    let done = 0;
    for await (const chunk of createReadStream(file, {
      highWaterMark: 4 * 1024 ** 2,
      signal: job.signal,
    }) as AsyncIterable<Buffer>) {
      job.progress(`${step} ${path.basename(file)}`, (done += chunk.length) / size);
      yield chunk;
    }
  };
  const hash = createHash('sha256');
  await pipeline(reading('Checking'), hash);
  const digest = `sha256:${hash.digest('hex')}`;
  await api.ask(async (_client, fetcher) => {
    const blob = `${api.address}/api/blobs/${digest}`;
    if ((await fetcher(blob, { method: 'HEAD' })).ok) return;
    const response = await fetcher(blob, { method: 'POST', body: reading('Copying'), duplex: 'half' });
    if (!response.ok) throw new Error(await response.text());
  }, null);
  return digest;
}

export interface ModelSource {
  source: string;
  name?: string;
  template?: ChatTemplateName;
  quantize?: string;
}

/** Adds a GGUF file or a Hugging Face folder, with no download. Returns the model's name. */
export async function addModel(
  api: OllamaApi,
  { source, template, quantize, ...chosen }: ModelSource,
  job: Job,
): Promise<string> {
  const found = await stat(source).catch(() => null);
  if (!found) throw new Refusal(`There is no file or folder ${source}.`);
  if (found.isDirectory() || quantize) await assertConverts(api);
  const { files, family } = await (found.isDirectory() ? folderSource(source) : ggufSource(source));
  const name =
    chosen.name ??
    path
      .basename(source, '.gguf')
      .toLowerCase()
      .replace(/[^a-z0-9._-]+/g, '-');

  const digests: Record<string, string> = {};
  for (const file of files)
    digests[found.isDirectory() ? path.basename(file) : 'model.gguf'] = await upload(api, file, job);
  const chat = template ?? family;
  const request: CreateRequest & { stream: true; files: Record<string, string> } = {
    model: name,
    files: digests,
    quantize,
    stream: true,
    ...(chat && { template: CHAT_TEMPLATES[chat].template, parameters: { stop: [CHAT_TEMPLATES[chat].stop] } }),
  };
  await api.ask(async (client) => follow(await client.create(request), name, job), null);
  return name;
}
