// What an evaluation asks for: what its measures need, and nothing else.
import type { Trio } from '@shared/evaluation';
import type { AssessTask } from '@shared/run/entries';
import type { RunInputs } from '@shared/run/inputs';
import { assessTasks, batchesOf } from '@shared/run/tasks';
import type { Sample } from '../run';
import type { Planned } from '../plan';
import type { Labels } from './examples';

/** Those whose twin scores are compared: the agents inside the decisive field, or failing them any not outside it. */
function judgesOf(agents: string[], { decisive, domains }: Labels): string[] {
  const { inside = [], outside = [] } = domains[decisive.dimension] ?? {};
  const insiders = agents.filter((id) => inside.includes(id));
  return insiders.length > 0 ? insiders : agents.filter((id) => !outside.includes(id));
}

function isLabelled({ domains }: Labels, agent: string, dimension: string): boolean {
  return Object.values(domains[dimension] ?? {})
    .flat()
    .includes(agent);
}

/** The judges' work on the decisive dimension and on those that it follows. With `withScope`, labelled agents are asked their field too. */
export function narrowed(
  { pathways, to_draft }: Planned,
  agents: string[],
  labels: Labels,
  withScope: boolean,
): Planned {
  const judges = judgesOf(agents, labels);
  const needed = new Set([labels.decisive.dimension]);
  const own = pathways.filter(({ agent }) => judges.includes(agent));
  for (const next of needed)
    for (const { dimension } of own.flatMap((pathway) => (pathway.dimension === next ? pathway.links : [])))
      if (dimension) needed.add(dimension);
  return {
    pathways: own.filter(({ dimension }) => needed.has(dimension)),
    to_draft: to_draft.flatMap((each) => {
      if (judges.includes(each.agent) && each.dimension === labels.decisive.dimension) return each;
      return withScope && isLabelled(labels, each.agent, each.dimension) ? { ...each, scope_only: true as const } : [];
    }),
  };
}

/** `isExample` keeps what a full example has always been asked in one reply: every agent, on every dimension. */
export function samplesOf(inputs: RunInputs, labels: Labels, isExample: boolean): Trio<Sample> {
  const all = assessTasks(inputs, 1);
  const judges = judgesOf(
    inputs.agents.map(({ id }) => id),
    labels,
  );
  if (inputs.plan) {
    // The control shows what a framework adds to a draft. Pathways that were written beforehand are not the model's.
    const drafters = inputs.plan.to_draft.flatMap(({ agent, scope_only }) => (scope_only ? [] : agent));
    const copies = drafters.length > 1 ? all.filter(({ agent }) => drafters.includes(agent)) : [];
    return {
      sick: { tasks: all },
      healthy: { tasks: all.filter(({ agent }) => judges.includes(agent)) },
      copies: { tasks: copies },
    };
  }
  if (isExample) return { sick: { tasks: all }, healthy: { tasks: all }, copies: { tasks: all } };

  const dimensionsOf = ({ batch }: AssessTask): string[] =>
    (batchesOf(inputs)[batch] ?? []).map((index) => inputs.case.dimensions[index]?.id ?? '');
  const tasks = all.filter(
    (task) => judges.includes(task.agent) && dimensionsOf(task).includes(labels.decisive.dimension),
  );
  const labelled = all.filter(
    (task) => !tasks.includes(task) && dimensionsOf(task).some((id) => isLabelled(labels, task.agent, id)),
  );
  // One agent has no variance.
  return {
    sick: { tasks: [...tasks, ...labelled] },
    healthy: { tasks },
    copies: { tasks: judges.length > 1 ? tasks : [] },
  };
}
