import type { Call, Task } from '@shared/run/entries';
import { RULES_VERSION, type RunInputs, methodOf } from '@shared/run/inputs';
import { promptHash } from '../agents/prompt-hash';

/** What a step that is asked now must record. Nothing, unless the rules or the wording have changed since the run began. */
export function laterRules(inputs: RunInputs, task: Task): Pick<Call, 'later_rules'> {
  const agent = inputs.agents.find(({ id }) => task.kind === 'assess' && id === task.agent);
  const isReworded = agent && agent.prompt_hash !== promptHash(methodOf(inputs), inputs.instructions, agent);
  return inputs.rules !== RULES_VERSION || isReworded ? { later_rules: RULES_VERSION } : {};
}
