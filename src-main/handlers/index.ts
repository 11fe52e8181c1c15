import { type RequestName, type Responses, requestSchemas } from '@shared/contract';
import { Refusal } from '@shared/errors';
import { describeFormProblems, describeProblems, plainWords } from '@shared/problems';
import type { App, Job } from '../app';
import { agentHandlers } from './agents';
import { caseHandlers } from './cases';
import { dataHandlers } from './data';
import { entityHandlers } from './entities';
import { estimateHandlers } from './estimate';
import { exchangeHandlers } from './exchange';
import { groundworkHandlers } from './groundwork';
import { modelHandlers } from './models';
import { quarterHandlers } from './quarters';
import { registerHandlers } from './register';
import { reviewHandlers } from './review';
import { runHandlers } from './runs';
import { settingsHandlers } from './settings';
import { signerHandlers } from './signers';
import type { Handlers } from './types';

const handlers: Handlers = {
  ...settingsHandlers,
  ...modelHandlers,
  ...agentHandlers,
  ...entityHandlers,
  ...caseHandlers,
  ...groundworkHandlers,
  ...runHandlers,
  ...estimateHandlers,
  ...registerHandlers,
  ...quarterHandlers,
  ...reviewHandlers,
  ...exchangeHandlers,
  ...dataHandlers,
  ...signerHandlers,
};

const FROM_FORMS = new Set<RequestName>([
  'cases.save',
  'entities.save',
  'figures.save',
  'agents.save',
  'settings.set',
  'evidence.ofDimensions',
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
  // The compiler cannot see that one name picks both the schema and the handler.
  const handler = handlers[name] as (input: unknown, app: App, job: Job) => Promise<Responses[Name]>;
  return handler(parsed.data, app, job);
}
