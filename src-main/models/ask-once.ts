// One request to a model outside any run, from a process of its own. The ledger records it like any other.
import { randomUUID } from 'node:crypto';
import { duration } from '@shared/format';
import type { Hosts, Model } from '@shared/model';
import type { z } from 'zod';
import type { ChatRequest, ChatResult } from './agent-process/protocol';
import type { ModelAccess } from './access';
import type { Job } from '../system/job';
import { AgentProcess } from './processes/agent-process';
import { Deadline, DeadlinePassed } from '../system/deadline';
import { providerOf } from './providers/registry';
import { isLoopback } from './providers/address';
import { destinationOf } from './providers/destination';
import { wireSchema } from './providers/wire-schema';
import { recordCall } from '../store/ledger';
import { InvalidReply, type ModelRequest } from './requests/reply-format';
import { withRetryNote } from './requests/retry-note';
import { MOST_ATTEMPTS } from './requests/retry-note';
import { thoughtTokensFor } from './requests/thought';

export interface Asker extends Pick<ChatRequest, 'seed'> {
  /** Resolved, and consented to if it is remote. */
  model: Model;
  hosts: Hosts;
  purpose: string;
  deadlineSeconds: number;
}

interface Single extends Asker, Pick<ChatRequest, 'system' | 'user' | 'replyTokens'> {
  schema: z.ZodType;
  choices?: string[];
}

async function exchange(request: ChatRequest, seconds: number, signal: AbortSignal): Promise<ChatResult> {
  using child = new AgentProcess({ provider: request.provider, beyondLoopback: !isLoopback(request.address) });
  using deadline = new Deadline();
  deadline.start(seconds);
  try {
    return await child.call(request, AbortSignal.any([signal, deadline.signal]));
  } catch (error) {
    throw error instanceof DeadlinePassed ? new Error(`The model gave no reply within ${duration(seconds)}.`) : error;
  }
}

export async function askOnce(app: ModelAccess, { signal }: Job, single: Single): Promise<ChatResult> {
  const { model, hosts, purpose, system, user, seed } = single;
  const { provider } = model;
  const request: ChatRequest = {
    provider,
    ...(await providerOf(provider).connect({ app, host: hosts[provider] ?? null, signal, slots: 1 }, model)),
    system,
    user,
    schema: wireSchema(single.schema, provider),
    context: model.context,
    replyTokens: single.replyTokens,
    temperature: 0.3,
    seed,
    thoughtTokens: thoughtTokensFor(model, single.replyTokens),
    asking: model.asking ?? {},
    sharedPrefix: null,
    turn: { id: randomUUID(), isFirst: true, goesOn: false },
    choices: single.choices ?? null,
  };
  const { name: destination, remote } = destinationOf(model, hosts);
  const bytes = Buffer.byteLength(system + user + JSON.stringify(request.schema));
  const received = recordCall(app.db, { destination, remote, runId: null, purpose, bytes });
  const result = await exchange(request, single.deadlineSeconds, signal);
  received(Buffer.byteLength(result.text));
  return result;
}

/** Asks again after an unusable reply, as a run does. Throws `InvalidReply` when the last is unusable too. */
export async function askStep<Result>(
  app: ModelAccess,
  job: Job,
  asker: Asker,
  step: ModelRequest<Result>,
): Promise<Result> {
  for (let attempt = 1, request = step; ; attempt++) {
    const { prompt, format, replyTokens } = request;
    const asked = {
      ...prompt,
      schema: format.wire({ passages: null }),
      choices: format.choices,
      replyTokens: 2 * replyTokens,
    };
    const { text, odds, problem } = await askOnce(app, job, { ...asker, ...asked, seed: asker.seed + attempt - 1 });
    try {
      if (problem) throw problem.kind === 'invalid' ? new InvalidReply(problem.cause) : new Error(`${problem.cause}.`);
      return format.read(text, odds, attempt === 1);
    } catch (error) {
      if (!(error instanceof InvalidReply) || attempt === MOST_ATTEMPTS) throw error;
      request = withRetryNote(step, error.message);
    }
  }
}
