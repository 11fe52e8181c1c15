// Runs a model on the examples. Each run is stored, so that the same command carries on where it stopped.
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { unique } from '@shared/collections';
import { EXAMPLES, type Evaluation, type ExampleResult, type Measures, totalOf } from '@shared/evaluation';
import { type Hosts, modelKey, modelName } from '@shared/model';
import type { RunRecord } from '@shared/run/entries';
import { methodOf, modelsOf } from '@shared/run/inputs';
import { lastEnds, missingTasks, taskKey } from '@shared/run/tasks';
import type { RunOptions } from '@shared/workspace';
import { z } from 'zod';
import {
  type Panel,
  type RunSource,
  caseFileSource,
  consentOf,
  freezeRun,
  promptHash,
  readRoster,
  resolvePanel,
} from '../plan';
import type { App } from '../app';
import type { Job } from '../system/job';
import { namingFile } from '../system/files';
import { hashJson } from '../system/hash';
import { type Sample, continueRun, launchNewRun, untilEnded } from '../run';
import { ranOutOfAttempts } from '../ask';
import { reserveModels } from '../models/access';
import { readEntries } from '../store/entries';
import { readModelFact, writeModelFact } from '../store/model-facts';
import { readRecord, runExists } from '../store/runs';
import { checkedTwins } from './checks';
import { type Labels, assertLabelsFit, caseFolders, readLabels } from './examples';
import { agentsShown, measure, twinScores } from './measures';
import { evaluatePasses } from './passes';
import { narrowed, samplesOf } from './sample';
import { rememberEvaluationWarning, warningOf } from '../models/evaluation-warning';
import { healthyTwin } from './twin';

const NO_FRAMEWORK = {
  name: 'General risk analysis',
  framework: 'You have no particular framework.',
  blind_spots: [],
  questions: [],
  field: 'any kind of risk',
};

/** The control: each agent keeps its model and its passages, and loses its framework. */
function copiesOf({ inputs, passages }: RunRecord): RunRecord {
  const agents = inputs.agents
    .map((agent) => ({ ...agent, ...NO_FRAMEWORK }))
    .map((copy) => ({
      ...copy,
      prompt_hash: promptHash(methodOf(inputs), inputs.instructions + (inputs.plan?.draft_instructions ?? ''), copy),
    }));
  const title = `${inputs.case.title} (copies with no framework)`;
  const plan = inputs.plan && {
    plan: { ...inputs.plan, to_draft: inputs.plan.to_draft.filter(({ scope_only }) => !scope_only) },
  };
  return {
    inputs: { ...inputs, id: randomUUID(), case: { ...inputs.case, title }, agents, ...plan },
    passages,
    entries: [],
  };
}

interface Bench {
  app: App;
  job: Job;
  panel: Panel;
  options: RunOptions;
}

/** The same for two runs that would send the same requests to the same models. */
function keyOf({ inputs, passages }: RunRecord, sample: Sample, hosts: Hosts): string {
  const agents = inputs.agents.map(({ prompt_hash, model, supplement }) => [
    prompt_hash,
    modelKey(model),
    model?.context ?? null,
    model?.reader ?? null,
    supplement,
  ]);
  const texts = passages.map(({ text }) => text);
  return `evaluation/${hashJson([inputs.case, agents, texts, sample, hosts, inputs.settings.isolation, inputs.settings.seed, inputs.plan ?? null])}`;
}

/** Unusable replies count against the model. A time-out or a server's fault does not, and is asked for again. */
function isFinished(record: RunRecord, sample: Sample): boolean {
  const ends = lastEnds(record);
  return missingTasks(record, sample.tasks).every((task) =>
    ranOutOfAttempts(ends.get(taskKey(task)) ?? { cause: null }),
  );
}

/** Asks the agents, unless an earlier evaluation finished asking the same. */
async function assessed(
  { app, job, panel, options }: Bench,
  planned: RunRecord,
  source: RunSource,
  sample: Sample,
): Promise<RunRecord> {
  const key = keyOf(planned, sample, panel.hosts);
  const earlier = readModelFact(app.db, key, z.object({ id: z.string(), finished: z.boolean() }));
  const { id, finished } =
    earlier && runExists(app.db, earlier.id) ? earlier : { id: planned.inputs.id, finished: false };
  if (finished) return readRecord(app.db, id);

  writeModelFact(app.db, key, { id, finished });
  const { allowRemote, allowRemotePlanner, deadline } = options;
  if (runExists(app.db, id))
    await continueRun(app, job, id, { scope: sample, allowRemote, allowRemotePlanner, deadline });
  else {
    using held = reserveModels(app);
    launchNewRun(app, held, {
      record: planned,
      source,
      hosts: panel.hosts,
      consent: consentOf(null, options),
      scope: sample,
    });
  }
  const report = (): void => {
    const missing = missingTasks({ ...planned, entries: readEntries(app.db, id) }, sample.tasks);
    job.progress(planned.inputs.case.title, 1 - missing.length / sample.tasks.length);
  };
  app.events.on('run-changed', report);
  await untilEnded(app, id, job.signal).finally(() => app.events.off('run-changed', report));
  job.signal.throwIfAborted();
  const record = readRecord(app.db, id);
  writeModelFact(app.db, key, { id, finished: isFinished(record, sample) });
  return record;
}

