// Fixes everything about a run before its first call.
import { randomInt, randomUUID } from 'node:crypto';
import { type RosterAgent, agentSchema } from '@shared/agent';
import type { Case } from '@shared/case';
import { sum } from '@shared/collections';
import { Refusal, required } from '@shared/errors';
import { listed } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { DEFAULT_PROVIDER, type Hosts, type Isolation, type Method, type Model, type ModelChoice } from '@shared/model';
import type { RunRecord } from '@shared/run/entries';
import { RULES_VERSION, type RunInputs } from '@shared/run/inputs';
import type { PassageMark, RunOptions, Settings } from '@shared/workspace';
import { promptHash } from '../agents/prompt-hash';
import { readPrompt, readRoster } from '../agents/roster';
import type { App, Job } from '../app';
import { assertTestsWork, figureChecksOf, libraryOf } from '../cases/groundwork';
import { withEvaluationWarning } from '../evaluation/warning';
import { corePassages } from '../choose/passages';
import type { Selection } from '../choose/selection';
import { inWorker } from '../processes/worker';
import { providerOf } from '../providers';
import { type Consent, accessTo, hostsFor } from '../providers/destination';
import type { ModelProvider } from '../providers/provider';
import { freezeLoss } from '../register/frozen-loss';
import type { DocumentText } from '../store/documents';
import { readSettings } from '../store/preferences';
import { planBudget, planStepsBudget } from './budget';
import { passPrompts } from './passes/prompts';

/** Above zero, so that repeats can measure noise. A step looks one thing up, and needs less. Anthropic takes none. */
const TEMPERATURE: Record<Method, number> = { 'one-reply': 0.7, steps: 0.3 };
const INSTRUCTIONS: Record<Method, string> = { 'one-reply': 'instructions', steps: 'steps' };

export interface Subject {
  case: Case;
  documents: DocumentText[];
  marks: PassageMark[];
}

export interface Panel {
  hosts: Hosts;
  method: Method;
  model: Model;
  members: { agent: RosterAgent; model: Model }[];
}

function chosenModel(settings: Settings, { provider, model }: RunOptions): ModelChoice {
  if (model) return { provider: provider ?? DEFAULT_PROVIDER, name: model };
  if (settings.model && (provider ?? settings.model.provider) === settings.model.provider) return settings.model;
  throw new Refusal('No model is chosen. Name one with --model; "dissensus models" lists them.');
}

function chosenAgents(roster: RosterAgent[], ids: string[] | undefined): RosterAgent[] {
  const unknown = ids?.filter((id) => !roster.some((agent) => agent.id === id)) ?? [];
  if (unknown.length > 0)
    throw new Refusal(`There is no agent ${listed(unknown)}. The agents are ${listed(roster.map(({ id }) => id))}.`);
  const agents = roster.filter((agent) => ids?.includes(agent.id) ?? agent.enabled);
  if (agents.length === 0) throw new Refusal('Every agent is switched off. Switch some on under Agents.');
  if (agents.length > LIMITS.agentsPerRun)
    throw new Refusal(`A run can have at most ${LIMITS.agentsPerRun} agents. Switch some off under Agents.`);
  return agents;
}

/** Finds and checks the run's model and each agent's own. A remote one is refused here, before a byte is sent. */
export async function resolvePanel(app: App, job: Job, options: RunOptions, consent: Consent): Promise<Panel> {
  const settings = readSettings(app.db);
  const choice = chosenModel(settings, options);
  const hosts = hostsFor(settings, { ...options, provider: choice.provider });
  const agents = chosenAgents(readRoster(app.db, app.root), options.agents);

  const method = options.method ?? providerOf(choice.provider).abilities.method;
  const context = options.context ?? settings.context;
  const limits = { context, deadlineSeconds: options.deadline ?? settings.deadline_seconds };
  const resolved = new Map<string, Model>();
  const resolve = async (wanted: ModelChoice): Promise<Model> => {
    const key = `${wanted.provider}/${wanted.name}`;
    const lookup = { ...accessTo(wanted.provider, app, job, hosts, consent), ...limits };
    const model =
      resolved.get(key) ??
      withEvaluationWarning(app.db, await providerOf(wanted.provider).resolve(lookup, wanted.name), method);
    resolved.set(key, model);
    return model;
  };
  const model = await resolve(choice);
  const members: Panel['members'] = [];
  for (const agent of agents) {
    const own = await resolve(agent.model ?? choice).catch((error: unknown) => {
      if (error instanceof Error && !job.signal.aborted)
        error.message = `Agent ${agent.id} (${agent.name}) has a model of its own, which can be changed under Agents. ${error.message}`;
      throw error;
    });
    members.push({ agent, model: own });
  }
  return { hosts, method, model, members };
}

