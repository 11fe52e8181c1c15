// Which tasks an evaluation asks for: those that a measure needs, and no others.
import type { Trio } from '@shared/evaluation';
import type { AssessTask } from '@shared/run/entries';
import { type RunInputs, methodOf } from '@shared/run/inputs';
import { assessTasks, batchesOf } from '@shared/run/tasks';
import type { Sample } from '../runs/advance';
import type { Labels } from './examples';

/** Those whose twin scores are compared: the agents inside the decisive field, or failing them any not outside it. */
function judgesOf(agents: string[], { decisive, domains }: Labels): string[] {
  const { inside = [], outside = [] } = domains[decisive.dimension] ?? {};
  const insiders = agents.filter((id) => inside.includes(id));
  return insiders.length > 0 ? insiders : agents.filter((id) => !outside.includes(id));
}

/** `isExample` keeps what a full example has always been asked in one reply: every agent, on every dimension. */
export function samplesOf(inputs: RunInputs, labels: Labels, isExample: boolean): Trio<Sample> {
  const all = assessTasks(inputs, 1);
  const inSteps = methodOf(inputs) === 'steps';
  const whole = { tasks: all, scopeOnly: [] };
  if (isExample && !inSteps) return { sick: whole, healthy: whole, copies: whole };

  const dimensionsOf = ({ batch }: AssessTask): string[] =>
    (batchesOf(inputs)[batch] ?? []).map((index) => inputs.case.dimensions[index]?.id ?? '');
  const judges = judgesOf(
    inputs.agents.map(({ id }) => id),
    labels,
  );
  const tasks = all.filter(
    (task) => judges.includes(task.agent) && dimensionsOf(task).includes(labels.decisive.dimension),
  );
  const labelled = all.filter(
    (task) =>
      !tasks.includes(task) &&
      dimensionsOf(task).some((id) =>
        Object.values(labels.domains[id] ?? {})
          .flat()
          .includes(task.agent),
      ),
  );
  return {
    sick: inSteps ? { tasks, scopeOnly: labelled } : { tasks: [...tasks, ...labelled], scopeOnly: [] },
    healthy: { tasks, scopeOnly: [] },
    // One agent has no variance.
    copies: { tasks: judges.length > 1 ? tasks : [], scopeOnly: [] },
  };
}