interface Twins {
  name: string;
  labels: Labels;
  sick: RunSource;
  healthy: RunSource;
}

function readTwins(app: App, job: Job, folder: string, draft: boolean): Promise<Twins> {
  return namingFile(folder, async () => {
    const labels = await readLabels(folder);
    const sick = await caseFileSource(app, path.join(folder, 'case.yaml'), job);
    if (draft) sick.case.dimensions = sick.case.dimensions.map(({ pathways: _pathways, ...dimension }) => dimension);
    assertLabelsFit(
      labels,
      sick.case,
      readRoster(app.db, app.root).map(({ id }) => id),
    );
    return { name: path.basename(folder), labels, sick, healthy: await healthyTwin(sick, labels.decisive, job) };
  });
}

async function evaluateOn(bench: Bench, { name, labels, ...sources }: Twins): Promise<ExampleResult> {
  const { app, job, panel, options } = bench;
  const agents = panel.agents.map(({ agent }) => agent.id);
  const frozen = async (source: RunSource): Promise<RunRecord> => {
    const record = await freezeRun(app, job, source, panel, options, (whole) =>
      narrowed(whole, agents, labels, source === sources.sick),
    );
    // A lead moves no score, so no measure needs one.
    if (record.inputs.plan) record.inputs.plan.further = [];
    return record;
  };
  const planned = await frozen(sources.sick);
  const samples = samplesOf(
    planned.inputs,
    labels,
    EXAMPLES.some((example) => example === name),
  );
  const sick = await assessed(bench, planned, sources.sick, samples.sick);
  const twin = await frozen(sources.healthy);
  // The twins then share their drafts, and every reading of a passage that is the same in both.
  if (twin.inputs.plan) twin.inputs.plan.reuses = sick.inputs.id;
  const healthy = await assessed(bench, twin, sources.healthy, samples.healthy);
  const hasCopies = samples.copies.tasks.length > 0;
  const copies = hasCopies ? await assessed(bench, copiesOf(sick), sources.sick, samples.copies) : copiesOf(sick);
  const records = { sick, healthy, copies };
  return {
    example: name,
    held_out: labels.held_out,
    runs: { sick: sick.inputs.id, healthy: healthy.inputs.id, copies: hasCopies ? copies.inputs.id : null },
    finished: (['sick', 'healthy', 'copies'] as const).every((each) => isFinished(records[each], samples[each])),
    scores: twinScores(records, labels),
    checked: checkedTwins(sick, healthy, labels),
    measures: measure(records, samples, labels),
    decisive_fact_shown_to: agentsShown(sick, labels.decisive.sick),
  };
}

export async function evaluate(
  app: App,
  job: Job,
  named: string[],
  chosen: RunOptions,
  draft: boolean,
): Promise<Evaluation> {
  // Every case is read first, so that a mistake in the last does not wait for hours of calls.
  const cases: Twins[] = [];
  const folders = await Promise.all(
    named.filter((name) => name !== 'passes').map((name) => caseFolders(app.root, name)),
  );
  for (const folder of unique(folders.flat())) cases.push(await readTwins(app, job, folder, draft));
  // Twins share their seeds, so that only the decisive fact differs.
  const options = { ...chosen, seed: chosen.seed ?? 1, repeats: 1 };
  const panel = await resolvePanel(app, job, options, consentOf(null, options));
  const examples: ExampleResult[] = [];
  for (const twins of cases) examples.push(await evaluateOn({ app, job, panel, options }, twins));
  const passes = named.includes('passes') && { passes: await evaluatePasses(app, job, panel, options) };

  const { model, method, agents } = panel;
  const total = (heldOut: boolean): Measures | null => {
    const own = examples.filter(({ held_out }) => held_out === heldOut);
    return own.length > 0 ? totalOf(own) : null;
  };
  const found = {
    model: modelName(model),
    method,
    context: model?.context ?? null,
    agents: agents.map(({ agent }) => agent.id),
    examples,
    ...passes,
  };
  // The model answers neither for agents that have their own, nor for a server's faults.
  const judged =
    model !== null &&
    examples.length > 0 &&
    modelsOf(panel).every(({ name }) => name === model.name) &&
    examples.every(({ finished }) => finished);
  const warning = judged ? warningOf(found) : null;
  if (judged)
    rememberEvaluationWarning(app.db, model, method, {
      cases: examples.map(({ example }) => example),
      agents: found.agents,
      warning,
    });
  return { ...found, totals: { tuning: total(false), held_out: total(true) }, warning };
}
