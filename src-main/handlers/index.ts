import { type RequestName, type Responses, requestSchemas } from '@shared/contract';
import { Refusal } from '@shared/errors';
import { describeFormProblems, describeProblems, plainWords } from '@shared/problems';
import type { App } from '../app';
import type { Job } from '../system/job';
import type { Handlers } from './types';

type AreaOf<Name> = Name extends `${infer Area}.${string}` ? Area : never;
type Area = AreaOf<RequestName>;
type RequestsOf<Name extends Area> = Extract<RequestName, `${Name}.${string}`>;

/** A command uses one or two areas, so loading each on first use shortens every start. */
const AREAS: { [Name in Area]: () => Promise<Pick<Handlers, RequestsOf<Name>>> } = {
  agents: async () => (await import('./agents')).agentHandlers,
  calibration: async () => (await import('./estimate')).estimateHandlers,
  cases: async () => (await import('./cases')).caseHandlers,
  data: async () => (await import('./data')).dataHandlers,
  documents: async () => (await import('./entities')).entityHandlers,
  drafts: async () => (await import('./settings')).settingsHandlers,
  entities: async () => (await import('./entities')).entityHandlers,
  evidence: async () => (await import('./groundwork')).groundworkHandlers,
  exchange: async () => (await import('./exchange')).exchangeHandlers,
  figures: async () => (await import('./groundwork')).groundworkHandlers,
  indicators: async () => (await import('./quarters')).quarterHandlers,
  key: async () => (await import('./settings')).settingsHandlers,
  ledger: async () => (await import('./settings')).settingsHandlers,
  models: async () => (await import('./models')).modelHandlers,
  outcomes: async () => (await import('./estimate')).estimateHandlers,
  pathways: async () => (await import('./pathways')).pathwayHandlers,
  portfolios: async () => (await import('./portfolios')).portfolioHandlers,
  quarters: async () => (await import('./quarters')).quarterHandlers,
  register: async () => (await import('./register')).registerHandlers,
  review: async () => (await import('./review')).reviewHandlers,
  runs: async () => (await import('./runs')).runHandlers,
  scenarios: async () => (await import('./register')).registerHandlers,
  screen: async () => (await import('./screen')).screenHandlers,
  settings: async () => (await import('./settings')).settingsHandlers,
  setup: async () => (await import('./settings')).settingsHandlers,
  signers: async () => (await import('./signers')).signerHandlers,
  stress: async () => (await import('./groundwork')).groundworkHandlers,
  validation: async () => (await import('./validation')).validationHandlers,
  whatIf: async () => (await import('./what-if')).whatIfHandlers,
  vetoes: async () => (await import('./estimate')).estimateHandlers,
};

const FROM_FORMS = new Set<RequestName>([
  'cases.save',
  'entities.save',
  'figures.save',
  'agents.save',
  'settings.set',
  'evidence.ofDimensions',
  'pathways.ofCase',
  'pathways.edit',
]);

/** The one way in, for the window and the command line alike. */
export async function handle<Name extends RequestName>(
  app: App,
  name: Name,
  input: unknown,
  job: Job,
): Promise<Responses[Name]> {
  const parsed = requestSchemas[name].safeParse(input, { error: plainWords });
  if (!parsed.success && FROM_FORMS.has(name)) throw new Refusal(`${describeFormProblems(parsed.error)}.`);
  if (!parsed.success)
    throw new Refusal(`${describeProblems(parsed.error).replace(/\b(options|body|agent|content)\./g, '')}.`);
  // The compiler cannot see that one name picks the schema, the area and the handler.
  const handlers = (await AREAS[name.split('.')[0] as Area]()) as Handlers;
  const handler = handlers[name] as (input: unknown, app: App, job: Job) => Promise<Responses[Name]>;
  return handler(parsed.data, app, job);
}
