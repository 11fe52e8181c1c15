// The first stage: asks agents for whatever has no valid reply yet.
import type { Assessment } from '@shared/assessment';
import type { AssessTask } from '@shared/run/entries';
import { baselineCall } from '@shared/run/sensitivity';
import { missingTasks, validReplies } from '@shared/run/tasks';
import { agentOf, assessmentRequest } from './assessment-request';
import { type Assignment, carryOut } from './attempts';
import { inCallOrder } from './reading';
import type { Session } from './session';

/** Far enough apart that no number of retries reaches the next repeat's seed. */
const SEEDS_PER_REPEAT = 1000;
const SEEDS_PER_AGENT = 100_000;
/** When the server counts more tokens than we estimated, this share of the ranked passages is kept. */
const SQUEEZE = 0.6;

function assignmentOf({ record }: Session, task: AssessTask): Assignment<Assessment> {
  const { inputs } = record;
  const agent = agentOf(inputs, task.agent);
  // A variant differs from the reply that it is compared with in its parameter alone.
  const baseline = task.variant ? baselineCall(validReplies(record), task.agent, task.batch) : undefined;
  const supplement = agent.supplement.filter((id) => baseline?.shown.includes(id) ?? true);
  const kept = (squeeze: number): number =>
    agent.pinned + Math.floor((supplement.length - agent.pinned) * SQUEEZE ** squeeze);
  return {
    task,
    owner: agent.id,
    purpose: task.variant ? `${agent.id}, sensitivity` : agent.id,
    model: agent.model,
    // Agents do not share a seed: on one model, the same draws would push their scores together.
    seed:
      baseline?.seed ??
      inputs.settings.seed + inputs.agents.indexOf(agent) * SEEDS_PER_AGENT + task.repeat * SEEDS_PER_REPEAT,
    request: (squeeze) => {
      if (squeeze > 0 && kept(squeeze) === kept(squeeze - 1)) return null;
      return assessmentRequest(record, task, supplement.slice(0, kept(squeeze)));
    },
    store: (assessment) => ({ assessment }),
  };
}

export async function assess(session: Session, tasks: AssessTask[]): Promise<void> {
  const missing = inCallOrder(missingTasks(session.record, tasks), session.record.inputs.settings.isolation);
  const byAgent = Map.groupBy(missing, (task) => task.agent);
  const left = new Map([...byAgent].map(([agent, own]) => [agent, own.length]));
  for (const owner of byAgent.keys())
    session.show(owner, { owner, state: 'waiting', detail: 'waiting its turn', pid: null });
  await session.all(
    missing.map(async (task) => {
      await carryOut(session, assignmentOf(session, task));
      left.set(task.agent, (left.get(task.agent) ?? 1) - 1);
      if (left.get(task.agent) === 0) session.show(task.agent, null);
    }),
  );
}
