// The first stage: asks agents for whatever has no valid reply yet.
import { required } from '@shared/errors';
import type { AssessTask } from '@shared/run/entries';
import { methodOf } from '@shared/run/inputs';
import { baselineRepeat, missingTasks, turnsOf } from '@shared/run/tasks';
import { agentOf } from './assessment-request';
import { askInOneReply } from './one-reply';
import { inCallOrder } from './reading';
import type { Session } from './session';
import type { TaskPlan } from './stepper';
import { type ScoresOnly, askInSteps } from './steps-turn';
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

export async function assess(session: Session, tasks: AssessTask[], scoresOnly?: ScoresOnly): Promise<void> {
  const { inputs } = session.record;
  const inSteps = methodOf(inputs) === 'steps';
  const missing = missingTasks(session.record, tasks);
  const turns = inSteps ? turnsOf(missing) : inCallOrder(missing, inputs.settings.isolation).map((task) => [task]);
  const agentIn = ([first]: AssessTask[]): string => required(first, 'the task').agent;
  const left = new Map([...Map.groupBy(turns, agentIn)].map(([agent, own]) => [agent, own.length]));
  for (const owner of left.keys())
    session.show(owner, { owner, state: 'waiting', detail: 'waiting its turn', pid: null });
  await session.all(
    turns.map(async (own) => {
      const agent = agentIn(own);
      const plans = own.map((task) => planOf(session, task));
      await runTurn(session, agentOf(inputs, agent).model, inSteps, (turn) =>
        inSteps ? askInSteps(turn, plans, scoresOnly) : askInOneReply(turn, required(plans[0], 'the task')),
      );
      left.set(agent, (left.get(agent) ?? 1) - 1);
      if (left.get(agent) === 0) session.show(agent, null);
    }),
  );
}
