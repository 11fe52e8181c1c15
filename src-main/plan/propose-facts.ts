// Asks the analyst's model, once, which facts would decide a dimension. The list is theirs to edit.
import { randomInt } from 'node:crypto';
import { lookForSchema } from '@shared/case';
import { unique } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { z } from 'zod';
import { inline } from '../models/requests/prompt-text';
import { readJson } from '../models/requests/reply-format';
import { readPrompt } from './roster';
import type { App } from '../app';
import type { Job } from '../system/job';
import { providerOf } from '../models/providers/registry';
import { ConsentNeeded, accessTo, destinationOf, hostsFor } from '../models/providers/destination';
import { askOnce } from '../models/ask-once';
import { reserveModels } from '../models/access';
import { getEntity } from '../store/entities';
import { readSettings } from '../store/preferences';

const MOST_FACTS = 6;
const OVERVIEW_CHARACTERS = 1500;
const REPLY_TOKENS = 300;

const replySchema = z.object({ facts: z.array(z.string()).meta({ minItems: 1, maxItems: MOST_FACTS }) });

interface Wish {
  entity: string;
  name: string;
  statement: string;
}

export async function proposeFacts(app: App, job: Job, { entity, name, statement }: Wish): Promise<string[]> {
  using _held = reserveModels(app);
  const settings = readSettings(app.db);
  if (!settings.model) throw new Refusal('No model is chosen yet. Choose one, and ask again.');
  const { provider } = settings.model;
  const hosts = hostsFor(settings, {});
  const access = accessTo(provider, app, job, hosts, { entityId: entity, allowRemote: false });
  const lookup = {
    ...access,
    context: settings.context,
    deadlineSeconds: settings.deadline_seconds,
    inSteps: false,
    think: false,
  };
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
  const { text, problem } = await askOnce(app, job, {
    model,
    hosts,
    purpose: 'facts to look for',
    system: readPrompt(app.root, 'look-for').trim(),
    user: [
      `<organisation>${inline(overview)}</organisation>`,
      `<event>${inline(name)}: ${inline(statement)}</event>`,
      'Reply on one line: {"facts":["…"]}',
    ].join('\n'),
    schema: replySchema,
    replyTokens: REPLY_TOKENS,
    seed: randomInt(1e9),
    deadlineSeconds: settings.deadline_seconds,
  });
  if (problem) throw new Error(`${problem.cause}.`);

  const facts = readJson(text, replySchema).facts.flatMap(
    (fact) => lookForSchema.element.safeParse(fact.replace(/\s+/g, ' ')).data ?? [],
  );
  if (facts.length === 0) throw new Error('The model’s list was empty. Ask again, or write one.');
  return unique(facts).slice(0, MOST_FACTS);
}
