// Learns once how a model on a team's server must be asked, with the very client that its agents will use.
import { type Hosts, type Model, modelKey, modelSchema } from '@shared/model';
import { z } from 'zod';
import type { ChatResult } from './agent-process/protocol';
import type { ModelAccess } from './access';
import type { Job } from '../system/job';
import { hashJson } from '../system/hash';
import * as probe from './providers/probe-question';
import { readModelFact, writeModelFact } from '../store/model-facts';
import { askOnce } from './ask-once';

const learntSchema = modelSchema.pick({ think: true, asking: true, warnings: true });
type Learnt = z.infer<typeof learntSchema>;

const SYSTEM = 'This is a check of the connection. Answer from the passage alone.';

/** Null when the server gave no verdict. The run's own calls then wait, or fail with their own causes. */
async function learn(
  app: ModelAccess,
  job: Job,
  model: Model,
  hosts: Hosts,
  deadlineSeconds: number,
): Promise<Learnt | null> {
  const ask = (asked: Model, schema: z.ZodType): Promise<ChatResult | null> =>
    askOnce(app, job, {
      model: asked,
      hosts,
      purpose: 'Model check',
      deadlineSeconds,
      seed: 1,
      system: SYSTEM,
      user: probe.PROBE_QUESTION,
      schema,
      choices: probe.PROBE_CHOICES,
      replyTokens: 80,
    }).catch(() => (job.signal.throwIfAborted(), null));

  const chat = await ask(model, probe.PROBE_SCHEMA);
  if (chat?.problem?.kind === 'fatal') {
    const decided = await ask({ ...model, asking: { decides: true } }, probe.PROBE_SCHEMA.pick({ answer: true }));
    return decided?.problem === null ? { think: false, asking: { decides: true }, warnings: [] } : null;
  }
  if (!chat || (chat.problem && chat.problem.kind !== 'invalid')) return null;
  const { text, odds, learnt: { thinks = false, refusesSwitch = false } = {} } = chat;
  if (thinks && !text.trim()) throw probe.unfitReader(model.name, 'thought');
  if (!text.trim()) return null;
  if (!probe.obeysSchema(text) && !probe.writesJson(text)) throw probe.unfitReader(model.name, 'prose');
  return {
    think: thinks,
    asking: { ...(refusesSwitch && { refuses_switch: true }), ...(!odds && { no_probabilities: true }) },
    warnings: probe.obeysSchema(text) ? [] : [probe.ignoresSchemaInWords(model.name)],
  };
}

export async function probedOnServer(
  app: ModelAccess,
  job: Job,
  model: Model,
  hosts: Hosts,
  deadlineSeconds: number,
): Promise<Model> {
  const key = `probe/${modelKey(model)}/${hashJson([hosts[model.provider] ?? null, model.billions, model.context])}`;
  let learnt = readModelFact(app.db, key, learntSchema) ?? null;
  if (!learnt) {
    job.progress(`Checking ${model.name}, once`, null);
    learnt = await learn(app, job, model, hosts, deadlineSeconds);
    if (learnt) writeModelFact(app.db, key, learnt);
  }
  return learnt ? { ...model, ...learnt, warnings: [...model.warnings, ...learnt.warnings] } : model;
}
