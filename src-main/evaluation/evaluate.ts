// Runs a model on the examples. Each run is stored, so that the same command carries on where it stopped.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { unique } from '@shared/collections';
import { type Evaluation, type Example, type ExampleResult, type Measures, totalOf } from '@shared/evaluation';
import { type Hosts, modelKey } from '@shared/model';
import type { RunRecord } from '@shared/run/entries';
import { assessCalls, assessTasks, missingTasks, taskKey } from '@shared/run/tasks';
import type { RunOptions } from '@shared/workspace';
import type { App, Job } from '../app';
import { hashJson } from '../hash';
import { wireSchema } from '../providers/wire-schema';
import { agentOf, assessmentRequest } from '../runs/assessment-request';
import { ranOutOfAttempts } from '../runs/attempts';
import { type Panel, freezeRun, modelsOf, promptHash, seatPanel } from '../runs/freeze';
import { launchNewRun, continueRun, reserveModels, untilEnded } from '../runs/lifecycle';
import { type RunSource, caseFileSource } from '../runs/sources';
import { readEntries } from '../store/entries';
import { readModelFact, writeModelFact } from '../store/model-facts';
import { readRecord, runExists } from '../store/runs';
import { exampleFile, readLabels } from './examples';
import { agentsShown, measure } from './measures';
import { rememberStanding, warningOf } from './standing';
import { healthyTwin } from './twin';

const NO_FRAMEWORK = { name: 'General risk analysis', framework: 'You have no particular framework.', blind_spots: [] };

/** The control: each agent keeps its model and its passages, and loses its framework. */
function copiesOf({ inputs, passages }: RunRecord): RunRecord {
  const agents = inputs.agents
    .map((agent) => ({ ...agent, ...NO_FRAMEWORK }))
    .map((copy) => ({ ...copy, prompt_hash: promptHash(inputs.instructions, copy) }));
  const title = `${inputs.case.title} (copies with no framework)`;
  return { inputs: { ...inputs, id: randomUUID(), case: { ...inputs.case, title }, agents }, passages, entries: [] };
}

interface Bench {
  app: App;
  job: Job;
  panel: Panel;
  options: RunOptions;
}

/** The same for two runs that would send the same requests to the same models. */
function keyOf(record: RunRecord, hosts: Hosts): string {
  const { inputs } = record;
  const requests = assessTasks(inputs, 1).map((task) => {
    const { model, supplement } = agentOf(inputs, task.agent);
    const { prompt, format } = assessmentRequest(record, task, supplement);
    return [modelKey(model), model.context, prompt, wireSchema(format.wire({ passages: null }), model.provider)];
  });
  return `evaluation/${hashJson([inputs.case.title, requests, hosts, inputs.settings.isolation, inputs.settings.seed])}`;
}

/** Unusable replies count against the model. A time-out or a server's fault does not, and is asked for again. */
function isFinished(record: RunRecord): boolean {
  const spent = new Set(
    assessCalls(record)
      .filter(ranOutOfAttempts)
      .map(({ task }) => taskKey(task)),
  );
  return missingTasks(record, assessTasks(record.inputs, 1)).every((task) => spent.has(taskKey(task)));
}

/** Asks the agents, unless an earlier evaluation finished asking the same. */
async function assessed(
  { app, job, panel, options }: Bench,
  planned: RunRecord,
  source: RunSource,
): Promise<RunRecord> {
  const key = keyOf(planned, panel.hosts);
  const earlier = readModelFact(app.db, key, z.object({ id: z.string(), finished: z.boolean() }));
  const { id, finished } =
    earlier && runExists(app.db, earlier.id) ? earlier : { id: planned.inputs.id, finished: false };
  if (finished) return readRecord(app.db, id);

  writeModelFact(app.db, key, { id, finished });
  const { allowRemote = false, deadline } = options;
  if (runExists(app.db, id)) await continueRun(app, job, id, { scope: 'agents', allowRemote, deadline });
  else {
    using held = reserveModels(app);
    launchNewRun(app, held, { record: planned, source, hosts: panel.hosts, allowRemote, scope: 'agents' });
  }
  const tasks = assessTasks(planned.inputs, 1);
  const report = (): void => {
    const missing = missingTasks({ inputs: planned.inputs, entries: readEntries(app.db, id) }, tasks);
    job.progress(planned.inputs.case.title, 1 - missing.length / tasks.length);
  };
  app.events.on('run-changed', report);
  await untilEnded(app, id, job.signal).finally(() => app.events.off('run-changed', report));
  job.signal.throwIfAborted();
  const record = readRecord(app.db, id);
  writeModelFact(app.db, key, { id, finished: isFinished(record) });
  return record;
}

async function evaluateOn(bench: Bench, example: Example): Promise<ExampleResult> {
  const { app, job, panel, options } = bench;
  const labels = await readLabels(app.root, example);
  const source = await caseFileSource(exampleFile(app.root, example), job);
  const twin = await healthyTwin(source, labels.decisive, job);
  const sick = await assessed(bench, await freezeRun(app, job, source, panel, options), source);
  const healthy = await assessed(bench, await freezeRun(app, job, twin, panel, options), twin);
  const copies = await assessed(bench, copiesOf(sick), source);
  return {
    example,
    held_out: labels.held_out,
    runs: { sick: sick.inputs.id, healthy: healthy.inputs.id, copies: copies.inputs.id },
    finished: [sick, healthy, copies].every(isFinished),
    measures: measure({ sick, healthy, copies }, labels),
    decisive_fact_shown_to: agentsShown(sick, labels.decisive.sick),
  };
}

export async function evaluate(app: App, job: Job, named: Example[], chosen: RunOptions): Promise<Evaluation> {
  // Twins share their seeds, so that only the decisive fact differs.
  const options = { ...chosen, seed: chosen.seed ?? 1, repeats: 1 };
  const panel = await seatPanel(app, job, options, { entityId: null, allowRemote: options.allowRemote ?? false });
  const examples: ExampleResult[] = [];
  for (const example of unique(named)) examples.push(await evaluateOn({ app, job, panel, options }, example));

  const { model, seats } = panel;
  const total = (heldOut: boolean): Measures | null => {
    const own = examples.filter(({ held_out }) => held_out === heldOut);
    return own.length > 0 ? totalOf(own) : null;
  };
  const found = { model: model.name, context: model.context, agents: seats.map(({ agent }) => agent.id), examples };
  // The model answers neither for agents that have their own, nor for a server's faults.
  const judged = modelsOf(panel).every(({ name }) => name === model.name) && examples.every(({ finished }) => finished);
  const warning = judged ? warningOf(found) : null;
  if (judged) rememberStanding(app.db, model, warning);
  return { ...found, totals: { tuning: total(false), held_out: total(true) }, warning };
}
