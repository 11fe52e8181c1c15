// Asks the analyst's model, once, which facts would decide a dimension. The list is theirs to edit.
import { randomInt, randomUUID } from 'node:crypto';
import { lookForSchema } from '@shared/case';
import { unique } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { duration } from '@shared/format';
import { z } from 'zod';
import type { ChatRequest, ChatResult } from '../agents/process/protocol';
import { inline } from '../agents/prompt-text';
import { readJson } from '../agents/reply-format';
import { readPrompt } from '../agents/roster';
import type { App, Job } from '../app';
import { AgentProcess } from '../processes/agent-process';
import { Deadline, DeadlinePassed } from '../processes/deadline';
import { providerOf } from '../providers';
import { isLoopback } from '../providers/address';
import { ConsentNeeded, accessTo, destinationOf, hostsFor } from '../providers/destination';
import { wireSchema } from '../providers/wire-schema';
import { reserveModels } from '../runs/lifecycle';
import { getEntity } from '../store/entities';
import { recordCall } from '../store/ledger';
import { readSettings } from '../store/preferences';

const MOST_FACTS = 6;
const OVERVIEW_CHARACTERS = 1500;
const REPLY_TOKENS = 300;
const THINKING_TOKENS = 2000;

const replySchema = z.object({ facts: z.array(z.string()).meta({ minItems: 1, maxItems: MOST_FACTS }) });

interface Wish {
  entity: string;
  name: string;
  statement: string;
}

async function askOnce(request: ChatRequest, seconds: number, signal: AbortSignal): Promise<ChatResult> {
  using child = new AgentProcess({ provider: request.provider, beyondLoopback: !isLoopback(request.address) });
  using deadline = new Deadline();
  deadline.start(seconds);
  try {
    return await child.call(request, AbortSignal.any([signal, deadline.signal]));
  } catch (error) {
    throw error instanceof DeadlinePassed ? new Error(`The model gave no list within ${duration(seconds)}.`) : error;
  }
}

export async function proposeFacts(app: App, job: Job, { entity, name, statement }: Wish): Promise<string[]> {
  using _held = reserveModels(app);
  const settings = readSettings(app.db);
  if (!settings.model) throw new Refusal('No model is chosen yet. Choose one, and ask again.');
  const { provider } = settings.model;
  const hosts = hostsFor(settings, {});
  const access = accessTo(provider, app, job, hosts, { entityId: entity, allowRemote: false });
  const lookup = { ...access, context: settings.context, deadlineSeconds: settings.deadline_seconds };
  const wanted = settings.model.name;
  const model = await (async () => {
    const resolved = await providerOf(provider).resolve(lookup, wanted);
    access.assertAllowed(destinationOf(resolved, hosts));
    return resolved;
  })().catch((error: unknown) => {
    if (!(error instanceof ConsentNeeded)) throw error;
    throw new Refusal(
      `This entity is local-only, and the model is remote (${error.destination}). Nothing was sent. Choose a local model, or consent under Run.`,
    );
  });

  job.progress(`Asking ${model.name}`, null);
  const overview = getEntity(app.db, entity).overview.slice(0, OVERVIEW_CHARACTERS);
  const request: ChatRequest = {
    provider,
    ...(await providerOf(provider).connect({ app, host: access.host, signal: job.signal, slots: 1 }, model)),
    system: readPrompt(app.root, 'look-for').trim(),
    user: [
      `<organisation>${inline(overview)}</organisation>`,
      `<event>${inline(name)}: ${inline(statement)}</event>`,
      'Reply on one line: {"facts":["…"]}',
    ].join('\n'),
    schema: wireSchema(replySchema, provider),
    context: model.context,
    replyTokens: REPLY_TOKENS + (model.think ? THINKING_TOKENS : 0),
    temperature: 0.3,
    seed: randomInt(1e9),
    think: model.think,
    sharedPrefix: null,
    turn: { id: randomUUID(), isFirst: true, goesOn: false },
    choices: null,
  };
  const { name: destination, remote } = destinationOf(model, hosts);
  const bytes = Buffer.byteLength(request.system + request.user + JSON.stringify(request.schema));
  const received = recordCall(app.db, { destination, remote, runId: null, purpose: 'facts to look for', bytes });
  const { text, problem } = await askOnce(request, settings.deadline_seconds, job.signal);
  received(Buffer.byteLength(text));
  if (problem) throw new Error(`${problem.cause}.`);

  const facts = readJson(text, replySchema).facts.flatMap(
    (fact) => lookForSchema.element.safeParse(fact.replace(/\s+/g, ' ')).data ?? [],
  );
  if (facts.length === 0) throw new Error('The model’s list was empty. Ask again, or write one.');
  return unique(facts).slice(0, MOST_FACTS);
}
