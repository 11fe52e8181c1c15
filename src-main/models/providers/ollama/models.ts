// Turns the name of a model into the facts that a run freezes.
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import type { InstalledModel, Model } from '@shared/model';
import { rememberProbeSpeed } from '../../speed-store';
import { recordCall } from '../../../store/ledger';
import { readModelFact, writeModelFact } from '../../../store/model-facts';
import type { Access, Lookup } from '../provider';
import { type ModelDetails, type OllamaApi, isCloudName } from './api';
import { ollamaApi, ollamaDestination } from './connection';
import { type Probe, probeModel, probeSchema } from './probe';
import { ignoresSchemaInWords, unfitReader } from '../probe-question';

/** More would suit few laptops' memory. The user can ask for it. */
const DEFAULT_CONTEXT = 16_384;
/** However short a run's deadline, a model needs time to load. */
const LEAST_PROBE_SECONDS = 15;

async function findInstalled(api: OllamaApi, name: string): Promise<InstalledModel> {
  const models = await api.models();
  const found = models.find((model) =>
    [name.toLowerCase(), `${name.toLowerCase()}:latest`].includes(model.name.toLowerCase()),
  );
  if (found) return found;
  if (isCloudName(name)) return { name, digest: null, bytes: null, billions: null, remote: true };
  const others =
    models.length > 0 ? `Installed: ${listed(models.map((model) => model.name))}.` : 'No model is installed.';
  throw new Refusal(`Ollama has no model "${name}". ${others} Get one in Settings.`, {
    inTerminal: 'Or use "dissensus models pull" or "dissensus models add".',
  });
}

/** Finds an Ollama model, asking for consent before any byte goes to a remote host or about a cloud name. */
async function vetted({ app, job, host, assertAllowed }: Access, name: string): Promise<[OllamaApi, InstalledModel]> {
  assertAllowed(ollamaDestination(host, { remote: isCloudName(name) }));
  const api = await ollamaApi(app, host, job.signal);
  await api.version();
  const installed = await findInstalled(api, name);
  assertAllowed(ollamaDestination(host, installed));
  if (installed.remote && host === null) {
    throw new Refusal(
      `${name} runs in Ollama’s cloud, which the app’s own server never uses. Name a server of yours in Settings.`,
      { inTerminal: 'Or give it with --host.' },
    );
  }
  return [api, installed];
}

function trainedContext({ model_info }: ModelDetails): number {
  const length = model_info?.[`${String(model_info['general.architecture'])}.context_length`];
  return typeof length === 'number' ? length : Infinity;
}

function isDecisionModel({ capabilities, model_info }: ModelDetails): boolean {
  const names = [...(capabilities ?? []), ...Object.keys(model_info ?? {})];
  return (
    names.some((name) => /\bdecision/.test(name)) ||
    (capabilities?.length ? !capabilities.includes('completion') : false)
  );
}

async function probeOnce(
  { app, job, host }: Lookup,
  api: OllamaApi,
  model: InstalledModel & { context: number; canThink: boolean; byLevels: boolean; seconds: number },
): Promise<Probe> {
  const key = `probe/${await api.version()}/${model.name}/${model.digest}`;
  const earlier = readModelFact(app.db, key, probeSchema);
  if (earlier) return earlier;
  job.progress(`Checking ${model.name}, once`, null);
  const { name, remote } = ollamaDestination(host, model);
  const line = { destination: name, remote, runId: null, purpose: 'Model check' };
  const { probe, timings } = await probeModel(api, model, (bytes) => recordCall(app.db, { ...line, bytes }));
  writeModelFact(app.db, key, probe);
  if (timings) rememberProbeSpeed(app.db, { provider: 'ollama', ...model }, { ollama: host }, timings);
  return probe;
}

export async function resolveOllama(lookup: Lookup, wanted: string): Promise<Model> {
  const [api, installed] = await vetted(lookup, wanted);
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

  const context = Math.min(lookup.context ?? DEFAULT_CONTEXT, trainedContext(details));
  const found = { provider: 'ollama', name, digest, billions, context, remote } as const;
  if (isDecisionModel(details))
    return { ...found, think: false, asking: { decides: true }, token_scale: 1, warnings: [] };

  const canThink = details.capabilities?.includes('thinking') ?? false;
  const probe = await probeOnce(lookup, api, {
    ...installed,
    context,
    canThink,
    byLevels: /^gpt-?oss/.test(details.details?.family ?? name),
    seconds: Math.max(LEAST_PROBE_SECONDS, lookup.deadlineSeconds),
  }).catch(() => {
    // A busy or silent server does not stop the run, whose calls wait or fail with their own causes.
    lookup.job.signal.throwIfAborted();
    return null;
  });
  if (probe?.keeps_system === false) {
    throw new Refusal(
      `${name} has a chat template that drops the system text, so agents would get neither case nor framework. Add it again, and choose its chat template.`,
      { inTerminal: 'That is --template.' },
    );
  }
  if (lookup.inSteps && probe?.can_answer === false) throw unfitReader(name, 'prose');
  const { answers_unthinking: _unthinking, ...alwaysThinking } = probe?.asking ?? {};
  const warnings = [
    ...(probe?.obeys_schema !== false ? [] : [ignoresSchemaInWords(name)]),
    ...(probe?.keeps_system ? [] : [`The server could not show whether ${name} keeps the system text.`]),
  ];
  return {
    ...found,
    think: (lookup.think && canThink) || (probe?.think ?? false),
    asking: lookup.think ? alwaysThinking : (probe?.asking ?? {}),
    token_scale: probe?.token_scale ?? 1,
    warnings,
  };
}

export async function assertSameWeights(access: Access, model: Model): Promise<void> {
  const [, installed] = await vetted(access, model.name);
  if (installed.digest !== model.digest) {
    throw new Refusal(
      `${model.name} has changed since this run began, and one run cannot mix two versions. Start a new run.`,
    );
  }
}
