// The state of each agent and pass, from the log and from what is in flight now.
import { z } from 'zod';
import type { OtherRisk } from '../assessment';
import { sum, unique } from '../collections';
import type { Model } from '../model';
import { type PassId, passIdSchema } from '../passes';
import { type EndState, type Revision, entriesOf } from './entries';
import {
  type AssessCall,
  type RunLog,
  assessCalls,
  assessTasks,
  batchesOf,
  isAsWritten,
  lastEnds,
  missingTasks,
  plannedRepeats,
  taskKey,
  turnEnds,
} from './tasks';

export const runStatusSchema = z.enum(['running', 'complete', 'partial', 'interrupted', 'cancelled', 'failed']);
export type RunStatus = z.infer<typeof runStatusSchema>;

/** What a task is doing now. `owner` is an agent's id or a pass's. */
export const activitySchema = z.object({
  owner: z.string(),
  state: z.enum(['waiting', 'running']),
  detail: z.string(),
  pid: z.int().nullable(),
});
export type Activity = z.infer<typeof activitySchema>;

export interface RunState {
  status: RunStatus;
  activities: Activity[];
}

export type WorkState = EndState | Activity['state'];

interface Work {
  state: WorkState;
  cause: string | null;
  /** What it is doing, while it is. */
  detail: string | null;
}

export interface AgentView extends Work {
  id: string;
  name: string;
  /** The map that is shown has its answer on every dimension. */
  answered: boolean;
  pid: number | null;
  model: Model | null;
  prompt_hash: string;
  calls: number;
  seconds: number;
  input_tokens: number;
  output_tokens: number;
  /** Passages that it was given, the core among them. */
  shown: string[];
  /** Those that the model copied itself. */
  quotes: { total: number; verified: number };
  other_risks: OtherRisk[];
  blind_spots: string[];
}

export interface PassView extends Work {
  id: PassId;
  calls: number;
}

function workOf(
  owner: string,
  ended: Pick<Work, 'state' | 'cause'> | undefined,
  run: RunState,
): Work & { pid?: number | null } {
  const own = run.activities.filter((activity) => activity.owner === owner);
  const active = own.find((activity) => activity.state === 'running') ?? own.at(-1);
  if (active) return { state: active.state, cause: null, detail: active.detail, pid: active.pid };
  if (ended) return { state: ended.state, cause: ended.cause, detail: null };
  return { state: run.status === 'cancelled' ? 'cancelled' : 'waiting', cause: null, detail: null };
}

export function agentViews(log: RunLog, replies: AssessCall[], run: RunState): AgentView[] {
  const missing = missingTasks(log, assessTasks(log.inputs, plannedRepeats(log)));
  const ends = lastEnds(log);
  const batches = batchesOf(log.inputs).length;
  const baseCalls = assessCalls(log).filter((call) => isAsWritten(call.task));
  return log.inputs.agents.map(({ id, name, model, prompt_hash }) => {
    const calls = baseCalls.filter((call) => call.task.agent === id);
    const own = replies.filter((reply) => reply.task.agent === id);
    const answers = own.flatMap((reply) => Object.values(reply.assessment?.dimensions ?? {}));
    // Words that code attached are true by construction, and say nothing about the model.
    const quotes = answers.flatMap((answer) => (answer.status === 'assessed' && !answer.checks ? answer.evidence : []));
    // Repeats say the same things in other words, so only the first adds risks and blind spots.
    const firstRepeat = Math.min(...own.map((reply) => reply.task.repeat));
    const first = own.filter((reply) => reply.task.repeat === firstRepeat);
    const left = missing.filter((task) => task.agent === id).map((task) => ends.get(taskKey(task)));
    const ended =
      left.length > 0 ? left.findLast((end) => end && end.state !== 'done') : { state: 'done' as const, cause: null };
    const hasEndedTurn = turnEnds(log).some(({ agent, state }) => agent === id && state === 'done');
    return {
      id,
      name,
      answered: hasEndedTurn || unique(own.map(({ task }) => task.batch)).length === batches,
      pid: calls.at(-1)?.pid ?? null,
      ...workOf(id, ended, run),
      model,
      prompt_hash,
      calls: calls.length,
      seconds: sum(calls.map((call) => call.seconds)),
      input_tokens: sum(calls.map((call) => call.usage?.input_tokens ?? 0)),
      output_tokens: sum(calls.map((call) => call.usage?.output_tokens ?? 0)),
      shown: unique(
        (own.length > 0 ? own : calls.filter(({ state }) => !log.inputs.plan || state === 'done')).flatMap(
          (call) => call.shown,
        ),
      ),
      quotes: { total: quotes.length, verified: quotes.filter((quote) => quote.verified).length },
      other_risks: first.flatMap((reply) => reply.assessment?.other_risks ?? []),
      blind_spots: unique(first.flatMap((reply) => reply.assessment?.blind_spots ?? [])),
    };
  });
}

export function passViews(log: RunLog, revision: Revision | undefined, run: RunState): PassView[] {
  const noMap =
    run.status === 'failed' ? { state: 'cancelled' as const, cause: 'There is no map to work on.' } : undefined;
  return passIdSchema.options.map((id) => {
    const isOwn = (item: { pass: PassId; revision: string }): boolean =>
      item.pass === id && item.revision === revision?.id;
    const { state, cause, detail } = workOf(id, entriesOf(log, 'pass_end').findLast(isOwn) ?? noMap, run);
    const calls = entriesOf(log, 'call').filter(({ task }) => task.kind === 'pass' && isOwn(task));
    return { id, state, cause, detail, calls: calls.length };
  });
}

export function quotesOf({ agents }: { agents: AgentView[] }): AgentView['quotes'] {
  return {
    total: sum(agents.map(({ quotes }) => quotes.total)),
    verified: sum(agents.map(({ quotes }) => quotes.verified)),
  };
}

/** A redraw costs in proportion to a run's calls, so a longer run is redrawn less often, and each call costs the same. */
export function redrawMilliseconds(calls: number): number {
  return Math.max(400, 10 * calls);
}
