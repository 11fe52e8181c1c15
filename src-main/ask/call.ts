// One call to a model, from its turn's process.
import { messageOf } from '@shared/errors';
import { duration, thousands } from '@shared/format';
import type { EndState } from '@shared/run/entries';
import { withoutHostsOrPaths } from '../models/agent-process/problems';
import type { ChatRequest, ChatResult } from '../models/agent-process/protocol';
import type { ModelRequest } from '../models/requests/reply-format';
import { promptTokens } from '../plan';
import type { AgentProcess } from '../models/processes/agent-process';
import { ChildExited } from '../system/child';
import { Deadline, DeadlinePassed } from '../system/deadline';
import { providerOf } from '../models/providers/registry';
import { destinationOf, isAllowed } from '../models/providers/destination';
import { wireSchema } from '../models/providers/wire-schema';
import { recordCall } from '../store/ledger';
import type { Connection, Turn } from './turn';
import { thoughtTokensFor } from '../models/requests/thought';

const PROCESS_START_SECONDS = 120;
/** Above this, listing the passages in the schema could overflow Ollama's grammar buffer. */
const MOST_LISTED_PASSAGES = 150;

export interface CallRequest {
  purpose: string;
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

function chatRequest({ session, model }: Turn, connection: Connection, { request, seed }: CallRequest): ChatRequest {
  const { isolation, temperature } = session.record.inputs.settings;
  const ids = request.shown.map((passage) => passage.id);
  const passages =
    providerOf(model.provider).abilities.listsPassages && ids.length <= MOST_LISTED_PASSAGES ? ids : null;
  const thoughtTokens = thoughtTokensFor(model, request.replyTokens);
  const left = model.context - promptTokens(request.prompt) * model.token_scale - thoughtTokens;
  const kept = request.replyTokens * model.token_scale;
  return {
    provider: model.provider,
    ...connection,
    ...request.prompt,
    schema: wireSchema(request.format.wire({ passages }), model.provider),
    context: model.context,
    replyTokens: Math.floor(Math.max(kept, Math.min(left, 2 * kept))),
    temperature,
    seed,
    thoughtTokens,
    asking: model.asking ?? {},
    sharedPrefix: isolation === 'shared' ? request.commonLength : null,
    choices: request.format.choices ?? null,
  };
}

export async function callModel(turn: Turn, call: CallRequest): Promise<CallEnd> {
  const { session } = turn;
  const { app, record } = session;
  const limit = session.deadlineSeconds;
  using deadline = new Deadline();
  let child: AgentProcess | undefined;
  const ended = (state: EndState, kind: 'fatal' | 'dropped', cause: string): CallEnd => ({
    state,
    pid: child?.pid ?? null,
    seconds: deadline.seconds(),
    text: '',
    usage: null,
    problem: { kind, cause },
  });
  const cancelled = (): CallEnd => ended('cancelled', 'fatal', 'The run was cancelled');

  let request: ChatRequest;
  const { name: destination, remote } = destinationOf(turn.model, turn.hosts);
  if (remote && !isAllowed(app.db, turn.consent, destination))
    return ended('failed', 'fatal', 'Consent to use a remote model was withdrawn');
  try {
    call.report('starting', null);
    const [connection, currentProcess] = await turn.ready();
    child = currentProcess();
    request = chatRequest(turn, connection, call);
  } catch (error) {
    return session.signal.aborted
      ? cancelled()
      : ended('failed', 'dropped', withoutHostsOrPaths(messageOf(error)).replace(/\.$/, ''));
  }

  const bytes = Buffer.byteLength(request.system + request.user + JSON.stringify(request.schema));
  const received = recordCall(app.db, {
    destination,
    remote,
    runId: record.inputs.id,
    purpose: call.purpose,
    bytes,
  });
  deadline.start(PROCESS_START_SECONDS);
  const end = await child
    .call(request, AbortSignal.any([session.signal, deadline.signal]), (message) => {
      if (message.type === 'writing')
        return call.report(`writing, ${thousands(message.characters)} characters`, child.pid);
      deadline.start(limit);
      call.report('reading', child.pid);
      if (request.turn.isFirst) session.startSparesSoon();
    })
    .then((result): CallEnd => ({ ...result, state: 'done', pid: child.pid, seconds: deadline.seconds() }))
    .catch((error: unknown) => {
      if (session.signal.aborted) return cancelled();
      if (error instanceof DeadlinePassed) {
        return ended(
          'timed_out',
          'fatal',
          `No complete reply within the deadline of ${duration(limit)}. Resume, with a longer deadline if need be`,
        );
      }
      if (error instanceof ChildExited)
        return ended('failed', 'fatal', `Its process was killed or crashed (${error.message}). Resume to ask again`);
      throw error;
    });
  turn.afterCall(child, end.state === 'done' && (end.problem === null || end.usage !== null));
  received(Buffer.byteLength(end.text));
  return end;
}
