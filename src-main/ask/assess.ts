// The first stage: asks agents for whatever has no valid reply yet.
import type { AssessTask } from '@shared/run/entries';
import { baselineRepeat, missingTasks } from '@shared/run/tasks';
import { takeTurn } from './pathway-turn';
import { agentOf, modelOf } from '../plan';
import { type TaskPlan, askInOneReply } from './one-reply';
import { inCallOrder } from './reading';
import type { Session } from './session';
import { runTurn } from './turn';

/** Far enough apart that no number of retries reaches the next repeat's seed. */
const SEEDS_PER_REPEAT = 1000;
const SEEDS_PER_AGENT = 100_000;

function planOf({ record }: Session, task: AssessTask): TaskPlan {
  const { inputs } = record;
  const agent = agentOf(inputs, task.agent);
  const repeat = task.variant ? baselineRepeat(record, task) : task.repeat;
  return {
    task,
    owner: agent.id,
    purpose: [agent.id, task.variant && 'sensitivity', task.probe && 'probe'].filter(Boolean).join(', '),
    // Agents do not share a seed: on one model, the same draws would push their scores together.
    seed: inputs.settings.seed + inputs.agents.indexOf(agent) * SEEDS_PER_AGENT + repeat * SEEDS_PER_REPEAT,
  };
}

export async function assess(session: Session, tasks: AssessTask[]): Promise<void> {
  const { inputs } = session.record;
  const missing = missingTasks(session.record, tasks);
  const left = new Map([...Map.groupBy(missing, ({ agent }) => agent)].map(([agent, own]) => [agent, own.length]));
  for (const owner of left.keys())
    session.show(owner, { owner, state: 'waiting', detail: 'waiting its turn', pid: null });
  await session.all(
    (inputs.plan ? missing : inCallOrder(missing, inputs.settings.isolation)).map(async (task) => {
      const { agent } = task;
      const plan = planOf(session, task);
      if (inputs.plan) await takeTurn(session, plan);
      else await runTurn(session, modelOf(inputs, agent), 'one request', (turn) => askInOneReply(turn, plan));
      left.set(agent, (left.get(agent) ?? 1) - 1);
      if (left.get(agent) === 0) session.show(agent, null);
    }),
  );
}
