// A model that reads outside any run, with the same requests as in one.
import type { Passage } from '@shared/document';
import { Refusal, required } from '@shared/errors';
import type { Model } from '@shared/model';
import type { Reading } from '@shared/pathways/records';
import type { RunOptions } from '@shared/workspace';
import { InvalidReply } from '../models/requests/reply-format';
import { Excerpts, type Reader, consentOf, readPrompt, resolvePanel } from '../plan';
import type { Step } from '../models/requests/step';
import type { App } from '../app';
import type { Job } from '../system/job';
import { readSettings } from '../store/preferences';
import { askStep } from '../models/ask-once';
import { reserveModels } from '../models/access';

export interface LoneReader extends Disposable {
  model: Model;
  of: (firm: string, passages: Passage[]) => Reader;
  /** Null when its replies were unusable. */
  ask: (step: Step<Reading[]>) => Promise<Reading[] | null>;
}

export async function openReader(
  app: App,
  job: Job,
  { options, entityId, purpose }: { options: RunOptions; entityId: string | null; purpose: string },
): Promise<LoneReader> {
  if (options.noModel) throw new Refusal('This needs a model.');
  using reserved = reserveModels(app);
  const panel = await resolvePanel(
    app,
    job,
    { ...options, method: 'steps' },
    consentOf(entityId, options),
    () => false,
  );
  const model = required(panel.model, 'the model');
  const deadlineSeconds = options.deadline ?? readSettings(app.db).deadline_seconds;
  const asker = { model, hosts: panel.hosts, purpose, seed: options.seed ?? 1, deadlineSeconds };
  const instructions = readPrompt(app.root, 'read');
  const held = reserved.move();
  return {
    model,
    of: (firm, passages) => ({ instructions, firm, agent: 'RC', excerpts: new Excerpts(passages) }),
    ask: (step) =>
      askStep(app, job, asker, step).catch((error: unknown) => {
        if (error instanceof InvalidReply) return null;
        throw error;
      }),
    [Symbol.dispose]: () => held.dispose(),
  };
}