export function modelsOf({ model, members }: Panel): Model[] {
  return [model, ...members.map((member) => member.model)];
}

function isolationsOf(panel: Panel): ReturnType<ModelProvider['isolation']>[] {
  return modelsOf(panel).map((model) =>
    providerOf(model.provider).isolation(panel.hosts[model.provider] ?? null, model),
  );
}

export function defaultIsolation(panel: Panel): Isolation {
  return isolationsOf(panel).some(({ usual }) => usual === 'shared') ? 'shared' : 'strict';
}

function caseText({ scenario, dimensions }: Case): string {
  const parameters = (scenario.parameters ?? []).map(({ name }) => name);
  return [
    scenario.brief,
    scenario.question,
    ...parameters,
    ...dimensions.flatMap(({ name, statement }) => [name, statement]),
  ].join('\n');
}

function frozenDocuments({ documents, marks }: Subject): RunInputs['documents'] {
  return documents.map(({ info, excerpts }) => ({
    ...info,
    characters: sum(excerpts.map((excerpt) => (excerpt.form === 'margin' ? 0 : excerpt.text.length))),
    excluded: marks
      .filter(({ document, mark }) => document === info.hash && mark.kind === 'exclude')
      .map(({ index }) => index),
  }));
}

export async function freezeRun(
  app: App,
  job: Job,
  subject: Subject,
  panel: Panel,
  options: RunOptions,
): Promise<RunRecord> {
  const { method } = panel;
  const instructions = readPrompt(app.root, INSTRUCTIONS[method]);
  assertTestsWork(subject.case);
  const checks = figureChecksOf(subject);
  const core = corePassages(subject.case, checks);
  const documents = frozenDocuments(subject);
  const evidenceTokens = sum(documents.map(({ characters, passages }) => characters + 100 * passages));
  const budget = (method === 'steps' ? planStepsBudget : planBudget)(
    { instructions, case: subject.case, core },
    panel.members,
    evidenceTokens,
  );

  let selection: Selection = { passages: [], supplements: [], relevant: [], evidence: [] };
  const { dimensions } = subject.case;
  if (documents.length > 0 || dimensions.some(({ look_for }) => look_for?.length)) {
    job.progress('Choosing each agent’s passages', null);
    const agents = panel.members.map(({ agent }, index) => ({
      id: agent.id,
      terms: agent.terms,
      room: required(budget.rooms[index], 'the room'),
    }));
    const request = { ...libraryOf(subject, core), caseText: caseText(subject.case), dimensions, agents };
    selection = await inWorker('select', request, job.signal);
  }

  const { without } = subject.case.scenario;
  const loss = without && (await freezeLoss(app, job, without, subject.documents));

  const isolation = options.isolation ?? defaultIsolation(panel);
  const inputs: RunInputs = {
    id: randomUUID(),
    created_at: new Date().toISOString(),
    app_version: app.version,
    rules: RULES_VERSION,
    case: subject.case,
    documents,
    ...(loss && { loss }),
    settings: {
      method,
      isolation,
      isolation_verified: isolation === 'strict' && isolationsOf(panel).every(({ verifiable }) => verifiable),
      ...(isolationsOf(panel).some(({ remote_ollama }) => remote_ollama) && { remote_ollama: true }),
      parallel: options.parallel ?? null,
      deadline_seconds: options.deadline ?? readSettings(app.db).deadline_seconds,
      temperature: TEMPERATURE[method],
      seed: options.seed ?? randomInt(1e9),
      repeats: options.repeats ?? 1,
      dimensions_per_call: budget.dimensionsPerCall,
    },
    model: panel.model,
    instructions,
    pass_prompts: passPrompts(app.root, method),
    agents: panel.members.map(({ agent, model }, index) => ({
      ...agentSchema.parse(agent),
      prompt_hash: promptHash(method, instructions, agent),
      model,
      supplement: selection.supplements[index]?.ids ?? [],
      pinned: selection.supplements[index]?.pinned ?? 0,
    })),
    core: core.map(({ id }) => id),
    relevant: selection.relevant,
    evidence: selection.evidence,
    ...(checks.length > 0 && { figure_checks: checks }),
  };
  return { inputs, passages: [...core, ...selection.passages], entries: [] };
}
