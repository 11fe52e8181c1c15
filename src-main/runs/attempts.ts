// Carries one task to a valid reply or a named failure, committing every attempt on the way.
import { setTimeout as sleep } from 'node:timers/promises';
import { duration } from '@shared/format';
import type { Model } from '@shared/model';
import { type Call, type EndState, type Task, entriesOf } from '@shared/run/entries';
import { taskKey } from '@shared/run/tasks';
import type { Problem } from '../agents/process/protocol';
import { InvalidReply } from '../agents/reply-format';
import { hashJson } from '../hash';
import type { ModelRequest } from './assessment-request';
import { type CallEnd, callModel } from './call';
import type { Session } from './session';

const MOST_ATTEMPTS = 3;
const LAST_ATTEMPT = `at the last of ${MOST_ATTEMPTS} attempts.`;
const MOST_WAITS = 12;
const LONGEST_WAIT_SECONDS = 3600;

export interface Assignment<Result> {
  task: Task;
  /** The agent or pass whose row shows this work. */
  owner: string;
  purpose: string;
  model: Model;
  /** Each unusable reply adds one, so that a retry is not the same draw again. */
  seed: number;
  /** `squeeze` counts how often the prompt has proved too long. Null when there is nothing more to leave out. */
  request: (squeeze: number) => ModelRequest<Result> | null;
  store: (result: Result) => Partial<Pick<Call, 'assessment' | 'notes'>>;
}

export interface TaskEnd {
  state: EndState;
  cause: string | null;
}

/** A retry is a fresh single turn. It is told that the last reply failed, and never shown it. */
function withRetryNote<Result>(request: ModelRequest<Result>, last: Problem | null): ModelRequest<Result> {
  if (last?.kind !== 'invalid') return request;
  const note =
    'An earlier reply was unusable. Give one complete JSON object, keep every text short, and repeat nothing.';
  return { ...request, prompt: { ...request.prompt, user: `${request.prompt.user}\n\n${note}` } };
}

function readReply<Result>(request: ModelRequest<Result>, end: CallEnd): { result: Result } | { problem: Problem } {
  if (end.problem) return { problem: end.problem };
  try {
    return { result: request.format.read(end.text) };
  } catch (error) {
    if (error instanceof InvalidReply) return { problem: { kind: 'invalid', cause: error.message } };
    throw error;
  }
}

/** What is left to try after a failed attempt. */
class Patience {
  attempts = 0;
  squeeze = 0;
  #waits = 0;

  /** Seconds to wait before the next attempt, or null to give up. */
  after({ kind, waitSeconds }: Problem): number | null {
    if (kind === 'fatal') return null;
    if (kind === 'busy') {
      const seconds = waitSeconds ?? Math.min(60, 2 ** this.#waits);
      return ++this.#waits > MOST_WAITS || seconds > LONGEST_WAIT_SECONDS ? null : seconds;
    }
    if (kind === 'too_long') this.squeeze++;
    if (++this.attempts >= MOST_ATTEMPTS) return null;
    return kind === 'dropped' ? this.attempts / 2 : 0;
  }
}

/** Whether a task ended here because the model's replies were unusable, and not for a fault of the server. */
export function ranOutOfAttempts({ cause }: Call): boolean {
  return cause?.endsWith(LAST_ATTEMPT) ?? false;
}

function finalCause({ kind, cause, waitSeconds }: Problem): string {
  if (kind === 'busy' && waitSeconds) return `${cause} and asks for a wait of ${duration(waitSeconds)}. Resume later.`;
  return kind === 'invalid' ? `${cause}, ${LAST_ATTEMPT}` : `${cause}.`;
}

async function attemptAll<Result>(session: Session, assignment: Assignment<Result>): Promise<TaskEnd> {
  const { task, owner, model, purpose } = assignment;
  const key = taskKey(task);
  const patience = new Patience();
  // A variant keeps the seed that it is compared with, unless the model itself has failed on that draw.
  let redraws = entriesOf(session.record, 'call').filter(
    (call) =>
      taskKey(call.task) === key &&
      call.state === 'failed' &&
      (call.usage !== null || !('variant' in task && task.variant)),
  ).length;
  let planned = assignment.request(0);
  let last: Problem | null = null;

  while (planned && !session.signal.aborted) {
    const request: ModelRequest<Result> = withRetryNote(planned, last);
    const seed = assignment.seed + redraws;
    const prefix = patience.attempts > 0 ? `attempt ${patience.attempts + 1}: ` : '';
    const report = (detail: string, pid: number | null): void =>
      session.show(key, { owner, state: 'running', detail: prefix + detail, pid });
    const end = await callModel(session, { purpose, model, request, seed, report });
    const outcome = readReply(request, end);
    const problem: Problem | null = 'problem' in outcome ? outcome.problem : null;

    const wait = problem && patience.after(problem);
    if (problem?.kind === 'too_long') planned = assignment.request(patience.squeeze);
    const givesUp = wait === null || planned === null;
    const state = problem && end.state === 'done' ? 'failed' : end.state;
    const cause = problem && (givesUp ? finalCause(problem) : `${problem.cause}.`);
    const transcript = { ...request.prompt, reply: end.text };
    const call = {
      task,
      state,
      cause,
      pid: end.pid,
      seed,
      seconds: end.seconds,
      usage: end.usage,
      shown: request.shown.map(({ id }) => id),
    };
    const content = { assessment: null, notes: [], ...('result' in outcome && assignment.store(outcome.result)) };
    session.commit({ kind: 'call', ...call, ...content, transcript_hash: hashJson(transcript) }, transcript);

    if (!problem || givesUp) return { state, cause };
    last = problem;
    if (problem.kind === 'invalid') redraws++;
    if (wait > 0) {
      session.show(key, { owner, state: 'waiting', detail: `${problem.cause}; waiting ${duration(wait)}`, pid: null });
      await sleep(wait * 1000, undefined, { signal: session.signal }).catch(() => {});
    }
  }
  return { state: 'cancelled', cause: 'The run was cancelled.' };
}

/** A task waits for its turn here, and not inside the server, where the wait would count against its deadline. */
export function carryOut<Result>(session: Session, assignment: Assignment<Result>): Promise<TaskEnd> {
  return session.lanes[assignment.model.provider](async () => {
    try {
      return await attemptAll(session, assignment);
    } finally {
      session.show(taskKey(assignment.task), null);
    }
  });
}
