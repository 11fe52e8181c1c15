// A turn of one step: everything about a batch of dimensions, in one request.
import { required } from '@shared/errors';
import { probedCall } from '@shared/map/probe';
import { baselineCall } from '@shared/map/sensitivity';
import { batchesOf, validReplies } from '@shared/run/tasks';
import { agentOf, assessmentRequest } from '../plan';
import { type RetriedRequest, type TaskEnd, askWithRetries } from './attempts';
import { joinParts, partsOf, storedPart } from './parts';
import type { Turn } from './turn';
import { recordFor } from './without-evidence';
import type { Assessment } from '@shared/assessment';
import type { AssessTask } from '@shared/run/entries';
import type { Step } from '../models/requests/step';
import { readTranscript } from '../store/entries';

/** When the server counts more tokens than we estimated, this share of the ranked passages is kept. */
const KEPT_WHEN_TOO_LONG = 0.6;

export type TaskPlan = Pick<RetriedRequest<unknown>, 'owner' | 'purpose' | 'seed'> & { task: AssessTask };

/** Each part is committed as it ends, and the last holds the assessment. Null when all went well. */
async function askInParts(turn: Turn, plan: TaskPlan, parts: Step<Assessment>[]): Promise<TaskEnd | null> {
  const { app, record } = turn.session;
  const answers: Assessment[] = [];
  for (const part of parts) {
    const isLast = part === parts.at(-1);
    const stored = isLast
      ? undefined
      : storedPart(record, plan.task, part, (call) => readTranscript(app.db, record.inputs.id, call));
    if (stored) answers.push(stored);
    else {
      const end = await askWithRetries(turn, {
        ...plan,
        step: part.name,
        request: (timesTooLong) => (timesTooLong === 0 ? part : null),
        store: (answer) => (answers.push(answer) === parts.length ? { assessment: joinParts(answers) } : {}),
      });
      if (end.state !== 'done') return end;
    }
  }
  return null;
}

export async function askInOneReply(turn: Turn, planned: TaskPlan): Promise<void> {
  const { task } = planned;
  const record = recordFor(turn.session.record, task);
  const agent = agentOf(record.inputs, task.agent);
  // A variant differs from the reply that it is compared with in its parameter alone, and a probe in its evidence.
  const baseline = task.variant ? baselineCall(validReplies(record), task.agent, task.batch) : probedCall(record, task);
  const plan = { ...planned, seed: baseline?.seed ?? planned.seed };
  const supplement = agent.supplement.filter((id) => baseline?.shown.includes(id) ?? true);
  const kept = (timesTooLong: number): number =>
    agent.pinned + Math.floor((supplement.length - agent.pinned) * KEPT_WHEN_TOO_LONG ** timesTooLong);
  let end: TaskEnd | null = await askWithRetries(turn, {
    ...plan,
    request: (timesTooLong) => {
      if (timesTooLong > 0 && kept(timesTooLong) === kept(timesTooLong - 1)) return null;
      return assessmentRequest(record, task, supplement.slice(0, kept(timesTooLong)));
    },
    store: (assessment) => ({ assessment }),
  });

  const dimensions = required(batchesOf(record.inputs)[task.batch], 'the batch').length;
  for (let parts = 2; end?.problem === 'too_complex' && parts < 2 * dimensions; parts *= 2)
    end = await askInParts(turn, plan, partsOf(record, task, supplement, parts));
}
