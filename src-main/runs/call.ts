// One call to a model, in a process of its own.
import { messageOf } from '@shared/errors';
import { duration, thousands } from '@shared/format';
import type { Model } from '@shared/model';
import type { EndState } from '@shared/run/entries';
import { withoutPlaces } from '../agents/process/problems';
import { type ChatRequest, type ChatResult, agentMessageSchema } from '../agents/process/protocol';
import { promptTokens } from '../agents/request';
import { ChildExited, runChild } from '../processes/child';
import { Deadline, DeadlinePassed } from '../processes/deadline';
import { isLoopback } from '../providers/address';
import { requireKey } from '../providers/anthropic-models';
import { addressOf, destinationInWords, isAllowed, remoteDestination } from '../providers/destination';
import { PROXY_VARIABLES } from '../providers/guarded-request';
import { OllamaApi, wireName } from '../providers/ollama-api';
import { wireSchema } from '../providers/wire-schema';
import { recordCall } from '../store/ledger';
import type { ModelRequest } from './assessment-request';
import type { Session } from './session';

const PROCESS_START_SECONDS = 120;
/** Above this, listing the passages in the schema could overflow Ollama's grammar buffer. */
const MOST_LISTED_PASSAGES = 150;

export interface CallOrder {
  purpose: string;
  model: Model;
  request: ModelRequest<unknown>;
  seed: number;
  report: (detail: string, pid: number | null) => void;
}

export interface CallEnd extends ChatResult {
  /** `done` only means that the process reported back; `problem` says whether the reply is usable. */
  state: EndState;
  pid: number | null;
  seconds: number;
}

function chatRequest(session: Session, address: string, { model, request, seed }: CallOrder): ChatRequest {
  const { isolation, temperature } = session.record.inputs.settings;
  const ids = request.shown.map((passage) => passage.id);
  // For Anthropic a schema of its own for each agent would cost a compilation each.
  const passages = model.provider === 'ollama' && ids.length <= MOST_LISTED_PASSAGES ? ids : null;
  const left = model.context - promptTokens(request.prompt) * model.token_scale;
  const kept = request.replyTokens * model.token_scale;
  return {
    provider: model.provider,
    address,
    key: model.provider === 'anthropic' ? requireKey(session.app) : null,
    model: model.provider === 'ollama' ? wireName(model) : model.name,
    ...request.prompt,
    schema: wireSchema(request.format.wire({ passages }), model.provider),
    context: model.context,
    replyTokens: Math.floor(Math.max(kept, model.think ? left : Math.min(left, 2 * kept))),
    temperature,
    seed,
    think: model.think,
    sharedPrefix: isolation === 'shared' ? request.commonLength : null,
  };
}

/** Returns the address of a server that is ready for this call: under strict isolation, one with no runner loaded. */
async function readyServer(session: Session, model: Model): Promise<string> {
  const address = await addressOf(session.app, model.provider, session.hosts, session.lanes.ollama.concurrency);
  if (model.provider === 'ollama' && !model.remote && session.record.inputs.settings.isolation === 'strict') {
    await new OllamaApi(address, session.signal).unload(session.hosts.ollama === null ? null : model.name);
  }
  return address;
}

export async function callModel(session: Session, order: CallOrder): Promise<CallEnd> {
  const { app, hosts, record } = session;
  const limit = session.deadlineSeconds;
  using deadline = new Deadline();
  let pid: number | null = null;
  const ended = (state: EndState, kind: 'fatal' | 'dropped', cause: string): CallEnd => ({
    state,
    pid,
    seconds: deadline.seconds(),
    text: '',
    usage: null,
    problem: { kind, cause },
  });
  const cancelled = (): CallEnd => ended('cancelled', 'fatal', 'The run was cancelled');

  let request: ChatRequest;
  const remote = remoteDestination(order.model, hosts);
  if (remote && !isAllowed(app.db, session.consent, remote))
    return ended('failed', 'fatal', 'Consent to use a remote model was withdrawn');
  try {
    order.report('starting', null);
    request = chatRequest(session, await readyServer(session, order.model), order);
  } catch (error) {
    return session.signal.aborted
      ? cancelled()
      : ended('failed', 'dropped', withoutPlaces(messageOf(error)).replace(/\.$/, ''));
  }

  const bytes = Buffer.byteLength(request.system + request.user + JSON.stringify(request.schema));
  const destination = destinationInWords(order.model, hosts);
  const received = recordCall(app.db, {
    destination,
    remote: remote !== null,
    runId: record.inputs.id,
    purpose: order.purpose,
    bytes,
  });
  deadline.start(PROCESS_START_SECONDS);
  const end = await runChild({
    script: 'agent',
    message: request,
    variables: isLoopback(request.address) ? [] : PROXY_VARIABLES,
    signal: AbortSignal.any([session.signal, deadline.signal]),
    onSpawn: (spawned) => (pid = spawned),
    onMessage: (raw): CallEnd | undefined => {
      const message = agentMessageSchema.parse(raw);
      if (message.type === 'result') return { ...message.result, state: 'done', pid, seconds: deadline.seconds() };
      if (message.type === 'sent') deadline.start(limit);
      order.report(message.type === 'sent' ? 'reading' : `writing, ${thousands(message.characters)} characters`, pid);
      return undefined;
    },
  }).catch((error: unknown) => {
    if (session.signal.aborted) return cancelled();
    if (error instanceof DeadlinePassed) {
      return ended(
        'timed_out',
        'fatal',
        `No complete reply within the deadline of ${duration(limit)}. Resume, with a longer --deadline if need be`,
      );
    }
    if (error instanceof ChildExited)
      return ended('failed', 'fatal', `Its process was killed or crashed (${error.message}). Resume to ask again`);
    throw error;
  });
  received(Buffer.byteLength(end.text));
  return end;
}
