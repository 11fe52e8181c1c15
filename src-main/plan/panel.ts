// Who takes part in a run, and on which models. A remote one is refused here, before a byte is sent.
import type { RosterAgent } from '@shared/agent';
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import { LIMITS } from '@shared/limits';
import {
  DEFAULT_METHOD,
  DEFAULT_PROVIDER,
  type Hosts,
  type Isolation,
  type Method,
  type Model,
  type ModelChoice,
} from '@shared/model';
import { modelsOf } from '@shared/run/inputs';
import type { RunOptions, Settings } from '@shared/workspace';
import { readRoster } from './roster';
import type { App } from '../app';
import type { Job } from '../system/job';
import { withEvaluationWarning } from '../models/evaluation-warning';
import { asReader } from '../models/reader-trust';
import { providerOf } from '../models/providers/registry';
import { type Consent, accessTo, asPlanner, hostsFor } from '../models/providers/destination';
import type { ModelProvider } from '../models/providers/provider';
import { readSettings } from '../store/preferences';
import { probedOnServer } from '../models/probe-server';

export interface Panel {
  hosts: Hosts;
  method: Method;
  /** Null, here and for each agent, in a run with no model. */
  model: Model | null;
  agents: { agent: RosterAgent; model: Model | null }[];
  /** Null when each agent drafts with its own model, or nothing is to be drafted. */
  planner: Model | null;
}

function chosenModel(settings: Settings, { provider, model }: RunOptions): ModelChoice {
  if (model) return { provider: provider ?? DEFAULT_PROVIDER, name: model };
  if (settings.model && (provider ?? settings.model.provider) === settings.model.provider) return settings.model;
  throw new Refusal('No model is chosen.', { inTerminal: 'Name one with --model; "dissensus models" lists them.' });
}

export function chosenAgents({ db, root }: App, ids: string[] | undefined): RosterAgent[] {
  const roster = readRoster(db, root);
  const unknown = ids?.filter((id) => !roster.some((agent) => agent.id === id)) ?? [];
  if (unknown.length > 0)
    throw new Refusal(`There is no agent ${listed(unknown)}. The agents are ${listed(roster.map(({ id }) => id))}.`);
  const agents = roster.filter((agent) => ids?.includes(agent.id) ?? agent.enabled);
  if (agents.length === 0) throw new Refusal('Every agent is switched off. Switch some on under Agents.');
  if (agents.length > LIMITS.agentsPerRun)
    throw new Refusal(`A run can have at most ${LIMITS.agentsPerRun} agents. Switch some off under Agents.`);
  return agents;
}

async function resolveModel(
  app: App,
  job: Job,
  options: RunOptions,
  wanted: ModelChoice,
  hosts: Hosts,
  consent: Consent,
): Promise<Model> {
  const settings = readSettings(app.db);
  const limits = {
    context: options.context ?? settings.context,
    deadlineSeconds: options.deadline ?? settings.deadline_seconds,
    inSteps: options.method !== 'one-reply',
    think: options.think ?? false,
  };
  const found = await providerOf(wanted.provider).resolve(
    { ...accessTo(wanted.provider, app, job, hosts, consent), ...limits },
    wanted.name,
  );
  if (found.provider !== 'openai') return found;
  const model = limits.inSteps ? await probedOnServer(app, job, found, hosts, limits.deadlineSeconds) : found;
  return { ...model, think: model.think || limits.think };
}

function assertWrites({ name, asking }: Model, instead: string, inTerminal: string): void {
  if (asking?.decides)
    throw new Refusal(`${name} is a decision model, which only answers closed questions. ${instead}`, { inTerminal });
}

const NAME_A_PLANNER = [
  'This case has pathways to draft, so choose a planner that writes.',
  'Name one with --planner-model.',
] as const;

/** The planner that the options or the settings name, with its server. By default it is on the run's own. */
export function chosenPlanner(
  settings: Settings,
  options: RunOptions,
): { choice: ModelChoice; host: string | null } | null {
  const { plannerModel: name, plannerProvider, plannerHost } = options;
  if (!name && (plannerProvider ?? plannerHost)) throw new Refusal('Name the planner’s model with --planner-model.');
  const ofRun = options.provider ?? (options.model ? DEFAULT_PROVIDER : (settings.model?.provider ?? DEFAULT_PROVIDER));
  const choice = name ? { provider: plannerProvider ?? ofRun, name } : settings.planner;
  if (!choice) return null;
  return {
    choice,
    host: providerOf(choice.provider).host(
      plannerHost ?? (choice.provider === ofRun ? options.host : undefined),
      settings,
    ),
  };
}

