// Carries one request to a valid reply or a named failure, committing every attempt on the way.
import { setTimeout as sleep } from 'node:timers/promises';
import { duration } from '@shared/format';
import { type Call, type CallResult, type EndState, type Task, entriesOf } from '@shared/run/entries';
import { taskKey } from '@shared/run/tasks';
import type { Problem } from '../models/agent-process/protocol';
import { InvalidReply, type ModelRequest } from '../models/requests/reply-format';
import { MOST_ATTEMPTS, withRetryNote } from '../models/requests/retry-note';
import { hashJson } from '../system/hash';
import { type CallEnd, callModel } from './call';
import type { Turn } from './turn';

const LAST_ATTEMPT = `at the last of ${MOST_ATTEMPTS} attempts.`;
/** In characters. */
const LONG_REPLY = 200;
const MOST_WAITS = 12;
const LONGEST_WAIT_SECONDS = 3600;

export interface RetriedRequest<Result> {
  task: Task;
  /** The agent or pass whose row shows this work. */
  owner: string;
  purpose: string;
  /** Its name, when the request is one of the task's several. */
  step?: string;
  /** Each unusable reply adds one, so that a retry is not the same draw again. */
  seed: number;
  /** `timesTooLong` counts how often the prompt has proved too long. Null when there is nothing more to leave out. */
  request: (timesTooLong: number) => ModelRequest<Result> | null;
  store: (result: Result) => CallResult;
}

export interface TaskEnd {
  state: EndState;
  cause: string | null;
  problem?: Problem['kind'];
}

function readReply<Result>(
  request: ModelRequest<Result>,
  end: CallEnd,
  isFirstAttempt: boolean,
): { result: Result } | { problem: Problem } {
  if (end.problem) return { problem: end.problem };
  try {
    return { result: request.format.read(end.text, end.odds, isFirstAttempt) };
  } catch (error) {
    if (error instanceof InvalidReply) return { problem: { kind: 'invalid', cause: error.message } };
    throw error;
  }
}

/** What is left to try after a failed attempt. */
class RetryBudget {
  attempts = 0;
  timesTooLong = 0;
  #waits = 0;

  /** Seconds to wait before the next attempt, or null to give up. */
  after({ kind, waitSeconds }: Problem): number | null {
    if (kind === 'fatal' || kind === 'too_complex') return null;
    if (kind === 'busy') {
      const seconds = waitSeconds ?? Math.min(60, 2 ** this.#waits);
      return ++this.#waits > MOST_WAITS || seconds > LONGEST_WAIT_SECONDS ? null : seconds;
    }
    if (kind === 'too_long') this.timesTooLong++;
    if (++this.attempts >= MOST_ATTEMPTS) return null;
    return kind === 'dropped' ? this.attempts / 2 : 0;
  }
}

/** Whether a task ended here because the model's replies were unusable, and not for a fault of the server. */
export function ranOutOfAttempts({ cause }: Pick<Call, 'cause'>): boolean {
  return cause?.includes(LAST_ATTEMPT) ?? false;
}

function finalCause({ kind, cause, waitSeconds }: Problem): string {
  if (kind === 'busy' && waitSeconds) return `${cause} and asks for a wait of ${duration(waitSeconds)}. Resume later.`;
  return kind === 'invalid' ? `${cause}, ${LAST_ATTEMPT}` : `${cause}.`;
}

/** Only an unusable reply moves the seed. After a fault of the server, the same draw is asked for again. */
function wasUnusable({ state, cause }: Call): boolean {
  return state === 'failed' && /^(At the step “.+?”: )?The reply(?! filled)/.test(cause ?? '');
}

async function attemptUntilEnded<Result>(turn: Turn, asked: RetriedRequest<Result>): Promise<TaskEnd> {
  const { session } = turn;
  const { task, owner, purpose, step } = asked;
  const key = taskKey(task);
  const retries = new RetryBudget();
  const earlier = entriesOf(session.record, 'call').filter((call) => taskKey(call.task) === key);
  let redraws = earlier.slice(earlier.findLastIndex(({ state }) => state === 'done') + 1).filter(wasUnusable).length;
  let planned = asked.request(0);
  let last: Problem | null = null;

  while (planned && !session.signal.aborted) {
    const request: ModelRequest<Result> = last?.kind === 'invalid' ? withRetryNote(planned, last.cause) : planned;
    const seed = asked.seed + redraws;
    const prefix = `${step ? `${step}, ` : ''}${retries.attempts > 0 ? `attempt ${retries.attempts + 1}: ` : ''}`;
    const report = (detail: string, pid: number | null): void =>
      session.show(key, { owner, state: 'running', detail: prefix + detail, pid });
    const end = await callModel(turn, { purpose, request, seed, report });
    const outcome = readReply(request, end, retries.attempts === 0);
    const problem: Problem | null = 'problem' in outcome ? outcome.problem : null;

    const wait = problem && retries.after(problem);
    if (problem?.kind === 'too_long') planned = asked.request(retries.timesTooLong);
    const givesUp = wait === null || planned === null;
    const state = problem && end.state === 'done' ? 'failed' : end.state;
    const cause = problem && (givesUp ? finalCause(problem) : `${problem.cause}.`);
    const transcript = { ...request.prompt, reply: end.text, ...(end.odds && { odds: end.odds }) };
    const call = {
      task,
      ...(step && { step: { name: step } }),
      state,
      cause: step && cause && state !== 'cancelled' ? `At the step “${step}”: ${cause}` : cause,
      pid: end.pid,
      seed,
      ...(end.text.length >= LONG_REPLY && !problem && { long_reply_hash: hashJson(end.text) }),
      seconds: end.seconds,
      usage: end.usage,
      shown: request.shown.map(({ id }) => id),
      ...(request.spans && { spans: request.spans }),
    };
    const content = { assessment: null, notes: [], ...('result' in outcome && asked.store(outcome.result)) };
    session.commit({ kind: 'call', ...call, ...content, transcript_hash: hashJson(transcript) }, transcript);

    if (!problem || givesUp) return { state, cause, problem: problem?.kind };
    last = problem;
    if (problem.kind === 'invalid') redraws++;
    if (wait > 0) {
      session.show(key, { owner, state: 'waiting', detail: `${problem.cause}; waiting ${duration(wait)}`, pid: null });
      await sleep(wait * 1000, undefined, { signal: session.signal }).catch(() => {});
    }
  }
  return { state: 'cancelled', cause: 'The run was cancelled.' };
}

export async function askWithRetries<Result>(turn: Turn, asked: RetriedRequest<Result>): Promise<TaskEnd> {
  try {
    return await attemptUntilEnded(turn, asked);
  } finally {
    turn.session.show(taskKey(asked.task), null);
  }
}
