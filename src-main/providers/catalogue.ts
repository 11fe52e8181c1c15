// Turns the name of a model into the facts that a run freezes.
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import type { Hosts, InstalledModel, Model, ModelChoice } from '@shared/model';
import type { App, Job } from '../app';
import { rememberProbeSpeed } from '../runs/speed';
import { recordCall } from '../store/ledger';
import { readModelFact, writeModelFact } from '../store/model-facts';
import { anthropicModels, requireKey } from './anthropic-models';
import { type Consent, assertAllowed, destinationInWords, ollamaApi, remoteDestination } from './destination';
import { type ModelDetails, type OllamaApi, isCloudName } from './ollama-api';
import { type Probe, probeModel, probeSchema } from './probe';

/** More would suit few laptops' memory, or few budgets. The user can ask for it. */
const DEFAULT_CONTEXT = { ollama: 16_384, anthropic: 64_000 };
/** Anthropic's tokenizer is not public, and counting would upload the prompt. */
const ANTHROPIC_TOKEN_SCALE = 1.3;
/** However short a run's deadline, a model needs time to load. */
const LEAST_PROBE_SECONDS = 15;

export interface Lookup {
  app: App;
  job: Job;
  hosts: Hosts;
  consent: Consent;
  context: number | null;
  deadlineSeconds: number;
}

type Access = Omit<Lookup, 'context' | 'deadlineSeconds'>;

async function findInstalled(api: OllamaApi, name: string): Promise<InstalledModel> {
  const models = await api.models();
  const found = models.find((model) =>
    [name.toLowerCase(), `${name.toLowerCase()}:latest`].includes(model.name.toLowerCase()),
  );
  if (found) return found;
  if (isCloudName(name)) return { name, digest: null, bytes: null, billions: null, remote: true };
  const others =
    models.length > 0 ? `Installed: ${listed(models.map((model) => model.name))}.` : 'No model is installed.';
  throw new Refusal(
    `Ollama has no model "${name}". ${others} Get one with "dissensus models pull" or "dissensus models add".`,
  );
}

/** Finds an Ollama model, asking for consent before any byte goes to a remote host or about a cloud name. */
async function vetted({ app, job, hosts, consent }: Access, name: string): Promise<[OllamaApi, InstalledModel]> {
  assertAllowed(app.db, consent, remoteDestination({ provider: 'ollama', remote: isCloudName(name) }, hosts));
  const api = await ollamaApi(app, hosts, job.signal);
  await api.version();
  const installed = await findInstalled(api, name);
  assertAllowed(app.db, consent, remoteDestination({ provider: 'ollama', ...installed }, hosts));
  if (installed.remote && hosts.ollama === null) {
    throw new Refusal(
      `${name} runs in Ollama’s cloud, which the app’s own server never uses. Name a server of yours with --host.`,
    );
  }
  return [api, installed];
}

function trainedContext({ model_info }: ModelDetails): number {
  const length = model_info?.[`${String(model_info['general.architecture'])}.context_length`];
  return typeof length === 'number' ? length : Infinity;
}

async function probeOnce(
  { app, job, hosts }: Lookup,
  api: OllamaApi,
  model: InstalledModel & { context: number; canThink: boolean; seconds: number },
): Promise<Probe> {
  const key = `probe/${await api.version()}/${model.name}/${model.digest}`;
  const earlier = readModelFact(app.db, key, probeSchema);
  if (earlier) return earlier;
  job.progress(`Checking ${model.name}, once`, null);
  const called = { provider: 'ollama' as const, ...model };
  const line = {
    destination: destinationInWords(called, hosts),
    remote: remoteDestination(called, hosts) !== null,
    runId: null,
    purpose: 'Model check',
  };
  const { probe, timings } = await probeModel(api, model, (bytes) => recordCall(app.db, { ...line, bytes }));
  writeModelFact(app.db, key, probe);
  if (timings) rememberProbeSpeed(app.db, called, hosts, timings);
  return probe;
}

async function resolveOllama(lookup: Lookup, choice: ModelChoice): Promise<Model> {
  const [api, installed] = await vetted(lookup, choice.name);
  const { name, digest, billions, remote } = installed;
  const details = await api.details(name);
  const format = details.details?.format;
  if (!remote && format && format !== 'gguf') {
    throw new Refusal(
      `${name} is a ${format} model, for which Ollama ignores schemas and cuts prompts silently. Use a GGUF build.`,
    );
  }
  if (details.capabilities?.includes('embedding'))
    throw new Refusal(`${name} makes embeddings and cannot chat. Choose an instruct model.`);

  const context = Math.min(lookup.context ?? DEFAULT_CONTEXT.ollama, trainedContext(details));
  const probe = await probeOnce(lookup, api, {
    ...installed,
    context,
    canThink: details.capabilities?.includes('thinking') ?? false,
    seconds: Math.max(LEAST_PROBE_SECONDS, lookup.deadlineSeconds),
  }).catch(() => {
    // A busy or silent server does not stop the run, whose calls wait or fail with their own causes.
    lookup.job.signal.throwIfAborted();
    return null;
  });
  if (probe?.keeps_system === false) {
    throw new Refusal(
      `${name} has a chat template that drops the system text, so agents would get neither case nor framework. Add it again with --template.`,
    );
  }
  const warnings = [
    ...(probe?.obeys_schema !== false
      ? []
      : [`${name} ignored the reply schema when checked, so more of its replies may fail.`]),
    ...(probe?.keeps_system ? [] : [`The server could not show whether ${name} keeps the system text.`]),
  ];
  return {
    provider: 'ollama',
    name,
    digest,
    billions,
    context,
    remote,
    think: probe?.think ?? false,
    token_scale: probe?.token_scale ?? 1,
    warnings,
  };
}

async function resolveAnthropic({ app, job, hosts, consent, context }: Lookup, choice: ModelChoice): Promise<Model> {
  assertAllowed(app.db, consent, remoteDestination({ ...choice, remote: true }, hosts));
  requireKey(app);
  // The list only refines the limits. If it cannot be had, the first call will say why.
  const listing = (await anthropicModels(app, hosts, job.signal).catch(() => [])).find(
    (model) => model.name === choice.name,
  );
  if (listing?.structured === false)
    throw new Refusal(`${choice.name} does not support structured output. Choose a newer model.`);
  return {
    ...choice,
    digest: null,
    billions: null,
    context: Math.min(context ?? DEFAULT_CONTEXT.anthropic, listing?.context ?? Infinity),
    remote: true,
    think: false,
    token_scale: ANTHROPIC_TOKEN_SCALE,
    warnings: [],
  };
}

export function resolveModel(lookup: Lookup, choice: ModelChoice): Promise<Model> {
  return choice.provider === 'ollama' ? resolveOllama(lookup, choice) : resolveAnthropic(lookup, choice);
}

/** Before a stored run goes on: its model must still be allowed, still be there, and still be the same. */
export async function assertModelUnchanged(lookup: Access, model: Model): Promise<void> {
  assertAllowed(lookup.app.db, lookup.consent, remoteDestination(model, lookup.hosts));
  if (model.provider === 'anthropic') return void requireKey(lookup.app);
  const [, installed] = await vetted(lookup, model.name);
  if (installed.digest !== model.digest) {
    throw new Refusal(
      `${model.name} has changed since this run began, and one run cannot mix two versions. Start a new run.`,
    );
  }
}