export function consentOf(
  entityId: string | null,
  { allowRemote = false, allowRemotePlanner = false }: RunOptions,
): Consent {
  return { entityId, allowRemote, allowRemotePlanner };
}

/** Whoever drafts outside a run: the planner, or else the run's model. */
export async function resolvePlanner(
  app: App,
  job: Job,
  options: RunOptions,
  entityId: string | null,
): Promise<{ model: Model; hosts: Hosts; deadlineSeconds: number }> {
  const settings = readSettings(app.db);
  const planner = chosenPlanner(settings, options);
  const choice = planner?.choice ?? chosenModel(settings, options);
  const own = {
    hosts: hostsFor(settings, { ...options, provider: choice.provider }),
    consent: consentOf(entityId, options),
  };
  // Only drafts are sent, so consent to a planner is enough for the run's model too.
  const isPlanner = planner ?? options.allowRemotePlanner;
  const { hosts, consent } = isPlanner
    ? asPlanner(
        { ...own.hosts, planner: planner ? planner.host : (own.hosts[choice.provider] ?? null) },
        own.consent,
        choice,
      )
    : own;
  const model = await resolveModel(app, job, options, choice, hosts, consent);
  assertWrites(model, ...NAME_A_PLANNER);
  return { model, hosts, deadlineSeconds: options.deadline ?? settings.deadline_seconds };
}

function withoutModel(app: App, options: RunOptions): Panel {
  if (options.method === 'one-reply')
    throw new Refusal('--method one-reply needs a model, so it cannot go with --no-model.');
  if ((options.repeats ?? 1) > 1)
    throw new Refusal('A run with no model gives the same scores every time, so it takes no repeats.');
  if (options.plannerModel)
    throw new Refusal('--no-model asks no planner. Draft first, with "dissensus pathways CASE --draft --out FILE".');
  return {
    hosts: {},
    method: 'steps',
    model: null,
    planner: null,
    agents: chosenAgents(app, options.agents).map((agent) => ({ agent, model: null })),
  };
}

/** `drafts` says whether any agent will, since a planner that is not needed is not reached. */
export async function resolvePanel(
  app: App,
  job: Job,
  options: RunOptions,
  consent: Consent,
  drafts: (agents: RosterAgent[]) => boolean = () => true,
): Promise<Panel> {
  if (options.noModel) return withoutModel(app, options);
  const settings = readSettings(app.db);
  const choice = chosenModel(settings, options);
  const hosts = hostsFor(settings, { ...options, provider: choice.provider });
  const roster = chosenAgents(app, options.agents);
  const method = options.method ?? DEFAULT_METHOD;

  const named = chosenPlanner(settings, options);
  const wanted = method === 'steps' && named && drafts(roster) ? named : null;
  if (wanted) hosts.planner = wanted.host;
  const apart = wanted && asPlanner(hosts, consent, wanted.choice);
  const planner = wanted && apart && (await resolveModel(app, job, options, wanted.choice, apart.hosts, apart.consent));

  const resolved = new Map<string, Model>();
  const resolve = async (own: ModelChoice): Promise<Model> => {
    const key = `${own.provider}/${own.name}`;
    const found =
      resolved.get(key) ??
      withEvaluationWarning(app.db, await resolveModel(app, job, options, own, hosts, consent), method);
    resolved.set(key, found);
    return method === 'steps' ? asReader(app.db, found, options.reading) : found;
  };
  const model = await resolve(choice);
  const agents: Panel['agents'] = [];
  for (const agent of roster) {
    const own = await resolve(agent.model ?? choice).catch((error: unknown) => {
      if (error instanceof Error && !job.signal.aborted)
        error.message = `Agent ${agent.id} (${agent.name}) has a model of its own, which can be changed under Agents. ${error.message}`;
      throw error;
    });
    agents.push({ agent, model: own });
  }
  const deciders = modelsOf({ model, agents }).filter(({ asking }) => asking?.decides);
  if (method === 'one-reply')
    for (const each of deciders) assertWrites(each, 'It can work only in steps.', 'Use --method steps.');
  const drafters = planner ? [planner] : deciders.length > 0 && drafts(roster) ? deciders : [];
  for (const each of drafters) assertWrites(each, ...NAME_A_PLANNER);
  return { hosts, method, model, agents, planner };
}

export function isolationsOf(panel: Panel): ReturnType<ModelProvider['isolation']>[] {
  return modelsOf(panel).map((model) =>
    providerOf(model.provider).isolation(panel.hosts[model.provider] ?? null, model),
  );
}

export function defaultIsolation(panel: Panel): Isolation {
  return isolationsOf(panel).some(({ usual }) => usual === 'shared') ? 'shared' : 'strict';
}
